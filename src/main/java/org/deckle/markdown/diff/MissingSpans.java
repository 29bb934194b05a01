package org.deckle.markdown.diff;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.Words;

/** A span whose tag is missing follows its own words. If they are gone, it goes: it never lands on others. */
final class MissingSpans {
    /** In longer stretches, the same number of words before and after is chance. */
    private static final int MOST_WORD_FOR_WORD = 4;

    private final List<SourceAtom> old;
    private final List<Atom> fresh;
    private final DiffContext planning;
    private final int[] before;
    private final int[] after;
    private final List<WordDiff.Part> parts;
    private final boolean mostChange;
    /** Where each old atom is in the new text, or -1. */
    private final int[] stays;

    private final BitSet kept = new BitSet();

    private MissingSpans(List<SourceAtom> old, List<Atom> fresh, DiffContext planning) {
        this.old = old;
        this.fresh = fresh;
        this.planning = planning;
        this.before = Atoms.points(SourceAtom.atoms(old));
        this.after = Atoms.points(fresh);
        var words = new WordDiff(old, fresh, planning);
        this.parts = words.parts(false);
        this.mostChange = words.mostChange(words.commonWords().size());
        this.stays = new int[before.length];
        Arrays.fill(stays, -1);
        for (WordDiff.Part part : parts) {
            for (int i = 0; part.same() && i < part.before().length(); i++) {
                stays[part.before().start() + i] =
                        part.after().start() + Math.min(i, part.after().length() - 1);
                kept.set(stays[part.before().start() + i]);
            }
        }
    }

    /** Puts the tags back among the new atoms, and returns the spans that now stay only where they are tagged. */
    static Set<String> restore(List<SourceAtom> old, List<Atom> fresh, DiffContext planning) {
        Set<String> own = old.stream().map(placed -> placed.marks().span()).collect(Collectors.toSet());
        Set<String> written = fresh.stream().map(atom -> atom.marks().span()).collect(Collectors.toSet());
        Set<SpanStyle> renamed = written.stream()
                .filter(id -> !own.contains(id))
                .flatMap(id -> planning.span(Marks.NONE.withSpan(id)).stream())
                .map(Ids.Span::look)
                .collect(Collectors.toSet());
        List<AtomRange> missing = Atoms.stretches(
                        old.size(), i -> old.get(i).marks().span())
                .stream()
                .filter(span -> {
                    SourceAtom first = old.get(span.start());
                    String id = first.marks().span();
                    return !id.isEmpty()
                            && !written.contains(id)
                            && !renamed.contains(first.look())
                            && !planning.isRemoved(id)
                            && !planning.hasMoved(id)
                            && (isOnlyFormatting(first) || isShownComment(first, planning))
                            && hasWordsOutside(old, span);
                })
                .toList();
        if (missing.isEmpty()) {
            return Set.of();
        }
        var spans = new MissingSpans(old, fresh, planning);
        Set<String> settled = new HashSet<>();
        for (AtomRange span : missing) {
            if (spans.mostChange || (isOnlyFormatting(old.get(span.start())) && !spans.staysWhole(span))) {
                spans.place(span);
                settled.add(old.get(span.start()).marks().span());
            }
        }
        return settled;
    }

    private void place(AtomRange span) {
        AtomRange words = wholeWords(before, span);
        SourceAtom first = old.get(span.start());
        Optional<AtomRange> place = (staysWhole(span)
                        ? Optional.of(new AtomRange(stays[span.start()], stays[span.end() - 1] + 1))
                        : elsewhere(span, words))
                .or(() -> whatIsLeft(span))
                .or(() -> successor(span, words, planning.showedTags(first.paragraph()))
                        .filter(range -> hasLetters(after, range) || !hasLetters(before, span)));
        place.ifPresent(range -> fresh.subList(range.start(), range.end())
                .replaceAll(atom -> atom.marks().span().isEmpty() && atom.point() != Atom.BREAK
                        ? atom.with(atom.marks().withSpan(first.marks().span()))
                        : atom));
        if (place.isPresent()) {
            planning.noteKeptSpan(first);
        }
    }

    private boolean staysWhole(AtomRange span) {
        return IntStream.range(span.start(), span.end())
                .allMatch(i -> stays[i] >= 0 || old.get(i).atom().isNeutral());
    }

    /** Its words where they have moved to, and if they are there twice, where that is nearest. */
    private Optional<AtomRange> elsewhere(AtomRange span, AtomRange words) {
        long expected = (long) words.start() * after.length / before.length;
        return IntStream.rangeClosed(0, after.length - words.length())
                .filter(at -> IntStream.range(0, words.length())
                        .allMatch(i -> Character.toLowerCase(after[at + i])
                                == Character.toLowerCase(before[words.start() + i])))
                .filter(at -> Words.canStartAt(after, at) && Words.canEndAt(after, at + words.length()))
                .mapToObj(at -> new AtomRange(at + span.start() - words.start(), at + span.end() - words.start()))
                .filter(place -> kept.get(place.start(), place.end()).cardinality() < place.length()
                        && fresh.get(place.start()).marks().span().isEmpty())
                .min(Comparator.comparingLong(place -> Math.abs(place.start() - expected)));
    }

