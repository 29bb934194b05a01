package org.deckle.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;

/** Works out what changed between two snapshots, since Writer says that something did but not where. */
public final class Changes {
    /** Fewer common words than this, between two changes, are taken for chance. */
    private static final int SHORTEST_KEPT = 3;

    private record Identity(long key, String atoms) {}

    private final Snapshot before;
    private final Snapshot after;
    private final List<Change> changes = new ArrayList<>();

    private Changes(Snapshot before, Snapshot after) {
        this.before = before;
        this.after = after;
    }

    /** The changes by which one range of the old snapshot became one of the new. Both are whole paragraphs. */
    public static List<Change> between(Snapshot before, Range was, Snapshot after, Range now, Change.Cause cause) {
        Changes found = new Changes(before, after);
        found.compare(
                was,
                now,
                paragraph -> new Identity(
                        paragraph.content().key(), paragraph.content().atoms()),
                cause,
                true);
        return found.changes;
    }

    /** Paragraphs are told by their identity first, and then, since Undo makes new ones, by their text. */
    private void compare(
            Range was, Range now, Function<Paragraph, Object> identity, Change.Cause cause, boolean first) {
        if (was.isEmpty() || now.isEmpty()) {
            compareText(was, now, cause);
            return;
        }
        List<Paragraph> left = before.paragraphsIn(was);
        List<Paragraph> right = after.paragraphsIn(now);
        int shorter = Math.min(left.size(), right.size());
        int head = 0;
        int tail = 0;
        // After typing, all but a few lines are the ones that were there before.
        while (first && head < shorter && isSame(left.get(head), right.get(head))) {
            head++;
        }
        while (first
                && head + tail < shorter
                && isSame(left.get(left.size() - 1 - tail), right.get(right.size() - 1 - tail))) {
            tail++;
        }
        if (head + tail > 0) {
            compare(inner(was, left, head, tail), inner(now, right, head, tail), identity, cause, true);
            return;
        }
        List<Matching.Pair> unique = Matching.unique(
                left.stream().map(identity).toList(),
                right.stream().map(identity).toList());
        int i = was.start();
        int j = now.start();
        for (Matching.Pair pair : Chain.heaviest(unique, Matching.Pair::after, it -> 1)) {
            Paragraph old = left.get(pair.before());
            Paragraph fresh = right.get(pair.after());
            gap(new Range(i, old.start()), new Range(j, fresh.start()), cause, first);
            if (!old.text().equals(fresh.text())) {
                compareText(old.range(), fresh.range(), Change.Cause.WRITER);
            }
            i = old.range().end();
            j = fresh.range().end();
        }
        gap(new Range(i, was.end()), new Range(j, now.end()), cause, first);
    }

    private static boolean isSame(Paragraph old, Paragraph fresh) {
        return old.content().key() == fresh.content().key()
                && old.content().atoms().equals(fresh.content().atoms())
                && old.text().equals(fresh.text());
    }

    private static Range inner(Range whole, List<Paragraph> paragraphs, int head, int tail) {
        return new Range(
                head == 0 ? whole.start() : paragraphs.get(head - 1).range().end(),
                tail == 0
                        ? whole.end()
                        : paragraphs.get(paragraphs.size() - tail).start());
    }

    private void gap(Range was, Range now, Change.Cause cause, boolean first) {
        if (first) {
            compare(was, now, paragraph -> paragraph.text().isEmpty() ? new Object() : paragraph.text(), cause, false);
        } else {
            compareText(was, now, cause);
        }
    }

