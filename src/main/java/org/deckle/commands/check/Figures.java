package org.deckle.commands.check;

import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.Linguistics;

/** Compares the figures of two texts. */
public final class Figures {
    /** The figures that only the old text has, and those that only the new one has. */
    public record Difference(List<String> lost, List<String> invented) {
        public boolean isEmpty() {
            return lost.isEmpty() && invented.isEmpty();
        }

        public boolean isChange() {
            return !lost.isEmpty() && !invented.isEmpty();
        }
    }

    private static final Pattern AFTERNOON =
            Pattern.compile("(?iu)\\d ?p\\.? ?m\\b|o['’]clock|午後|下午|晚上|tarde|noche|مساء");
    private static final int NOON = 12;

    private final SpelledNumbers before;
    private final SpelledNumbers after;
    private final boolean scalesAreKnown;

    /** The languages are those of the old text and of the new. */
    public Figures(Linguistics linguistics, Locale from, Locale to) {
        this.before = new SpelledNumbers(linguistics, from);
        this.after = new SpelledNumbers(linguistics, to);
        this.scalesAreKnown = Figure.WITH_KNOWN_SCALES.containsAll(List.of(from.getLanguage(), to.getLanguage()));
    }

    /** Whether they have the same digits in the same order, and written alike. */
    public static boolean areKept(String was, String now) {
        List<Figure> old = Figure.in(was, false);
        List<Figure> fresh = Figure.in(now, false);
        return old.size() == fresh.size()
                && IntStream.range(0, old.size()).allMatch(i -> old.get(i).isRetypedAs(fresh.get(i)));
    }

    /** Those of the new text that the old one has nowhere. */
    public List<String> invented(String was, String now) {
        List<Figure> old = Figure.in(was, scalesAreKnown);
        List<String> repeated = Figure.in(now, scalesAreKnown).stream()
                .filter(it -> old.stream().anyMatch(it::mayEqual))
                .map(Figure::shown)
                .toList();
        return compare(was, now).invented.stream()
                .filter(it -> !repeated.contains(it))
                .toList();
    }

    /** They may stand in any order, and be written in any country's way. */
    public Difference compare(String was, String now) {
        List<Figure> old = Figure.in(was, scalesAreKnown);
        List<Figure> fresh = Figure.in(now, scalesAreKnown);
        List<Figure> lost = new ArrayList<>(old);
        List<Figure> invented = new ArrayList<>(fresh);
        boolean afternoon = AFTERNOON.matcher(was + "\n" + now).find();
        BiPredicate<Figure, Figure> sameTime = (a, b) -> a.mayEqual(b) || (afternoon && isSameHour(a, b));
        cancel(lost, invented, (a, b) -> a.written().equals(b.written()) && a.mayEqual(b));
        cancel(lost, invented, Figure::mayEqual);
        cancelParts(lost, invented, sameTime);
        cancelParts(invented, lost, sameTime);
        cancel(lost, invented, sameTime);
        // "5% and 5%" may become "5% each", but a figure must not turn into its neighbour.
        if (invented.isEmpty()) {
            lost.removeIf(figure -> fresh.stream().anyMatch(figure::mayEqual));
        } else if (lost.isEmpty()) {
            invented.removeIf(figure -> old.stream().anyMatch(figure::mayEqual));
        }
        return Stream.of(
                        new Difference(unspelled(lost, after, now, fresh), unspelled(invented, before, was, old)),
                        ofWords(was, now, old, lost),
                        ofMonths(was, now))
                .reduce(
                        new Difference(List.of(), List.of()),
                        (first, next) -> first.isChange() || next.isEmpty() ? first : next);
    }

    /** In "thirty (30)", the word is only the figure that is there already. */
    private static List<String> unspelled(
            List<Figure> figures, SpelledNumbers words, String text, List<Figure> itsFigures) {
        return figures.stream()
                .filter(figure -> itsFigures.stream().anyMatch(figure::mayEqual)
                        || figure.whole()
                                .filter(number -> words.has(text, number))
                                .isEmpty())
                .map(Figure::shown)
                .toList();
    }

    /** Words for numbers come and go with the idiom, so they count only where one takes the place of another number. */
    private Difference ofWords(String was, String now, List<Figure> old, List<Figure> lostFigures) {
        Set<Long> fresh = after.counts(now);
        List<String> invented = fresh.stream()
                .filter(number -> !before.has(was, number)
                        && old.stream().noneMatch(it -> it.values().contains(number.toString())))
                .map(String::valueOf)
                .toList();
        return change(
                invented.isEmpty()
                        ? List.of()
                        : Stream.concat(
                                        lostFigures.stream().flatMap(it -> it.whole().stream()),
                                        before.counts(was).stream())
                                .filter(number -> number == 1 || !after.has(now, number))
                                .map(String::valueOf)
                                .distinct()
                                .toList(),
                invented);
    }

    private Difference ofMonths(String was, String now) {
        Set<Long> old = before.months(was);
        Set<Long> fresh = after.months(now);
        return change(
                old.stream()
                        .filter(it -> !fresh.contains(it))
                        .map(it -> before.monthName(it, TextStyle.FULL))
                        .toList(),
                fresh.stream()
                        .filter(it -> !old.contains(it))
                        .map(it -> after.monthName(it, TextStyle.FULL))
                        .toList());
    }

    private static Difference change(List<String> lost, List<String> invented) {
        return Optional.of(new Difference(lost, invented))
                .filter(Difference::isChange)
                .orElse(new Difference(List.of(), List.of()));
    }

    private static void cancel(List<Figure> some, List<Figure> others, BiPredicate<Figure, Figure> same) {
        some.removeIf(figure -> others.stream()
                .filter(other -> same.test(figure, other))
                .findFirst()
                .map(others::remove)
                .orElse(false));
    }

    /** "10.30" is "10:30". */
    private static void cancelParts(List<Figure> some, List<Figure> others, BiPredicate<Figure, Figure> same) {
        some.removeIf(figure -> {
            List<Figure> parts = new ArrayList<>(figure.parts());
            List<Figure> rest = new ArrayList<>(others);
            boolean several = parts.size() > 1;
            cancel(parts, rest, same);
            if (several && parts.isEmpty()) {
                others.clear();
                others.addAll(rest);
            }
            return several && parts.isEmpty();
        });
    }

    private static boolean isSameHour(Figure one, Figure other) {
        return one.whole()
                .flatMap(a -> other.whole().filter(b -> Math.abs(a - b) == NOON && Math.max(a, b) <= 2 * NOON))
                .isPresent();
    }
}
