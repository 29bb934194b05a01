package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.document.EmptyUndoStackException;
import com.sun.star.document.UndoContextNotClosedException;
import com.sun.star.document.UndoFailedException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;

/** A document, a conversation about it that starts untracked and uncut, and a user. Arguments are names and values. */
record Desk(OpenDocument document, Assistant assistant) {
    private static final String STYLES = """
            <style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
            <style:style style:name="Red" style:family="text"><style:text-properties fo:color="#ff0000"/></style:style>
            <style:style style:name="Up" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>
            <style:style style:name="Down" style:family="text"><style:text-properties style:text-position="sub 58%"/></style:style>
            <text:list-style style:name="Dots"><text:list-level-style-bullet text:level="1" text:bullet-char="•"/></text:list-style>
            <text:list-style style:name="Counted"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/></text:list-style>
            """;

    static Desk of(OpenDocument document) {
        Desk desk = new Desk(document, document.assistant());
        return desk.set("track_changes", false, "result_budget", 0);
    }

    static Desk of(Office office, String body) {
        return of(odt(body).open(office));
    }

    static FlatOdt odt(String body) {
        return FlatOdt.of(body).withAutomaticStyles(STYLES);
    }

    static String p(String... paragraphs) {
        return Arrays.stream(paragraphs)
                .map(it -> "<text:p>" + it + "</text:p>")
                .collect(Collectors.joining());
    }

    static String h(int level, String text) {
        return "<text:h text:style-name=\"Heading_20_%1$d\" text:outline-level=\"%1$d\">%2$s</text:h>"
                .formatted(level, text);
    }

    static String span(String style, String text) {
        return "<text:span text:style-name=\"" + style + "\">" + text + "</text:span>";
    }

    static String note(String text) {
        return "<text:note text:note-class=\"footnote\"><text:note-citation>1</text:note-citation><text:note-body>"
                + p(text) + "</text:note-body></text:note>";
    }

    /** Sends the settings at once, so that a later call of this method adds to them. */
    Desk set(Object... settings) {
        assistant.with(map(settings));
        assertThat(assistant.call("no_command", "{}").path("code").asText()).isEqualTo("unknown_command");
        return this;
    }

    JsonNode call(String command, Object... arguments) {
        return assistant.call(command, map(arguments));
    }

    JsonNode ok(String command, Object... arguments) {
        JsonNode result = call(command, arguments);
        assertThat(result.path("status").asText()).as(result.toString()).isEqualTo("ok");
        return result;
    }

    JsonNode find(String search) {
        return ok("find_text", "search", search).get("matches");
    }

    JsonNode only(String search) {
        JsonNode matches = find(search);
        assertThat(matches).hasSize(1);
        return matches.get(0);
    }

    JsonNode read(Object... arguments) {
        return ok("get_markdown", arguments);
    }

    String markdown(Object... arguments) {
        return read(arguments).get("markdown").asText().stripTrailing();
    }

    JsonNode write(String markdown, Object... arguments) {
        return ok("apply_markdown", with(arguments, "markdown", markdown));
    }

    /** Expects the write to be refused, and the text and the undo list to stay. */
    JsonNode refused(String code, String markdown, Object... arguments) {
        String before = text();
        String[] steps = document.undoManager().getAllUndoActionTitles();
        JsonNode result = call("apply_markdown", with(arguments, "markdown", markdown));
        assertError(result, code);
        assertThat(text()).isEqualTo(before);
        assertThat(document.undoManager().getAllUndoActionTitles()).isEqualTo(steps);
        return result;
    }

    static void assertError(JsonNode result, String code) {
        assertThat(result.path("status").asText() + " " + result.path("code").asText())
                .as(result.toString())
                .isEqualTo("error " + code);
        assertThat(result.path("message").asText()).isNotBlank();
    }

    /** The start and end of a result or a row, and further arguments. */
    static Object[] at(JsonNode range, Object... more) {
        return with(more, "start", range.get("start"), "end", range.get("end"));
    }

    String text() {
        return document.text().replace("\r\n", "\n");
    }

    Export export() {
        return Export.of(document);
    }

    /** The author and the kind of each tracked change, from Writer's export. */
    List<String> changes() {
        return Pattern.compile("(?s)<text:(insertion|deletion|format-change)>.*?<dc:creator>(.*?)</dc:creator>")
                .matcher(document.flatOdt())
                .results()
                .map(change -> change.group(2) + " " + change.group(1))
                .toList();
    }

    void typeBefore(String place, String typed) {
        var range = document.find(place);
        range.getText().insertString(range.getStart(), typed, false);
    }

    void typeAfter(String place, String typed) {
        var range = document.find(place);
        range.getText().insertString(range.getEnd(), typed, false);
    }

    void typeOver(String place, String typed) {
        document.find(place).setString(typed);
    }

    void undo() {
        try {
            document.undoManager().undo();
        } catch (EmptyUndoStackException | UndoContextNotClosedException | UndoFailedException e) {
            throw new AssertionError("Undo failed.", e);
        }
    }

    private static Object[] with(Object[] arguments, Object... more) {
        Object[] all = Arrays.copyOf(arguments, arguments.length + more.length);
        System.arraycopy(more, 0, all, arguments.length, more.length);
        return all;
    }

    private static Map<String, Object> map(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put((String) pairs[i], pairs[i + 1]);
        }
        return map;
    }
}
