package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.FlatOdt;

/** One case of edits.txt. */
record EditCase(String name, Map<String, List<String>> fields, Optional<String> reads) {
    private static final String WHO = "<dc:creator>Other</dc:creator><dc:date>2020-01-01T00:00:00</dc:date>";
    private static final String PIXEL =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

    /** Those whose names have what {@code -Ddeckle.cases} matches, if it is set. */
    static Stream<EditCase> all() {
        return in("edits.txt");
    }

    static Stream<EditCase> in(String file) {
        Pattern wanted = Pattern.compile(System.getProperty("deckle.cases", ""));
        return Stream.of(resource(file).split("\n=== "))
                .skip(1)
                .map(EditCase::parse)
                .filter(edit -> wanted.matcher(edit.name).find());
    }

    /** A document from XML in the short form that the cases use. */
    static FlatOdt document(String body) {
        String xml = Pattern.compile("\\{(\\w+) ([^}]*)}")
                .matcher(body)
                .replaceAll(form -> Matcher.quoteReplacement(expand(form.group(1), form.group(2))))
                .replaceAll("(</?)([a-z-]+)(?=[ />])", "$1text:$2")
                .replaceAll(" ([a-z-]+=\")", " text:$1");
        return FlatOdt.of(xml).withAutomaticStyles(resource("styles.xml"));
    }

    List<String> all(String field) {
        return fields.getOrDefault(field, List.of());
    }

    @Override
    public String toString() {
        return name;
    }

    private static EditCase parse(String text) {
        String[] parts = text.split("\nreads:\n", 2);
        List<String> lines = parts[0].lines().filter(line -> !line.isEmpty()).toList();
        Map<String, List<String>> fields = new HashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] field = line.split(":", 2);
            assertThat(field[0]).as("the text of reads starts on the next line").isNotEqualTo("reads");
            fields.computeIfAbsent(field[0], name -> new ArrayList<>()).add(field[1].strip());
        }
        return new EditCase(
                lines.get(0), fields, parts.length == 1 ? Optional.empty() : Optional.of(parts[1].stripTrailing()));
    }

    private static String expand(String form, String text) {
        String[] named = text.split(" ", 2);
        return switch (form) {
            case "note" ->
                "<note note-class=\"footnote\"><note-citation>1</note-citation><note-body><p>" + text
                        + "</p></note-body></note>";
            case "comment" ->
                "<office:annotation office:name=\"%1$s\">%3$s<p>on %2$s</p></office:annotation>%2$s<office:annotation-end office:name=\"%1$s\"/>"
                        .formatted(named[0], named[1], WHO);
            case "field" -> "<author-name fixed=\"true\">" + text + "</author-name>";
            case "cite" ->
                "<reference-mark-start name=\"ZOTERO_ITEM %1$s\"/>%1$s<reference-mark-end name=\"ZOTERO_ITEM %1$s\"/>"
                        .formatted(text);
            case "image" ->
                "<draw:frame draw:name=\"" + text + "\" anchor-type=\"as-char\" svg:width=\"1cm\" svg:height=\"1cm\">"
                        + "<draw:image><office:binary-data>" + PIXEL
                        + "</office:binary-data></draw:image></draw:frame>";
            case "table" ->
                "<table:table table:name=\"T\"><table:table-column table:number-columns-repeated=\""
                        + text.split(";", -1)[0].split(",", -1).length + "\"/>"
                        + each(
                                text,
                                ";",
                                row -> "<table:table-row>"
                                        + each(
                                                row,
                                                ",",
                                                cell -> "<table:table-cell><p>" + cell + "</p></table:table-cell>")
                                        + "</table:table-row>")
                        + "</table:table>";
            case "list" ->
                "<list style-name=\"" + named[0] + "\">"
                        + each(named[1], ";", item -> "<list-item><p>" + item + "</p></list-item>") + "</list>";
            case "deletion" ->
                "<changed-region id=\"" + named[0] + "\"><deletion><office:change-info>" + WHO
                        + "</office:change-info><p>" + named[1] + "</p></deletion></changed-region>";
            case "insertion" ->
                "<changed-region id=\"" + text + "\"><insertion><office:change-info>" + WHO
                        + "</office:change-info></insertion></changed-region>";
            case "formatting" ->
                "<changed-region id=\"" + text + "\"><format-change><office:change-info>" + WHO
                        + "</office:change-info></format-change></changed-region>";
            default -> throw new IllegalArgumentException("No short form " + form);
        };
    }

    private static String each(String text, String separator, UnaryOperator<String> expand) {
        return Stream.of(text.split(separator, -1)).map(expand).collect(Collectors.joining());
    }

    private static String resource(String name) {
        try (InputStream in = EditCase.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void assertPatterns(Export export) {
        all("has").forEach(pattern -> assertThat(export.toString()).containsPattern("(?s)" + pattern));
        all("lacks").forEach(pattern -> assertThat(export.toString()).doesNotContainPattern("(?s)" + pattern));
    }

    /** A call may start with the name of its tool. */
    static JsonNode call(Assistant assistant, String call) {
        String tool = call.substring(0, call.indexOf('{')).strip();
        return assistant.call(tool.isEmpty() ? "apply_markdown" : tool, call.substring(call.indexOf('{')));
    }

    /** Makes a call that must succeed. */
    static JsonNode ok(Assistant assistant, String call) {
        JsonNode result = call(assistant, call);
        assertThat(result.path("status").asText())
                .as("%s gave %s", call, result)
                .isEqualTo("ok");
        return result;
    }
}
