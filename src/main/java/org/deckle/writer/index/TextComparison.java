package org.deckle.writer.index;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Compares the paragraphs of a story, as they were read, with the story's text as Writer gives it now. */
final class TextComparison {
    /** Each try may search the whole text. After so many, reading it all is the quicker way. */
    private static final int MOST_TRIES = 200;

    private TextComparison() {}

    /**
     * The positions of the paragraphs that differ, and of those beside a difference, since Writer may keep either half
     * of a split paragraph as the old one. None is set if the texts are equal. Empty if too many differ.
     */
    static Optional<BitSet> differing(List<String> paragraphs, String text) {
        BitSet differing = new BitSet();
        int at = 0;
        int tries = 0;
        int next = 0;
        while (next < paragraphs.size()) {
            if (isLineAt(text, at, paragraphs.get(next))) {
                at += paragraphs.get(next++).length() + 1;
                continue;
            }
            int from = lastWithText(paragraphs, next);
            int found = -1;
            for (; found < 0 && next < paragraphs.size(); next++) {
                if (++tries > MOST_TRIES) {
                    return Optional.empty();
                }
                found = find(text, at, paragraphs.get(next));
            }
            differing.set(from, next);
            at = found < 0
                    ? text.length() + 1
                    : found + paragraphs.get(next - 1).length() + 1;
        }
        if (at != text.length() + 1) {
            differing.set(lastWithText(paragraphs, next), next);
        }
        return Optional.of(differing);
    }

    private static int lastWithText(List<String> paragraphs, int before) {
        int index = Math.max(0, before - 1);
        while (index > 0 && paragraphs.get(index).isEmpty()) {
            index--;
        }
        return index;
    }

    /** An empty line is like too many others to find one's place by. */
    private static int find(String text, int from, String line) {
        int at = line.isEmpty() ? -1 : text.indexOf(line, from);
        while (at >= 0 && !((at == 0 || text.charAt(at - 1) == '\n') && isLineAt(text, at, line))) {
            at = text.indexOf(line, at + 1);
        }
        return at;
    }

    private static boolean isLineAt(String text, int at, String line) {
        int end = at + line.length();
        return text.startsWith(line, at) && (end == text.length() || text.charAt(end) == '\n');
    }
}
