package org.deckle.tools;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Savepoint;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Change;
import org.deckle.text.Changes;
import org.deckle.text.MappedRange;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.SessionRunner;

/** What one request has done to the document, so that it can be taken back and made again from the same place. */
public final class Attempt {
    private final SessionRunner runner;
    private final Savepoint savepoint;
    private final Snapshot before;
    private final Optional<Range> selection;
    /** The paragraphs that it took away or brought, by their text. */
    private Set<String> touched = Set.of();

    Attempt(SessionRunner runner, Session session, String author) {
        this.runner = runner;
        this.before = session.snapshot();
        this.selection = session.selectionToNote();
        this.savepoint = session.document().savepoint(author);
    }

    /** Call it when the request has ended, before the user's next edits can be taken for its own. */
    public void end() {
        if (savepoint.isWrittenSince()) {
            Map<String, Long> was = count(before);
            Map<String, Long> now = count(runner.inSession(Session::snapshot));
            touched = Stream.concat(was.keySet().stream(), now.keySet().stream())
                    .filter(text -> !Objects.equals(was.get(text), now.get(text)))
                    .collect(Collectors.toSet());
        }
    }

    public Savepoint.Outcome takeBack() {
        return runner.inSession(session -> savepoint.restore(result -> isRestored(session.snapshot(), result)));
    }

    /** Makes the next turn act on what was selected for this one. Returns false if that text is gone. */
    public boolean reselect() {
        // A request that found nothing selected is made again once something is.
        if (selection.isEmpty() || (selection.get().isEmpty() && touched.isEmpty())) {
            return true;
        }
        return runner.inSession(session -> {
            Snapshot now = session.snapshot();
            MappedRange place = new MappedRange(selection.get(), MappedRange.Fate.INTACT)
                    .through(Changes.between(before, before.everything(), now, now.everything(), Change.Cause.USER));
            boolean found =
                    place.fate() != MappedRange.Fate.LOST || selection.get().isEmpty();
            if (found) {
                session.selectForNextTurn(place.range().within(now.everything()));
            }
            return found;
        });
    }

    /** Whether the paragraphs that it touched are as they were before it, and all others as they are now. */
    private boolean isRestored(Snapshot current, Snapshot result) {
        Map<String, Long> was = count(before);
        Map<String, Long> kept = count(current);
        Map<String, Long> left = count(result);
        return touched.stream().allMatch(text -> Objects.equals(was.get(text), left.get(text)))
                && left.keySet().stream().allMatch(text -> touched.contains(text) || kept.containsKey(text));
    }

    private static Map<String, Long> count(Snapshot snapshot) {
        return snapshot.paragraphs().stream()
                .map(paragraph -> paragraph.content().atoms())
                .filter(atoms -> !atoms.isEmpty())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }
}
