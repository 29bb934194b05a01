package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.BoundaryMapper;
import org.deckle.text.Folding;
import org.deckle.text.Matching;
import org.deckle.text.Words;

/** Compares two stretches of text word by word, and cuts them into parts that stay and parts that change. */
final class WordDiff {
    /** Old atoms and the new ones in their place. If they are the same text, the old atoms stay. */
    record Part(AtomRange before, AtomRange after, boolean same) {}

    private record Token(AtomRange range, String key, boolean word) {}

    private final List<SourceAtom> old;
    private final int[] before;
    private final int[] after;
    private final List<Token> oldTokens;
    private final List<Token> newTokens;
    private final boolean exact;
    private final boolean breaksSeen;
    private final List<Part> parts = new ArrayList<>();

    WordDiff(List<SourceAtom> old, List<Atom> fresh, DiffContext planning) {

        this.old = old;
        this.before = Atoms.points(SourceAtom.atoms(old));
        this.after = Atoms.points(fresh);
        this.oldTokens = tokens(before);
        this.newTokens = tokens(after);
        this.exact = planning.isExact();
        this.breaksSeen =
                !old.isEmpty() && planning.seen(old.get(0).paragraph()).kind();
    }

    /** Where the common words start. */
    List<Pairing.Anchor> commonWords() {
        return matches().stream()
                .filter(pair -> oldTokens.get(pair.before()).word)
                .map(pair -> new Pairing.Anchor(
                        oldTokens.get(pair.before()).range.start(),
                        newTokens.get(pair.after()).range.start(),
                        1))
                .toList();
    }

    /** Whether so few words are in common that they are more likely chance than text that was kept. */
    boolean mostChange(int commonWords) {
        return 5L * commonWords < 2 * Math.min(words(oldTokens), words(newTokens));
    }

    /** If coarse, words in the middle are not kept, so that the change is one stretch. */
    List<Part> parts(boolean coarse) {
        int i = 0;
        int j = 0;
        for (Matching.Pair pair : coarse ? coarseMatches() : matches()) {
            AtomRange left = oldTokens.get(pair.before()).range;
            AtomRange right = newTokens.get(pair.after()).range;
            addGap(new AtomRange(i, left.start()), new AtomRange(j, right.start()));
            parts.add(new Part(left, right, isSameText(left, right)));
            i = left.end();
            j = right.end();
        }
        addGap(new AtomRange(i, before.length), new AtomRange(j, after.length));
        return parts;
    }

    private List<Matching.Pair> matches() {
        return Matching.of(keys(oldTokens, token -> true), keys(newTokens, token -> true));
    }

    /** The common ends, and between them the tabs, the breaks and the text of objects. */
    private List<Matching.Pair> coarseMatches() {
        int shorter = Math.min(oldTokens.size(), newTokens.size());
        int head = 0;
        while (head < shorter && oldTokens.get(head).key.equals(newTokens.get(head).key)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && oldTokens
                        .get(oldTokens.size() - 1 - tail)
                        .key
                        .equals(newTokens.get(newTokens.size() - 1 - tail).key)) {
            tail++;
        }
        Set<Token> ends = new HashSet<>(oldTokens.subList(0, head));
        ends.addAll(oldTokens.subList(oldTokens.size() - tail, oldTokens.size()));
        return Matching.of(
                keys(
                        oldTokens,
                        token -> ends.contains(token)
                                || isLayout(before[token.range.start()])
                                || old.get(token.range.start()).locked()),
                keys(newTokens, token -> true));
    }

    private void addGap(AtomRange left, AtomRange right) {
        AtomRange leftLead = spaceFrom(before, left);
        AtomRange rightLead = spaceFrom(after, right);
        boolean leads = isSameSpace(leftLead, rightLead);
        if (leads) {
            parts.add(new Part(leftLead, rightLead, true));
        }
        AtomRange leftRest = new AtomRange(leads ? leftLead.end() : left.start(), left.end());
        AtomRange rightRest = new AtomRange(leads ? rightLead.end() : right.start(), right.end());
        AtomRange leftTrail = spaceUpTo(before, leftRest);
        AtomRange rightTrail = spaceUpTo(after, rightRest);
        if (isSameSpace(leftTrail, rightTrail)) {
            addChange(
                    new AtomRange(leftRest.start(), leftTrail.start()),
                    new AtomRange(rightRest.start(), rightTrail.start()));
            parts.add(new Part(leftTrail, rightTrail, true));
        } else {
            addChange(leftRest, rightRest);
        }
    }

