package org.deckle.commands.bilingual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Slice;
import org.deckle.text.Direction;
import org.deckle.text.Languages;
import org.deckle.text.Phrase;

/** Writes the flat ODT of a table with a row for each paragraph and its translation. */
final class BilingualTable {
    private static final String TEMPLATE = "/org/deckle/bilingual.fodt";

    private final Optional<Locale> source;
    private final Optional<Locale> target;
    private final String header;
    private final StringBuilder rows = new StringBuilder();
    private int count;

    BilingualTable(Optional<Locale> source, Optional<Locale> target, Function<Phrase, String> words) {
        this.source = source;
        this.target = target;
        this.header = Stream.of("number", "original", "translation", "remarks")
                .map(title -> cell("Table_20_Heading", words.apply(Phrase.of("bilingual." + title))))
                .collect(Collectors.joining());
    }

    void add(Optional<Slice> original, Optional<Slice> translation, String remarks) {
        rows.append("<table:table-row>")
                .append(cell("Table_20_Contents", String.valueOf(++count)))
                .append(cell("Original", original))
                .append(cell("Translation", translation))
                .append(cell("Table_20_Contents", remarks))
                .append("</table:table-row>\n");
    }

    byte[] bytes() {
        try (InputStream template = Objects.requireNonNull(BilingualTable.class.getResourceAsStream(TEMPLATE))) {
            return new String(template.readAllBytes(), UTF_8)
                    .formatted(language(source), language(target), header, rows)
                    .getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cell(String style, Optional<Slice> slice) {
        if (slice.isEmpty()) {
            return cell(style, "");
        }
        Paragraph paragraph = slice.get().paragraph();
        boolean numbered = paragraph.role().kind() != Kind.BULLET
                && !paragraph.role().number().isEmpty();
        String text = escaped((numbered ? paragraph.role().number() + " " : "") + paragraph.text());
        return wrapped(
                style + (Direction.isRightToLeft(paragraph.text()) ? "RightToLeft" : ""),
                paragraph.role().kind() == Kind.HEADING
                        ? "<text:span text:style-name=\"Strong\">" + text + "</text:span>"
                        : text);
    }

    private static String cell(String style, String text) {
        return wrapped(style, escaped(text));
    }

    private static String wrapped(String style, String xml) {
        return "<table:table-cell table:style-name=\"Cell\" office:value-type=\"string\"><text:p text:style-name=\""
                + style + "\">" + xml + "</text:p></table:table-cell>";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\t", "<text:tab/>")
                .replaceAll("[\\n\\r]", "<text:line-break/>")
                .replaceAll("(?<= ) ", "<text:s/>")
                .replaceAll("[\\x00-\\x1F\\uFFFE\\uFFFF]", "");
    }

    /** Writer keeps a language for each kind of script, and takes only the one that suits it. */
    private static String language(Optional<Locale> guessed) {
        return guessed.flatMap(it -> Languages.exactly(it.getLanguage()))
                .map(it -> {
                    String name = it.getDisplayLanguage(it);
                    String form = Set.of("zh", "ja", "ko").contains(it.getLanguage())
                            ? "style:language-asian=\"%s\" style:country-asian=\"%s\""
                            : Direction.isRightToLeft(name)
                                            || Set.of("hi", "bn", "ta", "th").contains(it.getLanguage())
                                    ? "style:language-complex=\"%s\" style:country-complex=\"%s\""
                                    : "fo:language=\"%s\" fo:country=\"%s\"";
                    return form.formatted(it.getLanguage(), it.getCountry());
                })
                .orElse("fo:language=\"zxx\" fo:country=\"none\"");
    }
}
