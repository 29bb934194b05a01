package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditIntents;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.edit.Write;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.Kind;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.read.CharacterTemplate;
import org.deckle.writer.uno.Recording;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A failure at any step of an edit leaves the document, its undo stack and the user's settings as they were. */
@ExtendWith(SharedOffice.class)
class RollbackIT {
    private static final String BODY =
            "<h outline-level=\"1\"><bookmark-start name=\"b\"/>Title<bookmark-end name=\"b\"/></h>"
                    + "<p>One {comment c1 two}{note N.} three.</p><p>Four five.</p><p>Six.</p><p>Seven.</p>{table a,b;c,d}<p>End.</p>";

    private static final ParagraphSpec PLAIN = new ParagraphSpec(Kind.PLAIN, 0, 2, 0, 1);

    /** One edit of each kind, in reading order. */
    private static final List<Edit> EDITS = List.of(
            new Edit.Reshape(0, new ParagraphSpec(Kind.HEADING, 2, null, 0, 1)),
            new Edit.Replace(0, 0, 5, words("Name"), SpanStyle.NONE),
            new Edit.Replace(1, 4, 7, words("deux"), SpanStyle.NONE),
            new Edit.Emphasise(2, 0, 4, Emphasis.BOLD, true),
            new Edit.Insert(Edit.Side.AFTER_PARAGRAPH, 2, List.of(new NewBlock.Text(PLAIN, words("New.")))),
            new Edit.Delete(3),
            new Edit.InsertRows(
                    0,
                    1,
                    1,
                    List.of(new NewBlock.Cells(List.of(List.of(new NewBlock.Text(PLAIN, words("x"))), List.of())))),
            new Edit.DeleteRow(0, 1));

    /** Passes the planner's arithmetic, and fails in Writer, which has no such character style. */
    private static Edit failing(int paragraph) {
        return new Edit.Replace(
                paragraph,
                0,
                0,
                List.of(new NewInline.Text(
                        "x",
                        new CharacterTemplate("No such style", Map.of(), Map.of()),
                        Set.of(),
                        Set.of(),
                        "",
                        Set.of(),
                        "")),
                SpanStyle.NONE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureAfterEachStepIsTakenBack(boolean tracked, Office office) {
        Document.Tracking tracking = new Document.Tracking(tracked, "Deckle");
        try (OpenDocument open = EditCase.document(BODY).open(office)) {
            Export before = Export.of(open);
            Document document = WriterDocument.of(office.context(), open.model());
            for (int done = 0; done <= EDITS.size(); done++) {
                // Edits are applied from the back, so the ones after the failing one have been made.
                List<Edit> edits = new ArrayList<>(EDITS);
                edits.add(EDITS.size() - done, failing(4));
                document.snapshot();
                assertThatThrownBy(() -> write(document, edits, tracking))
                        .isInstanceOfSatisfying(
                                Refusal.class,
                                refusal -> assertThat(refusal.code()).isEqualTo(Refusal.Code.WRITER_FAILED));
                Export.of(open).assertSameAs(before);
                assertThat(open.isModified()).isFalse();
                assertThat(open.undoManager().isUndoPossible()).isFalse();
                assertThat(open.undoManager().isRedoPossible()).isFalse();
                assertThat(open.model().hasControllersLocked()).isFalse();
                assertThat(Recording.isOn(open.model())).isFalse();
            }
            document.snapshot();
            write(document, EDITS, tracking);
            assertThat(document.snapshot().text(document.snapshot().body().range()))
                    .isEqualTo("Name\nOne deux three.\nFour five.\nNew.\nSeven.\na\nb\nx\n\nEnd.\n");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureLateInAReplyKeepsItsEarlierEditsAsOneStep(boolean tracked, Office office) throws Exception {
        Document.Tracking tracking = new Document.Tracking(tracked, "Deckle");
        try (OpenDocument open = EditCase.document(BODY).open(office)) {
            Export before = Export.of(open);
            Document document = WriterDocument.of(office.context(), open.model());
            document.snapshot();
            write(document, EDITS, tracking);
            Export between = Export.of(open);

            document.snapshot();
            assertThatThrownBy(() -> write(
                            document,
                            List.of(failing(0), new Edit.Replace(2, 0, 4, words("Quatre"), SpanStyle.NONE)),
                            tracking))
                    .isInstanceOf(Refusal.class);

            // The earlier edits are made again, so their tracked changes have a later time.
            assertThat(undated(Export.of(open))).isEqualTo(undated(between));
            open.undoManager().undo();
            Export.of(open).assertSameAs(before);
        }
    }

    private static String undated(Export export) {
        return export.toString().replaceAll("<dc:date>\"[^\"]*", "");
    }

    private static List<NewInline> words(String text) {
        return List.of(new NewInline.Text(text, null, Set.of(), Set.of(), "", Set.of(), ""));
    }

    private static void write(Document document, List<Edit> edits, Document.Tracking tracking) {
        document.write(new Write(edits, EditIntents.of(document.snapshot(), edits)), tracking);
    }
}
