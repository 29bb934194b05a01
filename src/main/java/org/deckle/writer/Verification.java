package org.deckle.writer;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Edit;
import org.deckle.document.Fresh;
import org.deckle.document.Item;
import org.deckle.document.Range;
import org.deckle.document.Snapshot;
import org.deckle.document.Splice;
import org.deckle.document.Story;

/** Checks that the document now holds what the edits should have left in it, since Writer can decline in silence. */
final class Verification {
    private Verification() {}

    static void check(Snapshot before, List<Edit> edits, Snapshot after) {
        Map<Long, List<Edit>> byStory = edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.story(before).key()));
        byStory.forEach((key, own) -> after.story(key).ifPresent(story -> {
            Story was = before.story(key).orElseThrow();
            String expected = Splice.apply(
                    before,
                    was,
                    own.stream().map(edit -> Splice.of(before, edit)).toList());
            if (!typed(expected).equals(typed(Splice.apply(after, story, List.of())))) {
                throw new Uno.Failure("The text did not come out as it was written");
            }
            if (objects(after, story.range())
                    < objects(before, was.range())
                            + own.stream()
                                    .mapToLong(edit -> objectsGained(before, edit))
                                    .sum()) {
                throw new Uno.Failure("An object would have been lost");
            }
        }));
    }

    /** Fields may have been renumbered, and Writer keeps an empty paragraph where it needs one. */
    private static List<String> typed(String text) {
        return Stream.of(text.replace(String.valueOf(Item.PLACEHOLDER), "")
                        .replace("\u200D", "")
                        .split("\n"))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    static long objectsGained(Snapshot before, Edit edit) {
        long added = EditParts.content(edit)
                .mapToLong(fresh -> fresh instanceof Fresh.Moved moved
                        ? objects(before, moved.paragraph(), moved.from(), moved.to())
                        : fresh instanceof Fresh.Footnote ? 1 : 0)
                .sum();
        if (edit instanceof Edit.Replace replace) {
            return added - objects(before, replace.paragraph(), replace.from(), replace.to());
        }
        boolean deletes =
                edit instanceof Edit.Delete || edit instanceof Edit.DeleteRow || edit instanceof Edit.DeleteTable;
        return added - (deletes ? objects(before, Splice.of(before, edit).range()) : 0);
    }

    private static long objects(Snapshot snapshot, Range paragraphs) {
        return snapshot.paragraphsIn(paragraphs).stream()
                .mapToLong(it -> it.line().items().size())
                .sum();
    }

    private static long objects(Snapshot snapshot, int paragraph, int from, int to) {
        return snapshot.paragraphs().get(paragraph).line().objectsIn(from, to);
    }
}
