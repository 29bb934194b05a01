package org.deckle.proof;

import java.util.HashMap;
import java.util.Map;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.text.Folding;

/** Text as the proof compares it. A document keeps its own quotes, dashes and spaces where a model types plain ones. */
final class Letters {
    private Letters() {}

    /** Folded, and without spaces. Placeholders stay. */
    static String of(String text) {
        // Writer marks an empty tracked row with a joiner.
        return Folding.fold(text.replace('\u2028', ' ')).replace(" ", "").replace("\u200D", "");
    }

    static String typed(String atoms) {
        return of(atoms.replace(String.valueOf(InlineObject.PLACEHOLDER), ""));
    }

    static String typed(Paragraph paragraph) {
        return typed(paragraph.content().atoms());
    }

    /** The typed characters between two atoms. */
    static String typed(Paragraph paragraph, int from, int to) {
        String atoms = paragraph.content().atoms();
        return from >= to
                ? ""
                : typed(atoms.substring(atoms.offsetByCodePoints(0, from), atoms.offsetByCodePoints(0, to)));
    }

    /** Whether a text has every letter and digit of another, as often, in any order. */
    static boolean cover(CharSequence text, CharSequence wanted) {
        Map<Integer, Integer> left = new HashMap<>();
        wanted.codePoints().filter(Character::isLetterOrDigit).forEach(point -> left.merge(point, 1, Integer::sum));
        text.codePoints()
                .forEach(point -> left.computeIfPresent(point, (same, count) -> count == 1 ? null : count - 1));
        return left.isEmpty();
    }
}
