package org.deckle.commands.check;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A number in digits, of any script and with any country's separators.
 *
 * @param written in ASCII digits
 * @param scale the "million" or the like that follows it, as it is written, or empty
 * @param values what it may mean: 1,500 is fifteen hundred or one and a half
 * @param scaled the same with its scale, where that may not be one or may go unrecognised in the other text
 */
record Figure(String written, String scale, Set<String> values, Set<String> scaled) {
    private record Scale(Pattern word, List<Integer> powers) {
        Scale(String words, Integer... powers) {
            this(Pattern.compile("(?iU) ?(?:" + words + ")"), List.of(powers));
        }
    }

    private static final Pattern FIGURE = Pattern.compile(
            "(?<date>(?:\\d{4}\\.\\d\\d?\\.\\d\\d?|\\d\\d?\\.\\d\\d?\\.\\d{4}|\\d\\d\\.\\d\\d\\.\\d\\d)(?![.,]?\\d))"
                    + "|\\d{1,3}(?:[ '’]\\d{3}(?!\\d)){1,6}(?:[.,]\\d++)?|\\d++(?:[.,]\\d++){0,20}");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}([.,])(?:\\d{2,3}\\1){0,6}\\d{3}");
    private static final Pattern DECIMAL =
            Pattern.compile("(\\d+|\\d{1,3}([.,])(?:\\d{2,3}\\2){0,6}\\d{3}(?!\\2))[.,](\\d+)");

    /** These are as much a part of the number as its digits. */
    private static final List<Scale> COUNTERS = List.of(
            new Scale("千[万萬]|천만", 7),
            new Scale("百[万萬]|백만", 6),
            new Scale("[万萬만]", 4),
            new Scale("[億亿억]", 8),
            new Scale("兆", 12),
            new Scale("[千천]", 3));

    private static final List<Scale> WORDS = List.of(
            new Scale(
                    "mil mill?[oó]n\\p{L}*|(?:mill?[ij]ard|bilh|миллиард|مليار)\\p{L}*|(?:mrd|mds?|bn|млрд|(?-i:billion))\\b",
                    9),
            new Scale("(?:billionen|billones|billón|trillion)\\p{L}*", 12),
            new Scale("billions?", 9, 12),
            new Scale(
                    "(?:mill?(?:i[oó]n|[oó]n|h[aãoõ]|joen|jon)|миллион|مليون|ملايين)\\p{L}*|(?:mio|mill|mln|млн)\\b",
                    6),
            new Scale("thousand|tausend|duizend|mill?[ea]\\b|mil\\b|тыс\\p{L}*|ألف|آلاف", 3),
            new Scale("lakh", 5),
            new Scale("crore", 7));

    /** These may be metres or bytes as well. */
    private static final List<Scale> LETTERS =
            List.of(new Scale("k\\b", 3), new Scale("m[mn]?\\b", 6), new Scale("b\\b", 9));

    /** The languages whose words for scales are all above. */
    static final Set<String> WITH_KNOWN_SCALES =
            Set.of("en", "de", "fr", "es", "it", "pt", "nl", "ru", "ar", "zh", "ja", "ko");

    private static final Pattern ERA = Pattern.compile("(令和|平成|昭和)(\\d\\d?|元)(?=年)");
    private static final Map<String, Integer> ERAS = Map.of("令和", 2018, "平成", 1988, "昭和", 1925);

    /** Where the other text's word for a scale may be unknown, a figure also means what it does without its own. */
    static List<Figure> in(String words, boolean scalesAreKnown) {
        String text = ERA.matcher(inAsciiDigits(WebAddresses.without(words)))
                .replaceAll(year -> String.valueOf(ERAS.getOrDefault(year.group(1), 0)
                        + Integer.parseInt(year.group(2).replace("元", "1"))))
                .replaceAll("(?<=\\d)[:h]00(?!\\d)", "")
                .replaceAll("(?<=\\d)割", "0")
                .replaceAll("(?<![^\\s(=<>])\\.(?=\\d)", "0.");
        List<Figure> figures = new ArrayList<>();
        Matcher found = FIGURE.matcher(text);
        int counterEnd = -1;
        while (found.find()) {
            if (found.group("date") != null) {
                figures.addAll(of(found.group()).parts());
                continue;
            }
            Figure figure = of(found.group());
            Optional<Scale> counter = after(COUNTERS, text, found.end());
            Optional<Scale> word = after(WORDS, text, found.end());
            Optional<Scale> scale = counter.or(() -> word).or(() -> after(LETTERS, text, found.end()));
            int end = scale.map(it -> end(it, text, found.end())).orElse(found.end());
            if (scale.isPresent()) {
                boolean sure = counter.isPresent() || (word.isPresent() && scalesAreKnown);
                Set<String> product = figure.times(scale.get());
                figure = new Figure(
                        figure.written,
                        text.substring(found.end(), end),
                        sure ? product : figure.values,
                        sure ? Set.of() : product);
            }
            figures.add(
                    found.start() == counterEnd
                            ? figures.remove(figures.size() - 1).plus(figure)
                            : figure);
            counterEnd = counter.isPresent() ? end : -1;
        }
        return figures;
    }

    String shown() {
        return written + scale;
    }

    /** A word for the scale may be one that Deckle does not know, so it counts only against another. */
    boolean mayEqual(Figure other) {
        return (scaled.isEmpty() || other.scaled.isEmpty())
                ? Stream.concat(values.stream(), scaled.stream())
                        .anyMatch(it -> other.values.contains(it) || other.scaled.contains(it))
                : !Collections.disjoint(scaled, other.scaled);
    }

    /** Whether it is written the same, or only gains or loses the marks between thousands. */
    boolean isRetypedAs(Figure other) {
        String own = written.replaceAll("[ '’]", "");
        String others = other.written.replaceAll("[ '’]", "");
        return scaled.equals(other.scaled)
                && (own.equals(others) || ((own.matches("\\d+") || others.matches("\\d+")) && mayEqual(other)));
    }

    /** Its groups of digits, which may be figures of their own: a time, a day and a month, a list. */
    List<Figure> parts() {
        return Stream.of(written.split("\\D", -1)).map(Figure::of).toList();
    }

    /** Its value, if that can be a whole number that people spell out. */
    Optional<Long> whole() {
        return values.stream()
                .filter(it -> it.matches("\\d{1,9}"))
                .map(Long::valueOf)
                .max(Long::compare);
    }

    private static Figure of(String written) {
        String number = written.replaceAll("[ '’]", "");
        Set<String> values = new HashSet<>();
        if (number.matches("\\d+") || THOUSANDS.matcher(number).matches()) {
            values.add(integer(number));
        }
        Matcher decimal = DECIMAL.matcher(number);
        if (decimal.matches()) {
            values.add(integer(decimal.group(1)) + (decimal.group(3).matches("00?") ? "" : "." + decimal.group(3)));
        }
        return new Figure(written, "", values.isEmpty() ? Set.of(number.replace(',', '.')) : values, Set.of());
    }

    private static String integer(String digits) {
        return digits.replaceAll("\\D", "").replaceFirst("^0+(?=.)", "");
    }

    private Set<String> times(Scale scale) {
        return amounts()
                .flatMap(value -> scale.powers.stream().map(value::scaleByPowerOfTen))
                .map(value -> value.stripTrailingZeros().toPlainString())
                .collect(Collectors.toSet());
    }

    private Figure plus(Figure rest) {
        return new Figure(
                shown() + rest.written,
                rest.scale,
                amounts()
                        .flatMap(own -> rest.amounts().map(own::add))
                        .map(BigDecimal::toPlainString)
                        .collect(Collectors.toSet()),
                Set.of());
    }

    private Stream<BigDecimal> amounts() {
        return values.stream()
                .filter(it -> it.matches("\\d{1,30}(\\.\\d{1,30})?"))
                .map(BigDecimal::new);
    }

    private static Optional<Scale> after(List<Scale> scales, String text, int at) {
        return scales.stream().filter(scale -> end(scale, text, at) >= 0).findFirst();
    }

    private static int end(Scale scale, String text, int at) {
        Matcher word = scale.word.matcher(text).region(at, text.length());
        return word.lookingAt() ? word.end() : -1;
    }

    private static String inAsciiDigits(String text) {
        var ascii = new StringBuilder();
        Normalizer.normalize(text.replaceAll("(?=[¼-¾⅐-⅞])", " "), Normalizer.Form.NFKC)
                .replace('٫', '.')
                .replace('٬', ',')
                .codePoints()
                .forEach(point ->
                        ascii.appendCodePoint(Character.isDigit(point) ? '0' + Character.digit(point, 10) : point));
        return ascii.toString();
    }
}
