package org.deckle.writer.read;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditContent;
import org.deckle.document.edit.Splice;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.uno.Uno;

/** Checks that the document now holds what the edits should have left in it, since Writer can decline in silence. */
public final class Verification {
    private Verification() {}

    public static void check(Snapshot before, List<Edit> edits, Snapshot after) {
        Map<Long, List<Edit>> byStory = edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.story(before).key()));
        byStory.forEach((key, own) -> after.story(key).ifPresent(story -> {
            Story was = before.story(key).orElseThrow();
            List<Splice> splices =
                    own.stream().map(edit -> Splice.of(before, edit)).toList();
            List<Paragraph> old = before.paragraphsIn(was.range());
            List<Paragraph> now = after.paragraphsIn(story.range());
            // Most of a long story is as it was, and need not be put together.
            int from = splices.stream().mapToInt(it -> it.range().start()).min().orElseThrow();
            int to = splices.stream().mapToInt(it -> it.range().end()).max().orElseThrow();
            int head = 0;
            int tail = 0;
            int most = Math.min(old.size(), now.size()) - 1;
            while (head < most && old.get(head).range().end() < from && isKept(old.get(head), now.get(head))) {
                head++;
            }
            while (head + tail < most
                    && old.get(old.size() - 1 - tail).start() > to
                    && isKept(old.get(old.size() - 1 - tail), now.get(now.size() - 1 - tail))) {
                tail++;
            }
            if (!typed(Splice.apply(old.subList(head, old.size() - tail), splices))
                    .equals(typed(Splice.apply(now.subList(head, now.size() - tail), List.of())))) {
                throw new Uno.Failure("The text did not come out as it was written");
            }
            if (objects(after, story.range())
                    < objects(before, was.range())
                            + own.stream()
                                    .mapToLong(edit -> EditContent.objectsGained(before, edit))
                                    .sum()) {
                throw new Uno.Failure("An object would have been lost");
            }
        }));
    }

    /** For edits that may change nothing in the body but what Writer generates. */
    public static void checkTypedTextKept(Snapshot before, Snapshot after) {
        if (!typedParagraphs(before).equals(typedParagraphs(after))) {
            throw new Uno.Failure("Other text would have changed");
        }
    }

    private static List<String> typedParagraphs(Snapshot snapshot) {
        return snapshot.paragraphsIn(snapshot.body().range()).stream()
                .filter(paragraph -> paragraph.lock() != Protection.GENERATED)
                .map(paragraph -> paragraph.content().atoms())
                .toList();
    }

    private static boolean isKept(Paragraph old, Paragraph now) {
        return old.content().atoms().equals(now.content().atoms());
    }

    /** Fields may have been renumbered, and Writer keeps an empty paragraph where it needs one. */
    private static List<String> typed(String text) {
        return Stream.of(text.replace(String.valueOf(InlineObject.PLACEHOLDER), "")
                        .replace("\u200D", "")
                        .split("\n"))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static long objects(Snapshot snapshot, Range paragraphs) {
        return snapshot.paragraphsIn(paragraphs).stream()
                .mapToLong(it -> it.content().objects().size())
                .sum();
    }
}
