package org.deckle.tools.job;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;

/** Finds the paragraphs of an earlier snapshot in a later one. */
final class ParagraphTracker {
    /** The paragraphs of a drawing are numbered within it, so a line's key alone is not enough. */
    private record Key(long story, long line) {}

    private final Snapshot then;
    private final Snapshot now;
    private final Map<Key, Paragraph> byKey;

    ParagraphTracker(Snapshot then, Snapshot now) {
        this.then = then;
        this.now = now;
        this.byKey = keyed(now);
    }

    Snapshot now() {
        return now;
    }

    /** The same paragraph, whatever it says now. */
    Optional<Paragraph> of(Paragraph earlier) {
        return Optional.ofNullable(byKey.get(key(then, earlier)));
    }

    /** The paragraph, if it says what it did. */
    Optional<Paragraph> intact(Paragraph earlier) {
        return of(earlier).filter(later -> reads(later, earlier)).or(() -> remade(earlier));
    }

    /** Writer makes a paragraph anew when its note is moved, or when Enter is pressed at its end. */
    private Optional<Paragraph> remade(Paragraph earlier) {
        Story.Type type = then.storyAt(earlier.start()).type();
        Optional<Paragraph> heir = of(earlier);
        if (heir.isPresent()) {
            return Optional.of(now.paragraphs().get(Math.max(0, heir.get().index() - 1)))
                    .filter(before -> reads(before, earlier) && !keyed(then).containsKey(key(now, before)));
        }
        List<Paragraph> alike = now.paragraphs().stream()
                .filter(later ->
                        reads(later, earlier) && now.storyAt(later.start()).type() == type)
                .filter(later -> then.story(now.storyAt(later.start()).key()).isEmpty())
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static boolean reads(Paragraph later, Paragraph earlier) {
        return later.content().atoms().equals(earlier.content().atoms());
    }

    private static Map<Key, Paragraph> keyed(Snapshot snapshot) {
        Map<Key, Paragraph> paragraphs = new HashMap<>();
        snapshot.paragraphs().forEach(paragraph -> paragraphs.put(key(snapshot, paragraph), paragraph));
        return paragraphs;
    }

    private static Key key(Snapshot snapshot, Paragraph paragraph) {
        return new Key(
                snapshot.storyAt(paragraph.start()).key(), paragraph.content().key());
    }
}
