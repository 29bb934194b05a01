package org.deckle.ui.sidebar;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** What the input has held since the last message, for Undo. A run of typing or of erasing is one step. */
final class InputHistory {
    private final Deque<String> earlier = new ArrayDeque<>();
    private String current = "";
    /** 1 while characters are being typed, -1 while they are being erased, and else 0. */
    private int run;

    void note(String text) {
        if (text.equals(current)) {
            return;
        }
        int growth = text.length() - current.length();
        int now = Math.abs(growth) == 1 ? growth : 0;
        if (now == 0 || now != run) {
            earlier.push(current);
        }
        run = now;
        current = text;
    }

    Optional<String> back() {
        Optional<String> text = Optional.ofNullable(earlier.poll());
        text.ifPresent(it -> current = it);
        run = 0;
        return text;
    }

    void clear() {
        earlier.clear();
        current = "";
        run = 0;
    }
}
