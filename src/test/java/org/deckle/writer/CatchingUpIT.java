package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.star.text.ControlCharacter;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.testing.Assistant;
import org.deckle.testing.Book;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An index that has caught up with the user must equal one that is read afresh. */
@ExtendWith(SharedOffice.class)
class CatchingUpIT {
    private static final List<String> PLACES = List.of("Chapter 2", Book.RARE_WORD, "See ");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterAnyMixOfTypingAndOtherChanges(boolean recording, Office office) throws Exception {
        OpenDocument book = Book.of(5).open(office);
        book.setRecording(recording);
        Assistant kept = book.assistant();
        var random = new Random(3);
        for (int round = 0; round < 25; round++) {
            texts(kept);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                XTextRange place = book.find(PLACES.get(random.nextInt(PLACES.size())));
                XTextCursor next = place.getText().createTextCursorByRange(place.getEnd());
                switch (random.nextInt(8)) {
                    case 0 -> place.getText().insertControlCharacter(next, ControlCharacter.PARAGRAPH_BREAK, false);
                    case 1 -> over(next).setString("");
                    case 2 -> Uno.set(over(next), "CharHidden", true);
                    case 3 -> Uno.set(next, "ParaStyleName", "Heading " + (1 + random.nextInt(3)));
                    default -> place.getText().insertString(next, " new" + round, false);
                }
            }
            assertThat(texts(kept)).as("round %d", round).isEqualTo(texts(book.assistant()));
        }
    }

    @Test
    void aLongDocumentThatIsProtectedWithoutAnUndoStepIsNotWritten(Office office) {
        OpenDocument book = FlatOdt.of(
                        "<table:table><table:table-column/><table:table-row><table:table-cell><text:p>Fee</text:p></table:table-cell></table:table-row></table:table>"
                                + "<text:p>Line</text:p>".repeat(1100))
                .open(office);
        Assistant assistant = book.assistant();
        assistant.call("find_text", Map.of("search", "Fee"));
        Uno.set(Uno.get(book.find("Fee"), "Cell"), "IsProtected", true);

        assertThat(assistant
                        .call("apply_markdown", Map.of("search", "Fee", "markdown", "Cost"))
                        .path("code")
                        .asText())
                .isEqualTo("protected");
    }

    @Test
    void aReadingInSlicesTakesInWhatIsTypedBetweenThem(Office office) {
        OpenDocument book = Book.of(1).open(office);
        Document sliced = WriterDocument.of(office.context(), book.model());
        int slices = 0;
        while (!sliced.readOn(() -> false)) {
            if (++slices == 6) {
                book.model().getText().insertString(book.find("Chapter").getEnd(), " typed", false);
            }
        }

        assertThat(slices).isGreaterThan(10);
        assertThat(sliced.snapshot().paragraphs().get(0).text()).isEqualTo("Chapter typed 1 heading");
    }

    private static XTextCursor over(XTextCursor cursor) {
        cursor.goRight((short) 1, true);
        return cursor;
    }

    /** Ids differ between conversations. */
    private static List<String> texts(Assistant assistant) {
        return Stream.of("outline", "full")
                .map(scope -> assistant.with(Map.of("result_budget", 0)).call("get_markdown", Map.of("scope", scope)))
                .map(read -> read.path("document_length")
                        + read.path("markdown").asText().replaceAll("(?<=</?[so]|\\[\\^)\\d+", ""))
                .toList();
    }
}
