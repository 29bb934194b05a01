package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.writer.EditCase.ok;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.util.XRefreshable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Sampling;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases of authoring.txt. */
@ExtendWith(SharedOffice.class)
class AuthoringIT {
    static Stream<EditCase> someCases() {
        return Sampling.every(4, EditCase.in("authoring.txt").toList());
    }

    static Stream<EditCase> cases() {
        return Sampling.every(2, 1, EditCase.in("authoring.txt").toList());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("someCases")
    void untrackedItIsMadeAndUndone(EditCase edit, Office office) throws Exception {
        try (OpenDocument document = open(edit, office)) {
            Export before = Export.of(document);
            Assistant assistant = document.assistant().with(Map.of("track_changes", false));
            if (apply(edit, assistant)) {
                assertResult(edit, document, assistant);
                document.undoAll();
            }
            assertAsBefore(edit, before, document);
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void trackedItIsRejectedOrAcceptedAndStaysLiveInAFile(EditCase edit, Office office) throws Exception {
        try (OpenDocument document = open(edit, office)) {
            Export before = Export.of(document);

            String text = document.text();
            Assistant assistant = document.assistant();
            if (!apply(edit, assistant)) {
                assertAsBefore(edit, before, document);
                return;
            }
            for (String kind : List.of("odt", "docx")) {
                try (OpenDocument later = document.reopened(kind)) {
                    ok(later.assistant(), "reject {}");
                    assertThat(later.text()).as("rejected after %s", kind).isEqualTo(text);
                }
            }
            ok(assistant, "reject {}");

            assertAsBefore(edit, before, document);
            document.undoManager().undo();
            ok(assistant, "accept {}");
            assertResult(edit, document, assistant);
            assertThat(document.flatOdt()).doesNotContainPattern("<office:change-info>\\s*<dc:creator>Deckle");
            try (OpenDocument later = document.reopened("odt")) {
                edit.assertPatterns(Export.of(later));
            }
            String word = edit.all("docx").isEmpty() ? "" : xmlOf(document.saved("docx"));
            edit.all("docx").forEach(pattern -> assertThat(word).containsPattern("(?s)" + pattern));
            document.undoAll();
            assertAsBefore(edit, before, document);
        }
    }

    private static OpenDocument open(EditCase edit, Office office) {
        return EditCase.document(edit.all("body").get(0)).open(office);
    }

    /** Whether the calls were carried out, and not refused as the case expects. */
    private static boolean apply(EditCase edit, Assistant assistant) {
        ok(assistant, "get_markdown {}");
        List<String> calls = edit.all("call");
        calls.subList(0, calls.size() - 1).forEach(it -> ok(assistant, it));
        JsonNode last = EditCase.call(assistant, calls.get(calls.size() - 1));
        assertThat(last.path("code").asText()).as("%s: %s", edit, last).isEqualTo(String.join("", edit.all("error")));
        edit.all("note")
                .forEach(note -> assertThat(last.path("notes").toString()).contains(note));
        edit.all("result").forEach(pattern -> assertThat(last.toString()).containsPattern(pattern));
        return !last.has("code");
    }

    private static void assertResult(EditCase edit, OpenDocument document, Assistant assistant) {
        Uno.as(XRefreshable.class, document.as(XTextFieldsSupplier.class).getTextFields())
                .refresh();
        edit.all("text")
                .forEach(pattern ->
                        assertThat(document.text().replace('\n', '¶')).containsPattern(pattern));
        edit.reads()
                .ifPresent(markdown -> assertThat(ok(assistant, "get_markdown {}")
                                .path("markdown")
                                .asText())
                        .isEqualTo(markdown));
        edit.assertPatterns(Export.of(document));
    }

    private static String xmlOf(Path docx) throws IOException {
        var xml = new StringBuilder();
        try (var zip = new ZipFile(docx.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches("word/(document|header|footer)\\d*\\.xml")) {
                    xml.append(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        return xml.toString();
    }

    private static void assertAsBefore(EditCase edit, Export before, OpenDocument document) {
        String diff = before.diff(Export.of(document).withoutStylesNewSince(before));
        Pattern left = Pattern.compile(edit.all("leaves").stream().findFirst().orElse("(?!)"));
        assertThat(diff.lines()
                        .filter(line ->
                                line.matches("[-+].*") && !left.matcher(line).find()))
                .as(diff)
                .isEmpty();
    }
}
