package org.deckle.proof;

import java.util.BitSet;
import java.util.Iterator;
import java.util.Set;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;

/**
 * Reads pieces off the front of one paragraph. An object may stand for its placeholder, for the words that it shows, or
 * for nothing, so several places can have been reached at once.
 */
final class ParagraphMatcher {
    private static final char OBJECT_END = '\uFFFE';

    /** With what each object shows between its placeholder and an end mark. */
    private final String text;
    /** Where the objects start that must not be passed over. */
    private final BitSet spelled = new BitSet();

    private BitSet reached = new BitSet();

    ParagraphMatcher(Paragraph paragraph, Set<Long> spelledObjects) {
        var all = new StringBuilder();
        Iterator<InlineObject> objects = paragraph.content().objects().iterator();
        for (String words : paragraph.content().atoms().split(String.valueOf(InlineObject.PLACEHOLDER), -1)) {
            all.append(Letters.of(words));
            if (objects.hasNext()) {
                InlineObject object = objects.next();
                spelled.set(all.length(), spelledObjects.contains(object.key()));
                all.append(InlineObject.PLACEHOLDER)
                        .append(Letters.of(object.shown()))
                        .append(OBJECT_END);
            }
        }
        text = all.toString();
        reached.set(0);
        close(reached);
    }

    boolean isAtEnd() {
        return reached.get(text.length());
    }

    /** Moves past a piece, and returns whether the paragraph goes on with it. */
    boolean take(Piece piece) {
        var after = new BitSet();
        piece.readings().forEach(reading -> after.or(past(reading)));
        if (!after.isEmpty()) {
            reached = after;
        }
        return !after.isEmpty();
    }

    private BitSet past(String reading) {
        BitSet places = reached;
        for (int i = 0; i < reading.length() && !places.isEmpty(); ) {
            int only = places.cardinality() == 1 ? places.nextSetBit(0) : -1;
            int plain = only < 0 ? 0 : commonLength(reading, i, only);
            var next = new BitSet();
            if (plain > 0) {
                next.set(only + plain);
            } else {
                char wanted = reading.charAt(i);
                places.stream()
                        .filter(at -> at < text.length() && text.charAt(at) == wanted)
                        .forEach(at -> next.set(
                                wanted == InlineObject.PLACEHOLDER ? text.indexOf(OBJECT_END, at) + 1 : at + 1));
            }
            close(next);
            places = next;
            i += Math.max(1, plain);
        }
        return places;
    }

    private int commonLength(String reading, int from, int at) {
        int length = 0;
        while (from + length < reading.length()
                && at + length < text.length()
                && text.charAt(at + length) == reading.charAt(from + length)
                && text.charAt(at + length) != InlineObject.PLACEHOLDER) {
            length++;
        }
        return length;
    }

    /** Adds the places that can be reached without a character: into an object, out of it, and past it. */
    private void close(BitSet places) {
        for (int at = places.nextSetBit(0); at >= 0 && at < text.length(); at = places.nextSetBit(at + 1)) {
            if (text.charAt(at) >= OBJECT_END) {
                places.set(at + 1);
            }
            if (text.charAt(at) == InlineObject.PLACEHOLDER && !spelled.get(at)) {
                places.set(text.indexOf(OBJECT_END, at) + 1);
            }
        }
    }
}