    private void compareText(Range was, Range now, Change.Cause cause) {
        if (was.isEmpty() && now.isEmpty()) {
            return;
        }
        int[] left = before.text(was).codePoints().toArray();
        int[] right = after.text(now).codePoints().toArray();
        AtomRange[] rest = trimmed(left, new AtomRange(0, left.length), right, new AtomRange(0, right.length));
        if (!rest[0].isEmpty() && !rest[1].isEmpty()) {
            widenToWords(left, right, rest);
        }
        List<AtomRange> oldWords = tokens(left, rest[0]);
        List<AtomRange> newWords = tokens(right, rest[1]);
        List<Matching.Pair> pairs = Matching.of(words(left, oldWords), words(right, newWords));
        boolean onlyAdded = pairs.size() == oldWords.size() || pairs.size() == newWords.size();
        int inside = onlyAdded || cause != Change.Cause.USER ? -1 : onlyPlace(left, rest[0], right, rest[1]);
        if (inside >= 0) {
            int start = rest[1].start() + inside;
            add(was.start(), left, new AtomRange(0, rest[0].start()), right, new AtomRange(0, start), cause);
            AtomRange beyond = new AtomRange(start + rest[0].length(), right.length);
            add(was.start(), left, new AtomRange(rest[0].end(), left.length), right, beyond, cause);
            return;
        }

        int i = 0;
        int j = 0;
        for (int start = 0, end = 1; start < pairs.size(); start = end++) {
            while (end < pairs.size()
                    && pairs.get(end).before() == pairs.get(end - 1).before() + 1
                    && pairs.get(end).after() == pairs.get(end - 1).after() + 1) {
                end++;
            }
            AtomRange kept = new AtomRange(
                    oldWords.get(pairs.get(start).before()).start(),
                    oldWords.get(pairs.get(end - 1).before()).end());
            int place = newWords.get(pairs.get(start).after()).start();
            if (onlyAdded || end - start >= 2 * SHORTEST_KEPT - 1) {
                add(was.start(), left, new AtomRange(i, kept.start()), right, new AtomRange(j, place), cause);
                i = kept.end();
                j = place + kept.length();
            }
        }
        add(was.start(), left, new AtomRange(i, left.length), right, new AtomRange(j, right.length), cause);
    }

    private void add(int origin, int[] left, AtomRange was, int[] right, AtomRange now, Change.Cause cause) {
        AtomRange[] rest = trimmed(left, was, right, now);
        if (rest[0].isEmpty() && rest[1].isEmpty()) {
            return;
        }
        int slide = 0;
        if (rest[0].isEmpty() || rest[1].isEmpty()) {
            while (rest[0].start() - slide > was.start()
                    && left[rest[0].end() - 1 - slide] == right[rest[1].end() - 1 - slide]) {
                slide++;
            }
        }
        changes.add(new Change(
                new Range(origin + rest[0].start(), origin + rest[0].end()), rest[1].length(), slide, cause));
    }

    /** Where the old text stands within the new, as after typing at both its ends; -1 unless just once. */
    private static int onlyPlace(int[] left, AtomRange was, int[] right, AtomRange now) {
        String old = new String(left, was.start(), was.length());
        String fresh = new String(right, now.start(), now.length());
        int at = was.length() < SHORTEST_KEPT ? -1 : fresh.indexOf(old);
        return at >= 0 && at == fresh.lastIndexOf(old) ? fresh.codePointCount(0, at) : -1;
    }

    /** Letters that two words share by chance, as in "days" and "less", must not hide a word that stayed. */
    private static void widenToWords(int[] left, int[] right, AtomRange[] rest) {
        int head = 0;
        while (Words.splitsWord(left, rest[0].start() - head) || Words.splitsWord(right, rest[1].start() - head)) {
            head++;
        }
        int tail = 0;
        while (Words.splitsWord(left, rest[0].end() + tail) || Words.splitsWord(right, rest[1].end() + tail)) {
            tail++;
        }
        for (int i = 0; i < rest.length; i++) {
            rest[i] = new AtomRange(rest[i].start() - head, rest[i].end() + tail);
        }
    }

    /** Both ranges without what they start and end with in common. */
    private static AtomRange[] trimmed(int[] left, AtomRange was, int[] right, AtomRange now) {
        int shorter = Math.min(was.length(), now.length());
        int head = 0;
        while (head < shorter && left[was.start() + head] == right[now.start() + head]) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && left[was.end() - 1 - tail] == right[now.end() - 1 - tail]) {
            tail++;
        }
        return new AtomRange[] {
            new AtomRange(was.start() + head, was.end() - tail), new AtomRange(now.start() + head, now.end() - tail)
        };
    }

    /** Words, and each other character by itself, so that the tokens cover the range. */
    private static List<AtomRange> tokens(int[] points, AtomRange range) {
        List<AtomRange> tokens = new ArrayList<>();
        for (int start = range.start(), end = start + 1; start < range.end(); start = end++) {
            while (end < range.end() && Words.splitsWord(points, end)) {
                end++;
            }
            tokens.add(new AtomRange(start, end));
        }
        return tokens;
    }

    private static List<String> words(int[] points, List<AtomRange> tokens) {
        return tokens.stream()
                .map(token -> new String(points, token.start(), token.length()))
                .toList();
    }
}