    /** Models hand tabs back as spaces, so a tab stays if the new words have a space where it falls. */
    private void addChange(AtomRange left, AtomRange right) {
        int tab = text(before, left).indexOf('\t');
        if (tab > 0 && !exact && Arrays.stream(after).noneMatch(point -> point == '\t')) {
            int at = text(before, left).codePointCount(0, tab);
            AtomRange space = spaceFrom(before, new AtomRange(left.start() + at, left.end()));
            int cut = right.start()
                    + BoundaryMapper.cut(
                                    Arrays.copyOfRange(before, left.start(), left.end()),
                                    List.of(new AtomRange(0, at), new AtomRange(at, left.length())),
                                    Arrays.copyOfRange(after, right.start(), right.end()))
                            .get(0)
                            .end();
            AtomRange newSpace = spaceFrom(after, new AtomRange(cut, right.end()));
            if (!newSpace.isEmpty()) {
                addChange(new AtomRange(left.start(), space.start()), new AtomRange(right.start(), cut));
                parts.add(new Part(space, newSpace, true));
                addChange(new AtomRange(space.end(), left.end()), new AtomRange(newSpace.end(), right.end()));
                return;
            }
        }
        if (!left.isEmpty() || !right.isEmpty()) {
            parts.add(new Part(left, right, !left.isEmpty() && !right.isEmpty() && isSameText(left, right)));
        }
    }

    private boolean isSameText(AtomRange left, AtomRange right) {
        String was = text(before, left);
        String now = text(after, right);
        if (was.indexOf(InlineObject.PLACEHOLDER) >= 0) {
            return false;
        }
        return was.equals(now)
                || (!exact
                        && !(breaksSeen && was.indexOf('\n') >= 0)
                        && Folding.fold(was).equals(Folding.fold(now))
                        && now.codePoints()
                                .noneMatch(point ->
                                        Folding.isTypographic(point) && point != ' ' && was.indexOf(point) < 0));
    }

    private boolean isSameSpace(AtomRange left, AtomRange right) {
        String was = text(before, left);
        String now = text(after, right);
        if (was.isEmpty() || now.isEmpty()) {
            return false;
        }
        return was.equals(now)
                || now.equals(Character.toString(Atom.SOFT_BREAK))
                || (!exact && now.matches(" +") && !was.matches(" +") && !(breaksSeen && was.indexOf('\n') >= 0));
    }

    private static AtomRange spaceFrom(int[] points, AtomRange range) {
        int end = range.start();
        while (end < range.end() && Words.isSpace(points[end])) {
            end++;
        }
        return new AtomRange(range.start(), end);
    }

    private static AtomRange spaceUpTo(int[] points, AtomRange range) {
        int start = range.end();
        while (start > range.start() && Words.isSpace(points[start - 1])) {
            start--;
        }
        return new AtomRange(start, range.end());
    }

    private static List<Token> tokens(int[] points) {
        List<AtomRange> ranges = new ArrayList<>(Words.tokens(points, 0, points.length));
        for (int at = 0; at < points.length; at++) {
            if (isLayout(points[at]) && Words.isSpace(points[at])) {
                ranges.add(new AtomRange(at, at + 1));
            }
        }
        ranges.sort(Comparator.comparingInt(AtomRange::start));
        return ranges.stream()
                .map(range -> new Token(
                        range,
                        isLayout(points[range.start()]) ? text(points, range) : Folding.fold(text(points, range)),
                        Character.isLetterOrDigit(points[range.start()])))
                .toList();
    }

    /** A token that is not to be matched gets a key that equals nothing. Objects are matched by their ids instead. */
    private static List<Object> keys(List<Token> tokens, Predicate<Token> matchable) {
        return tokens.stream()
                .map(token -> matchable.test(token) && token.key.indexOf(InlineObject.PLACEHOLDER) < 0
                        ? token.key
                        : new Object())
                .toList();
    }

    private static boolean isLayout(int point) {
        return point == '\t' || point == '\n' || point == Atom.BREAK;
    }

    private static long words(List<Token> tokens) {
        return tokens.stream().filter(Token::word).count();
    }

    private static String text(int[] points, AtomRange range) {
        return new String(points, range.start(), range.length());
    }
}
