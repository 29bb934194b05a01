package org.deckle.commands.sources;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Undoes what printing did to a text: running headers and footers, wrapped lines and divided words. */
final class PrintedPages {
    static final String PARAGRAPH = "\u2029";

    private static final int MARGIN_LINES = 3;
    private static final Pattern DIVIDED = Pattern.compile("(?<!\\p{L})(\\p{L}++)-\n(\\p{L}++)");

    private PrintedPages() {}

    /** What runs along the pages comes last, once. */
    static List<String> paragraphs(List<String> pages) {
        Map<String, Long> counts = pages.stream()
                .flatMap(page ->
                        margins(page).stream().map(PrintedPages::withoutFigures).distinct())
                .collect(Collectors.groupingBy(it -> it, Collectors.counting()));
        Map<String, String> running = new LinkedHashMap<>();
        var text = new StringBuilder();
        for (String page : pages) {
            List<String> margins = margins(page).stream()
                    .filter(it -> counts.getOrDefault(withoutFigures(it), 0L) > Math.max(1, pages.size() / 2))
                    .filter(it -> it.matches("(?i).*\\b(page|seite|página)\\b.*|\\W*\\d+(\\W+\\d+)?\\W*")
                            || pages.stream()
                                            .filter(other -> other.contains(it))
                                            .limit(2)
                                            .count()
                                    > 1)
                    .toList();
            margins.forEach(it -> running.putIfAbsent(withoutFigures(it), it));
            String rest = Stream.of(page.split("\n", -1))
                    .map(line -> margins.contains(bare(line)) ? PARAGRAPH : line)
                    .collect(Collectors.joining("\n"))
                    .replaceAll("^[\\s\\u2029]++|(?<![\\s\\u2029])[\\s\\u2029]++$", "");
            boolean goesOn = !rest.isEmpty() && Character.isLowerCase(rest.codePointAt(0));
            text.append(goesOn ? "\n" : PARAGRAPH).append(rest);
        }
        return Stream.concat(Stream.of(unwrapped(text.toString()).split(PARAGRAPH, -1)), running.values().stream())
                .toList();
    }

    /** A hyphen at a line's end stays if the text has it elsewhere too, or has both halves as words and not the whole. */
    private static String unwrapped(String printed) {
        String text = printed.replaceAll("\u00AD\\h*\n", "");
        Set<String> words = Stream.of(DIVIDED.matcher(text)
                        .replaceAll(" ")
                        .toLowerCase(Locale.ROOT)
                        .split("[^\\p{L}-]+", -1))
                .flatMap(it -> Stream.concat(Stream.of(it), Stream.of(it.split("-", -1))))
                .collect(Collectors.toSet());
        return DIVIDED.matcher(text)
                .replaceAll(it -> {
                    String first = it.group(1).toLowerCase(Locale.ROOT);
                    String second = it.group(2);
                    boolean stays = !Character.isLowerCase(second.codePointAt(0))
                            || words.contains(first + "-" + second)
                            || (!words.contains(first + second) && words.contains(first) && words.contains(second));
                    return stays ? "$1-$2" : "$1$2";
                })
                .replaceAll("\\h*\n", " ");
    }

    private static List<String> margins(String page) {
        List<String> lines = Stream.of(page.split("\n", -1))
                .map(PrintedPages::bare)
                .filter(it -> !it.isEmpty())
                .toList();
        return IntStream.range(0, lines.size())
                .filter(i -> lines.size() > 2 * MARGIN_LINES && (i < MARGIN_LINES || i >= lines.size() - MARGIN_LINES))
                .mapToObj(lines::get)
                .toList();
    }

    private static String bare(String line) {
        return line.replace(PARAGRAPH, "").strip();
    }

    private static String withoutFigures(String line) {
        return line.replaceAll("\\d+", "0");
    }
}
