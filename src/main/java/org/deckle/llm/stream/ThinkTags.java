package org.deckle.llm.stream;

import java.util.function.Consumer;
import org.deckle.llm.api.Delta;

/**
 * Separates inline {@code <think>} reasoning from the answer as it streams. A tag may be split between pieces. The
 * opening one is missing when it was part of the server's prompt, and the closing one when the model never finished.
 */
public final class ThinkTags {
    private static final String OPEN = "<think>";
    private static final String CLOSE = "</think>";

    private enum State {
        BEFORE_TEXT,
        THINKING,
        TEXT
    }

    private final Consumer<Delta> progress;
    private final StringBuilder text = new StringBuilder();
    private State state = State.BEFORE_TEXT;
    private String held = "";
    private boolean reasoned;

    public ThinkTags(Consumer<Delta> progress) {
        this.progress = progress;
    }

    public void accept(String piece) {
        held += piece;
        boolean more = true;
        while (more) {
            more = switch (state) {
                case BEFORE_TEXT -> readOpening();
                case THINKING -> readThought();
                case TEXT -> readText();
            };
        }
    }

    /** The server separates reasoning itself, so a stray closing tag is part of the answer. */
    void reasonedElsewhere() {
        reasoned = true;
    }

    boolean reasoned() {
        return reasoned;
    }

    /** The whole answer, without reasoning. */
    public String finish() {
        if (state != State.THINKING) {
            emitText(take(held.length()));
        }
        return text.toString();
    }

    private boolean readOpening() {
        held = held.stripLeading();
        if (held.startsWith(OPEN)) {
            held = held.substring(OPEN.length());
            reasoned = true;
            state = State.THINKING;
        } else if (held.startsWith(CLOSE)) {
            held = held.substring(CLOSE.length());
        } else if (OPEN.startsWith(held) || CLOSE.startsWith(held)) {
            return false;
        } else {
            state = State.TEXT;
        }
        return true;
    }

    private boolean readThought() {
        int close = held.indexOf(CLOSE);
        String thought = take(close < 0 ? beforePartialClose() : close);
        if (!thought.isEmpty()) {
            progress.accept(new Delta.Reasoning(thought));
        }
        if (close >= 0) {
            state = State.BEFORE_TEXT;
        }
        return close >= 0;
    }

    private boolean readText() {
        int close = reasoned ? -1 : held.indexOf(CLOSE);
        if (close < 0) {
            emitText(take(beforePartialClose()));
            return false;
        }
        emitText(take(close));
        if (isQuoted()) {
            emitText(take(CLOSE.length()));
        } else {
            progress.accept(new Delta.TextWithdrawn());
            progress.accept(new Delta.Reasoning(text.toString()));
            text.setLength(0);
            reasoned = true;
            state = State.BEFORE_TEXT;
        }
        return true;
    }

    /** A text about these tags escapes them, puts them in code, or has both. */
    private boolean isQuoted() {
        char before = text.charAt(text.length() - 1);
        return before == '\\' || before == '`' || text.indexOf(OPEN) >= 0;
    }

    private int beforePartialClose() {
        int last = held.lastIndexOf('<');
        return last >= 0 && CLOSE.startsWith(held.substring(last)) ? last : held.length();
    }

    private String take(int length) {
        String taken = held.substring(0, length);
        held = held.substring(length);
        return taken;
    }

    private void emitText(String piece) {
        if (!piece.isEmpty()) {
            text.append(piece);
            progress.accept(new Delta.Text(piece));
        }
    }
}
