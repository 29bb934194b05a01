package org.deckle.tools.format;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Measure;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Style;
import org.deckle.text.Folding;
import org.deckle.text.Languages;
import org.deckle.tools.call.Arguments;

/** Reads what a call to {@code format_text} asks for. */
final class FormatArguments {
    static final List<String> ALIGNMENTS = List.of("left", "center", "right", "justify");

    static final List<String> NUMBERINGS = List.of("restart", "continue");
    private static final int NEAREST = 5;
    private static final int LONGEST_NAME = 200;
    private static final Pattern HEADING = Pattern.compile("(?:h|heading|uberschrift|titre|titulo|encabezado)(\\d+)");
    private static final Map<String, Integer> COLOURS = Map.ofEntries(
            Map.entry("black", 0),
            Map.entry("white", 0xFFFFFF),
            Map.entry("red", 0xFF0000),
            Map.entry("green", 0x008000),
            Map.entry("blue", 0x0000FF),
            Map.entry("yellow", 0xFFFF00),
            Map.entry("orange", 0xFFA500),
            Map.entry("purple", 0x800080),
            Map.entry("pink", 0xFFC0CB),
            Map.entry("brown", 0xA52A2A),
            Map.entry("cyan", 0x00FFFF),
            Map.entry("magenta", 0xFF00FF),
            Map.entry("grey", 0x808080),
            Map.entry("navy", 0x000080),
            Map.entry("lime", 0x00FF00),
            Map.entry("darkblue", 0x00008B),
            Map.entry("darkred", 0x8B0000),
            Map.entry("darkgreen", 0x006400),
            Map.entry("darkgrey", 0x404040),
            Map.entry("lightgrey", 0xD3D3D3),
            Map.entry("lightblue", 0xADD8E6),
            Map.entry("lightgreen", 0x90EE90),
            Map.entry("lightyellow", 0xFFFFE0),
            Map.entry("none", FormatChange.NO_COLOUR),
            Map.entry("auto", FormatChange.NO_COLOUR));

    private FormatArguments() {}

    static boolean asksForAChange(Arguments arguments) {
        return !read(arguments, name -> new Style(name, name, true, false, false, 0))
                        .isEmpty()
                || !arguments.isEmpty("column_widths");
    }

    static FormatChange read(Arguments arguments, Function<String, Style> styles) {
        return new FormatChange(
                arguments.flag("clear", false),
                first(arguments, "style", "paragraph_style", "character_style").map(styles),
                first(arguments, "color", "colour").map(it -> colour("color", it)),
                first(arguments, "highlight", "background").map(it -> colour("highlight", it)),
                first(arguments, "font", "font_name"),
                // Models fill in the numbers that they do not use with 0.
                first(arguments, "size", "font_size")
                        .filter(it -> !it.matches("0(\\.0*)?"))
                        .map(FormatArguments::points),
                first(arguments, "align", "alignment").map(FormatArguments::alignment),
                first(arguments, "language")
                        .map(name -> Languages.named(name)
                                .orElseThrow(() -> Arguments.bad("\"" + name
                                        + "\" is no language that Deckle knows. Give a code, such as en-GB."))),
                emphasis(arguments),
                measures(arguments),
                arguments
                        .choice("numbering", NUMBERINGS)
                        .map(it -> FormatChange.Numbering.valueOf(it.toUpperCase(Locale.ROOT))),
                first(arguments, "shading").map(it -> colour("shading", it)));
    }

    private static Map<Emphasis, Boolean> emphasis(Arguments arguments) {
        Map<Emphasis, Boolean> wanted = new EnumMap<>(Emphasis.class);
        for (Emphasis emphasis : List.of(Emphasis.BOLD, Emphasis.ITALIC, Emphasis.UNDERLINE)) {
            arguments
                    .flag(emphasis.name())
                    .filter(on -> on || !arguments.isFilledIn())
                    .ifPresent(on -> wanted.put(emphasis, on));
        }
        return wanted;
    }

