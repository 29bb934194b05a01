package org.deckle.ui.sidebar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.chat.transcript.Entry;

/** Steps through the messages that were sent, as a shell does with Up and Down. */
final class Recall {
    private Recall() {}

    /** Empty if the input holds text of the user's own, in which the key should move the cursor. */
    static Optional<String> step(List<Entry> entries, String typed, boolean back) {
        List<String> sent = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.kind() == Entry.Kind.REQUEST) {
                sent.remove(entry.text());
                sent.add(entry.text());
            }
        }
        sent.add("");
        int at = sent.indexOf(typed.strip());
        int next = at + (back ? -1 : 1);
        return at < 0 || next < 0 || next == sent.size() ? Optional.empty() : Optional.of(sent.get(next));
    }
}
