package org.deckle.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.AtomRange;

/** Carries places in old words over to the words that replace them, so that what sat between them keeps its place. */
public final class BoundaryMapper {
    private static final String SENTENCE_ENDS = ".!?";

    private final int[] before;
    private final int[] after;
    private final List<AtomRange> oldWords;
    private final List<AtomRange> newWords;

    private BoundaryMapper(int[] before, int[] after) {
        this.before = before;
        this.after = after;
        this.oldWords = Words.tokens(before, 0, before.length);
        this.newWords = Words.tokens(after, 0, after.length);
    }

    /**
     * Cuts the new text into as many parts as the old. A part that had a word keeps one, as far as the words go. A
     * word is cut only where an old one was.
     *
     * @param parts cover the old text in order
     */
    public static List<AtomRange> cut(int[] before, List<AtomRange> parts, int[] after) {
        if (parts.size() == 1) {
            return List.of(new AtomRange(0, after.length));
        }
        return new BoundaryMapper(before, after).cut(parts);
    }

    /** The same, where only some of the parts are open to new text, and the others are left empty. */
    public static List<AtomRange> cut(int[] before, List<AtomRange> parts, List<AtomRange> open, int[] after) {
        int[] points = open.stream()
                .flatMapToInt(part -> Arrays.stream(before, part.start(), part.end()))
                .toArray();
        List<AtomRange> closedUp = new ArrayList<>();
        for (AtomRange part : open) {
            int start =
                    closedUp.isEmpty() ? 0 : closedUp.get(closedUp.size() - 1).end();
            closedUp.add(new AtomRange(start, start + part.length()));
        }
        Iterator<AtomRange> shares = cut(points, closedUp, after).iterator();
        Set<AtomRange> takers = Set.copyOf(open);
        List<AtomRange> cuts = new ArrayList<>();
        for (AtomRange part : parts) {
            cuts.add(
                    takers.contains(part)
                            ? shares.next()
                            : AtomRange.at(
                                    cuts.isEmpty()
                                            ? 0
                                            : cuts.get(cuts.size() - 1).end()));
        }
        return cuts;
    }

    private List<AtomRange> cut(List<AtomRange> parts) {
        int waiting = (int) parts.stream().filter(this::hasWord).count();
        List<AtomRange> cuts = new ArrayList<>();
        int start = 0;
        for (AtomRange part : parts) {
            boolean needsWord = hasWord(part);
            waiting -= needsWord ? 1 : 0;
            int end = part.end() == before.length ? after.length : Math.max(start, project(part.end()));
            end = Math.max(start, Math.min(end, leaving(waiting)));
            if (needsWord && firstSignFrom(start) >= end) {
                end = Math.min(after.length, wordEndFrom(start, Math.max(leaving(waiting), firstSignFrom(start) + 1)));
            }
            if (wordAround(oldWords, part.end()).isEmpty()) {
                end = wordAround(newWords, end).map(AtomRange::end).orElse(end);
            }
            cuts.add(new AtomRange(start, part.end() == before.length ? after.length : end));
            start = end;
        }
        return cuts;
    }

    private static Optional<AtomRange> wordAround(List<AtomRange> words, int position) {
        return words.stream()
                .filter(word -> word.start() < position && position < word.end())
                .findFirst();
    }

    private int project(int position) {
        int passed =
                (int) oldWords.stream().filter(word -> word.end() <= position).count();
        if (newWords.isEmpty() || position == 0) {
            return 0;
        }
        if (passed < oldWords.size() && oldWords.get(passed).start() < position) {
            AtomRange word = newWords.get(passed * newWords.size() / oldWords.size());
            return Math.min(
                    word.start() + position - oldWords.get(passed).start(), Math.max(word.start() + 1, word.end() - 1));
        }
        int count = snapped(
                passed,
                oldWords.size() == newWords.size()
                        ? passed
                        : wordsBy((int) ((long) position * after.length / before.length)));
        if (Words.isSpace(before[position - 1])) {
            return count == newWords.size() ? after.length : newWords.get(count).start();
        }
        return count == 0 ? 0 : newWords.get(count - 1).end();
    }

    /** How many new words end nearer to a position than the next would. */
    private int wordsBy(int position) {
        return (int) newWords.stream()
                .filter(word -> word.start() + word.end() <= 2 * position)
                .count();
    }

    /** A place beside a full stop or a comma goes to the nearest such sign, since those survive a translation. */
    private int snapped(int passed, int estimate) {
        for (int side = 1; side >= 0 && oldWords.size() != newWords.size(); side--) {
            int index = passed - side;
            if (index < 0
                    || index >= oldWords.size()
                    || ".,;:!?".indexOf(before[oldWords.get(index).start()]) < 0) {
                continue;
            }
            int sign = before[oldWords.get(index).start()];
            int shift = side;
            Optional<Integer> nearest = IntStream.range(0, newWords.size())
                    .filter(i -> isLike(sign, after[newWords.get(i).start()]))
                    .mapToObj(i -> i + shift)
                    .min(Comparator.comparingInt(count -> Math.abs(count - estimate)));
            if (nearest.isPresent() && Math.abs(nearest.get() - estimate) <= Math.max(3, newWords.size() / 4)) {
                return nearest.get();
            }
        }
        return estimate;
    }

    private static boolean isLike(int sign, int other) {
        return sign == other || (SENTENCE_ENDS.indexOf(sign) >= 0 && SENTENCE_ENDS.indexOf(other) >= 0);
    }

    /** The last position that leaves a visible character for each of so many parts. */
    private int leaving(int parts) {
        int position = after.length;
        for (int left = parts; left > 0 && position > 0; position--) {
            left -= Words.isSpace(after[position - 1]) ? 0 : 1;
        }
        return position;
    }

    private int firstSignFrom(int position) {
        int at = position;
        while (at < after.length && Words.isSpace(after[at])) {
            at++;
        }
        return at;
    }

    private int wordEndFrom(int position, int limit) {
        return newWords.stream()
                .filter(word -> word.end() > position)
                .findFirst()
                .map(word -> Math.min(word.end(), limit))
                .orElse(position);
    }

    private boolean hasWord(AtomRange part) {
        return Arrays.stream(before, part.start(), part.end()).anyMatch(point -> !Words.isSpace(point));
    }
}
