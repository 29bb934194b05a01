package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.sun.star.util.XModifiable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.read.Selected;
import org.deckle.writer.review.ReviewPosition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class ReviewIT {
    private static final String DECKLE = "Deckle";

    private Office office;
    private OpenDocument document;
    private WriterDocument review;

    @BeforeEach
    void start(Office shared) {
        office = shared;
    }

    @Test
    void aReplacedWordIsOneChangeAndOtherPeoplesAreNone() {
        edit(
                "<tracked-changes track-changes=\"false\">{insertion i1}</tracked-changes><p>One two three "
                        + "<change-start change-id=\"i1\"/>theirs<change-end change-id=\"i1\"/> four five six seven.</p>",
                "One 2 three theirs four 5 six seven.");

        assertThat(review.pending(DECKLE)).isEqualTo(2);
        assertThat(review.marks(DECKLE)).isEqualTo(5);
    }

    @Test
    void aMoveIsOneChangeAndARewordingOnItsWayIsAnother() {
        edit(
                "<p>The mare trots home.</p><p>Aa bb.</p><p>Cc one dd.</p><p>Ee ff.</p><p>End.</p>",
                "Aa bb.\n\nCc 1 dd.\n\nEe ff.\n\nThe old mare trots home.\n\nEnd.");
        document.select(document.model().getText().getStart());

        assertThat(review.pending(DECKLE)).isEqualTo(2);
        assertThat(review.decide(DECKLE, false, ReviewPosition.NONE).count()).isEqualTo(1);
        assertThat(document.text()).startsWith("The mare trots home.").containsOnlyOnce("mare");
    }

    @Test
    void stepsStartFromTheCursorAndGoRound() {
        edit(
                "<p>Aa one bb.</p>{table x two y,z}<p>Cc three dd.</p>",
                "Aa 1 bb.\n\n| x 2 y | z |\n|---|---|\n\nCc 3 dd.");
        document.select(document.find("bb").getStart());

        List<Selected> seen = new ArrayList<>();
        ReviewPosition at = ReviewPosition.NONE;
        for (boolean forward : List.of(true, true, true, false, false)) {
            at = review.step(DECKLE, forward, at);
            seen.add(review.selected());
        }

        assertThat(seen)
                .isEqualTo(Stream.of("2", "3", "1", "3", "2")
                        .map(Selected.Text::new)
                        .toList());
        assertThat(at).isEqualTo(new ReviewPosition(3, 2, false));
    }

    @Test
    void aDecisionTakesOneChangeAndIsOneUndo() throws Exception {
        edit("<p>Aa one bb cc two dd ee three ff.</p>", "Aa 1 bb cc 2 dd ee 3 ff.");
        document.select(document.find("cc").getStart());

        ReviewPosition shown = review.decide(DECKLE, false, ReviewPosition.NONE);
        assertThat(shown)
                .as("with no change at the cursor, it decides on the next")
                .isEqualTo(new ReviewPosition(2, 2, false));
        document.undoManager().undo();
        assertThat(review.pending(DECKLE)).isEqualTo(3);
        document.undoManager().redo();
        review.accept(DECKLE);

        assertThat(document.text()).isEqualTo("Aa 1 bb cc two dd ee 3 ff.");
    }

    @Test
    void aNewStyleIsAChangeOfItsOwnBesideTheWordsInItsParagraph() {
        edit("<p>First.</p><p>Old terms of the sale</p>", "First.\n\n## New terms of the sale");
        document.select(document.find("First").getStart());

        ReviewPosition style = review.step(DECKLE, true, ReviewPosition.NONE);
        assertThat(style).isEqualTo(new ReviewPosition(2, 1, true));
        ReviewPosition words = review.decide(DECKLE, false, style);

        assertThat(review.decide(DECKLE, true, words)).isEqualTo(ReviewPosition.NONE);
        assertThat(markdown()).isEqualTo("First.\n\nNew terms of the sale");
    }

    @Test
    void aRowIsOneChange() {
        edit(
                "{table a,b;c,d}<p>The end of it.</p>",
                "| a | b |\n|---|---|\n| new | row |\n| c | d |\n\nThe close of it.");

        assertThat(review.pending(DECKLE)).isEqualTo(2);
    }

    @Test
    void countingChangesNothing() throws Exception {
        edit("<p>Aa one bb.</p>", "Aa 1 bb.");
        document.as(XModifiable.class).setModified(false);

        review.pending(DECKLE);
        review.step(DECKLE, true, ReviewPosition.NONE);
        review.selected();

        assertThat(document.isModified()).isFalse();
        assertThat(document.undoManager().getAllUndoActionTitles()).hasSize(1);
    }

    private void edit(String body, String markdown) {
        document = EditCase.document(body).open(office);
        review = WriterDocument.of(office.context(), document.model());
        // In this process, since what Writer does not track is known only to the one that made the edit.
        JsonNode result = new Toolbox(review, DocumentThread.CALLER, () -> new ToolSettings(0, Mode.SUGGEST, DECKLE))
                .call(
                        "apply_markdown",
                        JsonNodeFactory.instance
                                .objectNode()
                                .put("target", "full")
                                .put("markdown", markdown)
                                .toString())
                .body();
        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
    }

    private String markdown() {
        return document.assistant().call("get_markdown", "{}").path("markdown").asText();
    }
}
