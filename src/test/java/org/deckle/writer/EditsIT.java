package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Sampling;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases of edits.txt. */
@ExtendWith(SharedOffice.class)
class EditsIT {
    /** The usual run has a third of the cases in each mode. */
    static Stream<EditCase> forTracked() {
        return Sampling.every(3, 0, EditCase.all().toList());
    }

    static Stream<EditCase> forUntracked() {
        return Sampling.every(3, 1, EditCase.all().toList());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forUntracked")
    void untrackedItReadsBackAndUndoes(EditCase edit, Office office) throws Exception {
        try (OpenDocument document = EditCase.document(edit.all("body").get(0)).open(office)) {
            Export before = Export.of(document);
            Assistant assistant = document.assistant().with(Map.of("track_changes", false, "result_budget", 0));
            if (apply(edit, assistant)) {
                assertResult(edit, document, assistant);
                undoRedoAndUndo(document, edit.all("call").size());
            }
            Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forTracked")
    void trackedItUndoesRejectsAndAccepts(EditCase edit, Office office) throws Exception {
        try (OpenDocument document = EditCase.document(edit.all("body").get(0)).open(office)) {
            Export before = Export.of(document);
            Supplier<Assistant> assistant = () -> document.assistant().with(Map.of("result_budget", 0));
            if (!apply(edit, assistant.get())) {
                Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
                return;
            }
            undoRedoAndUndo(document, edit.all("call").size());
            Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
            assertThat(assistant.get().call("reject", "{}").path("changes").asInt())
                    .isZero();

            apply(edit, assistant.get());
            assertOk(assistant.get().call("reject", "{}"));
            Export.of(document).withoutStylesNewSince(before).assertSameAs(before);

            int steps = document.undoManager().getAllUndoActionTitles().length;
            Assistant last = assistant.get();
            apply(edit, last);
            edit.reads().ifPresent(markdown -> assertThat(read(last)).isEqualTo(markdown));
            assertOk(last.call("accept", "{}"));
            assertResult(edit, document, last);
            assertThat(document.flatOdt()).doesNotContain("<dc:creator>Deckle");
            undo(document, document.undoManager().getAllUndoActionTitles().length - steps);
            Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
        }
    }

    /** Whether the edit was made, and not refused as the case expects. */
    private static boolean apply(EditCase edit, Assistant assistant) {
        if (!edit.fields().containsKey("unread")) {
            read(assistant);
        }
        List<JsonNode> results = edit.all("call").stream()
                .map(call -> assistant.call("apply_markdown", call))
                .toList();
        JsonNode last = results.get(results.size() - 1);
        if (edit.fields().containsKey("error")) {
            assertThat(last.path("code").asText())
                    .as("%s", last)
                    .isEqualTo(edit.all("error").get(0));
            return false;
        }
        results.forEach(EditsIT::assertOk);
        edit.all("note")
                .forEach(note -> assertThat(last.path("notes").toString()).contains(note));
        return true;
    }

    private static void assertResult(EditCase edit, OpenDocument document, Assistant assistant) {
        edit.reads().ifPresent(markdown -> assertThat(read(assistant)).isEqualTo(markdown));
        edit.assertPatterns(Export.of(document));
    }

    private static void assertOk(JsonNode result) {
        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
    }

    private static String read(Assistant assistant) {
        return assistant.call("get_markdown", "{}").path("markdown").asText();
    }

    private static void undoRedoAndUndo(OpenDocument document, int steps) throws Exception {
        String edited = document.text();
        undo(document, steps);
        for (int i = 0; i < steps; i++) {
            document.undoManager().redo();
        }
        assertThat(document.text()).as("after Redo").isEqualTo(edited);
        undo(document, steps);
    }

    private static void undo(OpenDocument document, int steps) throws Exception {
        for (int i = 0; i < steps; i++) {
            document.undoManager().undo();
        }
    }
}
