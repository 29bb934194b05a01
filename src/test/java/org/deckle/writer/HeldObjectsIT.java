package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.star.text.XTextCursor;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writer crashes if Deckle holds some of its objects too long, or lets go of others too soon. */
@ExtendWith(SharedOffice.class)
class HeldObjectsIT {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<note note-class=\"footnote\"><note-body><p>By {field Ann}</p></note-body></note>",
                "<note note-class=\"footnote\"><note-body><p>By {comment c1 Ann}</p></note-body></note>",
                "<draw:frame anchor-type=\"as-char\" svg:width=\"3cm\"><draw:text-box><p>By {field Ann}</p></draw:text-box></draw:frame>"
            })
    void afterAReadTheUserCanDeleteUndoAndSave(String aside, Office office) throws Exception {
        try (OpenDocument document =
                EditCase.document("<p>Pay all" + aside + " rent.</p>").open(office)) {
            Export before = Export.of(document);
            Assistant assistant = document.assistant();
            assertThat(assistant.call("get_markdown", Map.of()).path("markdown").asText())
                    .contains("Ann");

            XTextCursor words = document.model().getText().createTextCursorByRange(document.find("all"));
            words.gotoRange(document.find("rent"), true);
            words.setString("");
            document.undoManager().undo();

            assertThat(Export.of(document).toString()).contains("Ann").hasLineCount((int)
                    before.toString().lines().count());
        }
    }

    @Test
    void insertedWordsAreNotHeldWhenTheirParagraphIsJoinedToOneWithAComment(Office office) {
        String marks = IntStream.range(0, 20)
                .mapToObj("<bookmark name=\"b%d\"/>"::formatted)
                .collect(Collectors.joining());
        try (OpenDocument document = EditCase.document(
                        "<p>{comment c1 This is} a test{note Note.} now.</p><p>End." + marks + "</p>")
                .open(office)) {
            Assistant assistant = document.assistant().with(Map.of("track_changes", false));
            assistant.call("get_markdown", Map.of());
            String commented = "<s1>This is</s1> a test[^1] now.\n\n";
            for (String order : List.of("New here.\n\n" + commented, commented + "New here.\n\n")) {
                assistant.call("apply_markdown", Map.of("target", "full", "markdown", order + "End."));

                assertThat(assistant
                                .call("get_markdown", Map.of())
                                .path("markdown")
                                .asText())
                        .startsWith(order + "End.");
            }
        }
    }

    @Test
    void aMoveOfNewWordsCanBeUndoneAfterItsCopyIsGone(Office office) throws Exception {
        try (OpenDocument document = EditCase.document("<p>The guide</p>").open(office)) {
            for (String markdown :
                    List.of("The guide\n\nNew here.", "The book\n\nNew here.", "New here.\n\nThe book")) {
                Assistant assistant = document.assistant();
                assistant.call("get_markdown", Map.of());
                assertThat(assistant
                                .call("apply_markdown", Map.of("target", "full", "markdown", markdown))
                                .path("status")
                                .asText())
                        .isEqualTo("ok");
            }
            // A deletion that records the bookmark of a copy needs it still there, and a collection takes it away.
            Thread.sleep(3000);
            document.undoAll();

            assertThat(document.model().getText().getString()).isEqualTo("The guide");
        }
    }

    @Test
    void manyReviewsOfManyChangesLeaveTheOfficeRunning(Office office) {
        String changes =
                IntStream.range(0, 500).mapToObj(i -> "{insertion i" + i + "}").collect(Collectors.joining());
        String paragraphs = IntStream.range(0, 500)
                .mapToObj("<p>A <change-start change-id=\"i%1$d\"/>b<change-end change-id=\"i%1$d\"/></p>"::formatted)
                .collect(Collectors.joining());
        try (OpenDocument document = EditCase.document(
                        "<tracked-changes track-changes=\"false\">" + changes + "</tracked-changes>" + paragraphs)
                .open(office)) {
            Assistant assistant = document.assistant();
            for (int review = 0; review < 100; review++) {
                assertThat(assistant.call("reject", Map.of()).toString()).contains("\"changes\":0");
            }
        }
    }
}
