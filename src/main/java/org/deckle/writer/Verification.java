package org.deckle.writer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.document.Edit;
import org.deckle.document.Item;
import org.deckle.document.Snapshot;
import org.deckle.document.Splice;

/** Checks that the document now says what the edits should have made it say, since Writer can decline in silence. */
final class Verification {
    private Verification() {}

    static void check(Snapshot before, List<Edit> edits, Snapshot after) {
        Map<Long, List<Splice>> splices = new HashMap<>();
        edits.forEach(edit -> splices.computeIfAbsent(edit.story(before).key(), key -> new ArrayList<>())
                .add(Splice.of(before, edit)));
        splices.forEach((key, own) -> after.story(key).ifPresent(story -> {
            String expected = Splice.apply(before, before.story(key).orElseThrow(), own);
            if (!typed(expected).equals(typed(Splice.apply(after, story, List.of())))) {
                throw new Uno.Failure("The text did not come out as it was written");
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
}
