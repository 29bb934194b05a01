package org.deckle.commands.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    private final SpelledNumbers spelled;

    /** The texts may spell numbers out in these languages. */
    public Figures(Linguistics linguistics, List<Locale> languages) {
        this.spelled = new SpelledNumbers(linguistics, languages);
    }

    /** Whether they have the same figures in the same order, and written alike. */
    public static boolean areKept(String was, String now) {
        List<Figure> old = Figure.in(was);
        List<Figure> fresh = Figure.in(now);
        return old.size() == fresh.size()
                && IntStream.range(0, old.size()).allMatch(i -> old.get(i).isRetypedAs(fresh.get(i)));
    }

    /** Those of the new text that the old one has nowhere. */
    public List<String> invented(String was, String now) {
        List<Figure> old = Figure.in(was);
        List<String> repeated = Figure.in(now).stream()
                .filter(it -> old.stream().anyMatch(it::mayEqual))
                .map(Figure::written)
                .toList();
        return compare(was, now).invented.stream()
                .filter(it -> !repeated.contains(it))
                .toList();
    }

    /** They may stand in any order, and be written in any country's way. */
    public Difference compare(String was, String now) {
        List<Figure> old = Figure.in(was);
        List<Figure> fresh = Figure.in(now);
        List<Figure> lost = new ArrayList<>(old);
        List<Figure> invented = new ArrayList<>(fresh);
        cancel(lost, invented, (a, b) -> a.written().equals(b.written()) && a.mayEqual(b));
        cancel(lost, invented, Figure::mayEqual);
        cancelParts(lost, invented);
        cancelParts(invented, lost);
        if (AFTERNOON.matcher(was + "\n" + now).find()) {
            cancel(lost, invented, Figures::isSameHour);
        }
        // "5% and 5%" may become "5% each", but a figure must not turn into its neighbour.
        if (invented.isEmpty()) {
            lost.removeIf(figure -> fresh.stream().anyMatch(figure::mayEqual));
        } else if (lost.isEmpty()) {
            invented.removeIf(figure -> old.stream().anyMatch(figure::mayEqual));
        }
        lost.removeIf(figure -> isSpelled(figure, now, fresh));
        invented.removeIf(figure -> isSpelled(figure, was, old));
        return new Difference(
                lost.stream().map(Figure::written).toList(),
                invented.stream().map(Figure::written).toList());
    }

    /** In "thirty (30)", the word is only the figure that is there already. */
    private boolean isSpelled(Figure figure, String text, List<Figure> itsFigures) {
        return itsFigures.stream().noneMatch(figure::mayEqual)
                && figure.whole().filter(number -> spelled.has(text, number)).isPresent();
    }

    private static void cancel(List<Figure> some, List<Figure> others, BiPredicate<Figure, Figure> same) {
        some.removeIf(figure -> others.stream()
                .filter(other -> same.test(figure, other))
                .findFirst()
                .map(others::remove)
                .orElse(false));
    }

    /** "10.30" is "10:30". */
    private static void cancelParts(List<Figure> some, List<Figure> others) {
        some.removeIf(figure -> {
            List<Figure> parts = new ArrayList<>(figure.parts());
            List<Figure> rest = new ArrayList<>(others);
            boolean several = parts.size() > 1;
            cancel(parts, rest, Figure::mayEqual);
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