    /** The words of it that stay, with the changes that lie within it. */
    private Optional<AtomRange> whatIsLeft(AtomRange span) {
        List<AtomRange> words = Words.tokens(before, span.start(), span.end()).stream()
                .filter(word -> Character.isLetterOrDigit(before[word.start()]))
                .toList();
        long staying = words.stream().filter(word -> stays[word.start()] >= 0).count();
        if (staying == 0 || (mostChange && 2 * staying < words.size())) {
            return Optional.empty();
        }
        return covering(parts.stream()
                .filter(part -> overlap(part.before(), span) && (part.same() || span.contains(part.before())))
                .map(WordDiff.Part::after));
    }

    /** What plainly takes the place of its words: letters of the same shape, or any words if the model never saw the tag. */
    private Optional<AtomRange> successor(AtomRange span, AtomRange words, boolean tagWasShown) {
        List<WordDiff.Part> touched =
                parts.stream().filter(part -> overlap(part.before(), words)).toList();
        AtomRange from = covering(touched.stream().map(WordDiff.Part::before)).orElse(words);
        AtomRange to = covering(touched.stream().map(WordDiff.Part::after)).orElse(AtomRange.at(0));
        boolean inWord = !span.equals(words);
        if (tagWasShown && !inWord) {
            return Optional.empty();
        }
        List<AtomRange> was = Words.tokens(before, from.start(), from.end());
        List<AtomRange> now = Words.tokens(after, to.start(), to.end());
        if (!inWord && was.stream().allMatch(span::contains)) {
            return covering(now.stream());
        }
        if (was.size() != now.size() || was.size() > MOST_WORD_FOR_WORD) {
            return Optional.empty();
        }
        Optional<AtomRange> twin = covering(IntStream.range(0, was.size())
                .filter(i -> overlap(was.get(i), words))
                .mapToObj(now::get));
        return inWord ? twin.flatMap(word -> sameLetters(span, words, word)) : twin;
    }

    /** As "rd" in "3rd" is "th" in "4th" and nothing in "third", and the 2 of "m2" is that of "km2". */
    private Optional<AtomRange> sameLetters(AtomRange span, AtomRange word, AtomRange twin) {
        String head = text(before, new AtomRange(word.start(), span.start()));
        String own = text(before, span);
        String tail = text(before, new AtomRange(span.end(), word.end()));
        String now = text(after, twin);
        Stream<String> shapes = own.matches("\\d+")
                ? Stream.of(
                        Pattern.quote(head) + "(\\d+)" + Pattern.quote(tail),
                        (head.isEmpty() ? "" : "\\p{L}{1,3}") + "(" + own + ")" + (tail.isEmpty() ? "" : "\\p{L}.*"))
                : head.matches("\\d+") && tail.isEmpty()
                        ? Stream.of("\\d+(\\p{L}{1,3})")
                        : Stream.of(Pattern.quote(head) + "(" + Pattern.quote(own) + ")" + Pattern.quote(tail) + ".*");
        return shapes.map(shape -> Pattern.compile(shape).matcher(now))
                .filter(Matcher::matches)
                .findFirst()
                .map(match -> new AtomRange(
                        twin.start() + now.codePointCount(0, match.start(1)),
                        twin.start() + now.codePointCount(0, match.end(1))));
    }

    /** Where a text is translated, its new words are in the order of the old ones, and a comment is best left on them. */
    private static boolean isShownComment(SourceAtom placed, DiffContext planning) {
        return placed.look().control() == placed.base().control()
                && planning.showedTags(placed.paragraph())
                && !planning.translates();
    }

    /** A comment or a control must survive, whatever becomes of its words. */
    private static boolean isOnlyFormatting(SourceAtom placed) {
        return placed.look().control() == placed.base().control()
                && placed.look().comments().equals(placed.base().comments());
    }

    /** A span over all of the range is simply the look of the place. */
    private static boolean hasWordsOutside(List<SourceAtom> old, AtomRange span) {
        return Stream.of(old.subList(0, span.start()), old.subList(span.end(), old.size()))
                .flatMap(List::stream)
                .anyMatch(placed -> Character.isLetterOrDigit(placed.atom().point()));
    }

    private static boolean hasLetters(int[] points, AtomRange range) {
        return Arrays.stream(points, range.start(), range.end()).anyMatch(Character::isLetterOrDigit);
    }

    private static AtomRange wholeWords(int[] points, AtomRange range) {
        int start = range.start();
        int end = range.end();
        while (!Words.canStartAt(points, start)) {
            start--;
        }
        while (!Words.canEndAt(points, end)) {
            end++;
        }
        return new AtomRange(start, end);
    }

    private static Optional<AtomRange> covering(Stream<AtomRange> inOrder) {
        return inOrder.reduce((first, last) -> new AtomRange(first.start(), last.end()));
    }

    private static boolean overlap(AtomRange one, AtomRange other) {
        return one.start() < other.end() && other.start() < one.end();
    }

    private static String text(int[] points, AtomRange range) {
        return new String(points, range.start(), range.length());
    }
}
