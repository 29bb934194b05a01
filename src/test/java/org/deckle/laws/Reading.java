package org.deckle.laws;

import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.util.XRefreshable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;

/**
 * A document by Writer's exports, in two parts that are judged apart.
 *
 * @param substance a line for each paragraph, with its style, level, words, tracked deletions, notes and comments, and for each row
 * @param numbers the start of each line of the plain text, which alone shows what a list's numbers come to
 * @param looks how the words look
 * @param formatting every line of the {@link Export}, without the definitions of styles
 */
public record Reading(List<String> substance, List<String> numbers, List<String> looks, List<String> formatting) {
    private static final Pattern BLOCK = Pattern.compile("<(text:[ph]|table:table|table:table-row)[ >]");
    private static final Pattern KIND =
            Pattern.compile("text:(?:outline-level|style-name|note-class)=((?:(?!, )[^<{}>])*)");
    private static final Pattern LINE_START = Pattern.compile("^\\s*\\S{0,12}");

    public static Reading of(Office office, OpenDocument document) {
        UnoRuntime.queryInterface(
                        XRefreshable.class,
                        document.as(XTextFieldsSupplier.class).getTextFields())
                .refresh();
        Export export = Export.of(document);
        List<Line> lines = export.lines();
        return new Reading(
                substance(lines),
                numbers(office, document),
                Skeleton.looks(export),
                lines.stream().map(Line::toString).toList());
    }

    /** How the words, paragraphs, styles, numbers, notes or comments differ; empty if they do not. */
    public String substanceDiff(Reading after) {
        String diff = Differences.between(substance, after.substance);
        return diff.isEmpty() ? Differences.between(numbers, after.numbers) : diff;
    }

    /** How the words differ to the eye, as in font, size, colour or emphasis; empty if they do not. */
    public String looksDiff(Reading after) {
        return Differences.between(looks, after.looks);
    }

    /** How anything else differs; empty if nothing does. */
    public String formattingDiff(Reading after) {
        return Differences.between(formatting, after.formatting);
    }

    public static String diff(List<String> before, List<String> after) {
        return Differences.between(before, after);
    }

    private static List<String> substance(List<Line> lines) {
        List<String> found = new ArrayList<>();
        var current = new StringBuilder();
        for (Line line : lines) {
            Matcher block = BLOCK.matcher(line.markup());
            if (block.lookingAt()) {
                found.add(current.toString());
                current = new StringBuilder("<" + block.group(1));
                current.append(block.group(1).startsWith("text") ? kind(line) : "")
                        .append('>');
            } else if (line.hasText()) {
                current.append(line.text().replace("\n", "<br>"));
            } else if (line.markup().startsWith("<text:note ")) {
                current.append("<note").append(kind(line)).append('>');
            } else if (line.markup().matches("(?s)<office:annotation[ >].*")) {
                current.append("<comment ").append(words(line)).append('>');
            } else if (line.markup().startsWith("<text:change") && line.text().startsWith("<text:deletion>")) {
                current.append(line.markup().equals("<text:change-end>") ? "</deleted>" : "<deleted>");
            }
        }
        found.add(current.toString());
        return found;
    }

    /** The named style, the outline level, or the class of a note. */
    private static String kind(Line line) {
        var kind = new StringBuilder();
        // The look of the paragraph's mark comes first, and would take the style with it.
        String own = line.markup()
                .replaceFirst("(?s)loext:marker-style-name=.*?, (?=text:(outline-level|style-name)=)", "")
                .replaceAll("(?s)<(style|loext):.*>(?=.)", "");
        KIND.matcher(own).results().forEach(value -> kind.append(' ').append(value.group(1)));
        return kind.toString();
    }

    /** The text of a comment, with its author and date. */
    private static String words(Line line) {
        return line.text().replaceAll("\\s*\\{.*?\\}+|<[^<>]*>|[<>\"\\s]", "");
    }

    private static List<String> numbers(Office office, OpenDocument document) {
        Path file = office.scratchFile("numbers.txt");
        document.export(file, "Text");
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .lines()
                    .flatMap(line -> LINE_START.matcher(line).results())
                    .map(start -> start.group())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
