package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Sampling;
import org.deckle.testing.SharedOffice;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.review.ReviewPosition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Reviews each case of edits.txt as the sidebar does, which must end where Accept All and Reject All do. The tools run
 * in this process, since only the one that made an edit knows what Writer did not track.
 */
@ExtendWith(SharedOffice.class)
class ChangeByChangeIT {
    private static final String AUTHOR = "Deckle";

    static Stream<EditCase> cases() {
        return Sampling.every(
                5,
                EditCase.all()
                        .filter(edit -> !edit.fields().containsKey("error"))
                        .toList());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void rejectingEachRestoresAndAcceptingEachCompletes(EditCase edit, Office office) throws Exception {
        try (OpenDocument document = EditCase.document(edit.all("body").get(0)).open(office)) {
            Export before = Export.of(document);
            WriterDocument review = WriterDocument.of(office.context(), document.model());
            var tools = new Toolbox(review, DocumentThread.CALLER, () -> new ToolSettings(0, Mode.SUGGEST, AUTHOR));
            if (!edit.fields().containsKey("unread")) {
                tools.call("get_markdown", "{}");
            }
            edit.all("call")
                    .forEach(call -> assertThat(
                                    tools.call("apply_markdown", call).code())
                            .isEmpty());
            int steps = document.undoManager().getAllUndoActionTitles().length;

            decideEach(review, false);
            Export.of(document).withoutStylesNewSince(before).assertSameAs(before);

            while (document.undoManager().getAllUndoActionTitles().length > steps) {
                document.undoManager().undo();
            }
            decideEach(review, true);
            edit.assertPatterns(Export.of(document));
            edit.reads()
                    .ifPresent(markdown -> assertThat(withoutIds(tools.call("get_markdown", "{}")
                                    .body()
                                    .path("markdown")
                                    .asText()))
                            .isEqualTo(withoutIds(markdown)));
        }
    }

    private static void decideEach(WriterDocument review, boolean accept) {
        ReviewPosition pending = review.step(AUTHOR, true, ReviewPosition.NONE);
        assertThat(pending.count()).isPositive();
        while (pending.count() > 0) {
            ReviewPosition next = review.decide(AUTHOR, accept, pending);
            assertThat(next.count()).as("changes left after %s", pending).isLessThan(pending.count());
            pending = next;
        }
    }

    /** What Undo brings back is new to the conversation. */
    private static String withoutIds(String markdown) {
        return markdown.replaceAll("(</?[so]|\\[\\^)\\d+", "$1");
    }
}
