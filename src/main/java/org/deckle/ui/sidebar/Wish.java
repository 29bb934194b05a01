package org.deckle.ui.sidebar;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.tools.Attempt;
import org.deckle.ui.widgets.Run;

/**
 * What a link in the transcript asks for.
 *
 * @param address for {@code OPEN}; else empty
 */
record Wish(Action action, Entry entry, String address) implements Run.Link {
    enum Action {
        GO_TO,
        OPEN,
        EDIT,
        COPY,
        INSERT,
        REPLACE,
        KEEP,
        REVERT,
        COMMENT,
        FIX
    }

    Wish(Action action, Entry entry) {
        this(action, entry, "");
    }

    String label() {
        return Strings.get("link." + action.name().toLowerCase(Locale.ROOT));
    }

    /** What can be done with an entry, besides going to its place. */
    static List<Wish> of(Entry entry) {
        List<Action> actions = switch (entry.kind()) {
            case REQUEST -> List.of(Action.EDIT);
            case REPLY -> List.of(Action.COPY, Action.INSERT, Action.REPLACE);
            case REVIEW ->
                entry.has(Attempt.Fate.PENDING)
                        ? List.of(Action.KEEP, Action.REVERT)
                        : entry.has(Attempt.Fate.APPLIED) ? List.of(Action.REVERT) : List.of();
            case FINDING -> entry.needsWork() ? List.of(Action.COMMENT, Action.FIX) : List.of();
            case COMMAND, ACTIVITY, SAMPLE, CITATION, PROBLEM -> List.of();
        };
        return actions.stream().map(it -> new Wish(it, entry)).toList();
    }

    /** The last words of each finished request that changed nothing. */
    static Set<Entry> answers(List<Entry> entries, boolean busy) {
        Set<Entry> answers = Collections.newSetFromMap(new IdentityHashMap<>());
        boolean wanted = !busy;
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            if (wanted && entry.kind() == Entry.Kind.REPLY) {
                answers.add(entry);
            }
            wanted = entry.isUsers()
                    || (wanted && entry.kind() != Entry.Kind.REPLY && entry.kind() != Entry.Kind.REVIEW);
        }
        return answers;
    }
}