    private static Map<Measure, Integer> measures(Arguments arguments) {
        Map<Measure, Integer> wanted = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            String name = measure.name().toLowerCase(Locale.ROOT);
            first(arguments, name)
                    .filter(it ->
                            !it.matches("0(\\.0*)?") || !(arguments.isFilledIn() || measure == Measure.LINE_SPACING))
                    .ifPresent(typed -> wanted.put(
                            measure,
                            switch (measure) {
                                case LINE_SPACING -> percent(typed);
                                case SPACE_BEFORE, SPACE_AFTER -> Lengths.notNegative(name, typed);
                                case INDENT, FIRST_LINE_INDENT -> Lengths.of(name, typed);
                            }));
        }
        return wanted;
    }

    private static int percent(String typed) {
        String factor = typed.toLowerCase(Locale.ROOT)
                .replace("single", "1")
                .replace("double", "2")
                .replace(',', '.');
        long percent = factor.matches("\\d{2,3} ?%")
                ? Long.parseLong(factor.replaceAll("\\D", ""))
                : factor.matches("\\d(\\.\\d{1,6})?") ? Math.round(Double.parseDouble(factor) * 100) : 0;
        if (percent < 50 || percent > 500) {
            throw Arguments.bad("\"line_spacing\" must be a factor from 0.5 to 5, such as 1.5.");
        }
        return (int) percent;
    }

    /** By either of its names, however it is spaced. Of two with one name, whole paragraphs take the paragraph style. */
    static Style style(String name, List<Style> styles, boolean wholeParagraphs) {
        Matcher heading = HEADING.matcher(key(name));
        List<Predicate<String>> tests = List.of(
                name::equals,
                it -> key(it).equals(key(name)),
                it -> heading.matches() && it.equals("Heading " + heading.group(1)));
        return tests.stream()
                .flatMap(test -> styles.stream()
                        .filter(style -> test.test(style.name()) || test.test(style.shownName()))
                        .sorted(Comparator.comparing(style -> style.ofParagraphs() != wholeParagraphs)))
                .findFirst()
                .orElseThrow(() -> {
                    List<String> nearest = styles.stream()
                            .sorted(Comparator.<Style>comparingDouble(style ->
                                            -Math.max(likeness(name, style.name()), likeness(name, style.shownName())))
                                    .thenComparing(style -> !style.inUse()))
                            .map(Style::shownName)
                            .distinct()
                            .limit(NEAREST)
                            .toList();
                    return new Refusal(
                            Refusal.Code.UNKNOWN_STYLE,
                            "The document has no style \"" + name + "\", so nothing was changed. The nearest are: "
                                    + String.join(", ", nearest) + ".",
                            Map.of("nearest", nearest));
                });
    }

    private static Optional<String> first(Arguments arguments, String... names) {
        Optional<String> value = Stream.of(names)
                .flatMap(name -> arguments.given(name).stream())
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .findFirst();
        if (value.filter(it -> it.length() > LONGEST_NAME || it.chars().anyMatch(Character::isISOControl))
                .isPresent()) {
            throw Arguments.bad("\"" + names[0] + "\" must be one line of at most " + LONGEST_NAME + " characters.");
        }
        return value;
    }

    private static String key(String name) {
        return Folding.name(name).replaceAll("[\\p{M}\\s_-]", "");
    }

    /** The share of pairs of letters in common, which sees through a slip of the pen. */
    private static double likeness(String one, String other) {
        Set<String> own = pairs(one);
        Set<String> others = pairs(other);
        return (double) own.stream().filter(others::contains).count() / (own.size() + others.size());
    }

    private static Set<String> pairs(String name) {
        String padded = " " + key(name) + " ";
        return IntStream.range(1, padded.length())
                .mapToObj(i -> padded.substring(i - 1, i + 1))
                .collect(Collectors.toSet());
    }

    private static int colour(String argument, String typed) {
        String text = typed.toLowerCase(Locale.ROOT);
        if (text.matches("#?\\p{XDigit}{6}|#\\p{XDigit}{3}")) {
            String digits = text.replace("#", "");
            return Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
        }
        return Optional.ofNullable(COLOURS.get(text.replaceAll("[\\s_-]", "").replace("gray", "grey")))
                .orElseThrow(() ->
                        Arguments.bad("\"" + argument + "\" must be #RRGGBB, a plain name such as red, or none."));
    }

    private static float points(String typed) {
        String number = typed.replaceFirst("(?i)\\s*(pt|points?)$", "").replace(',', '.');
        if (!number.matches("[1-9]\\d{0,2}(\\.\\d+)?")) {
            throw Arguments.bad("\"size\" must be a number of points from 1 to 999.");
        }
        return Math.round(Float.parseFloat(number) * 10) / 10f;
    }

    private static FormatChange.Alignment alignment(String typed) {
        String name = typed.toLowerCase(Locale.ROOT)
                .replaceFirst("^cent(re|er)e?d?$", "center")
                .replace("justified", "justify");
        if (!ALIGNMENTS.contains(name)) {
            throw Arguments.bad("\"align\" must be one of " + String.join(", ", ALIGNMENTS) + ".");
        }
        return FormatChange.Alignment.valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** A name for all of them, such as "Headings". Writer's own style of that name is the title's parent too. */
    static boolean namesAllHeadings(String name) {
        return key(name).matches("(all)?headings?");
    }
}
