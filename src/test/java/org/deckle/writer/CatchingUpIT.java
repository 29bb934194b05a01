package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.text.ControlCharacter;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.testing.Assistant;
import org.deckle.testing.Book;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.StoryReader;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An index that has caught up with edits must equal one that is read afresh. */
@ExtendWith(SharedOffice.class)
class CatchingUpIT {
    private static final List<String> PLACES = List.of("Chapter 2", Book.RARE_WORD, "See ");

    /** Sections. A shorter book is simply read whole after each edit of the user's. */
    private static final int LONG_ENOUGH = 18;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterAnyMixOfTypingAndOtherChanges(boolean recording, Office office) throws Exception {
        OpenDocument book = Book.of(LONG_ENOUGH).open(office);
        book.setRecording(recording);
        Assistant kept = book.assistant();
        var random = new Random(3);
        texts(kept);
        for (int round = 0; round < 25; round++) {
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
            assertThat(texts(kept)).as("round %d", round).isEqualTo(textsOfACopy(book, office));
        }
    }

    @Test
    void aChangeElsewhereIsFoundBesideTypingWithoutReadingTheRest(Office office) {
        OpenDocument book = Book.of(LONG_ENOUGH).open(office);
        Document kept = WriterDocument.of(office.context(), book.model());
        XText body = book.model().getText();
        Snapshot first = kept.snapshot();
        XTextRange item = book.find(first.paragraphs().get(7).text()).getEnd();
        XTextRange cell = book.find(
                        first.paragraphAt(first.tables().get(0).range().start()).text())
                .getEnd();
        List<Runnable> changes = List.of(
                () -> body.insertControlCharacter(item, ControlCharacter.PARAGRAPH_BREAK, false),
                () -> cell.getText().insertControlCharacter(cell, ControlCharacter.PARAGRAPH_BREAK, false),
                () -> Uno.set(book.find(Book.title(9)), "ParaStyleName", "Heading 3"),
                () -> Uno.set(book.find("Chapter 12"), "CharHidden", true),
                () -> body.insertControlCharacter(body.getEnd(), ControlCharacter.PARAGRAPH_BREAK, false),
                () -> IntStream.range(0, 9).forEach(step -> Uno.run(book.undoManager()::undo)));
        for (Runnable change : changes) {
            change.run();
            body.insertString(book.find("Chapter 4").getEnd(), " typed", false);

            Snapshot now = kept.snapshot();
            var identities = new Identities();
            assertThat(described(now))
                    .isEqualTo(described(
                            new OffsetService(StoryReader.read(book.model(), identities), identities).snapshot()));
            assertThat(now.paragraphs().get(2).content())
                    .as("change %d", changes.indexOf(change))
                    .isSameAs(first.paragraphs().get(2).content());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterTwoConversationsEditAndTheUserUndoesAndRedoes(boolean tracked, Office office) {
        OpenDocument book = Book.of(LONG_ENOUGH).open(office);
        List<Assistant> both = List.of(book.assistant(), book.assistant());
        List<UnaryOperator<String>> edits = List.of(
                text -> text.replaceFirst("\n\nThe ", "\n\nA new paragraph.\n\nThe "),
                text -> text.replaceFirst("\n\nThe [^\n]*", ""),
                text -> text.replaceFirst("\n2\\. ", "\n2. a new item\n3. "),
                text -> text.replaceFirst("\n\nThe ", "\n\n## A new heading\n\nThe "),
                text -> text.stripTrailing() + "\n| one | two | three |",
                text -> text.replaceFirst("\\. The ", ".\n\nThe "));
        for (int i = 0; i < edits.size(); i++) {
            Assistant writer = both.get(i % 2).with(Map.of("track_changes", tracked, "result_budget", 0));
            String title = Book.title(i + 1);
            String old = writer.call("get_markdown", Map.of("section", title))
                    .path("markdown")
                    .asText();
            String changed = edits.get(i).apply(old);
            assertThat(changed).isNotEqualTo(old);
            JsonNode result = writer.call("apply_markdown", Map.of("section", title, "markdown", changed));

            assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
            assertThat(texts(both.get(1 - i % 2))).as("edit %d", i).isEqualTo(textsOfACopy(book, office));
            if (i % 3 == 2) {
                Uno.run(book.undoManager()::undo);
                assertThat(texts(writer)).as("undo %d", i).isEqualTo(textsOfACopy(book, office));
                Uno.run(book.undoManager()::redo);
                assertThat(texts(writer)).as("redo %d", i).isEqualTo(textsOfACopy(book, office));
            }
        }
    }

    @Test
    void conversationsShareTheIndexButEachKeepsWhatItWasHanded(Office office) {
        OpenDocument book = Book.of(1).open(office);
        Document one = WriterDocument.of(office.context(), book.model());
        Document other = WriterDocument.of(office.context(), book.model());
        Snapshot handed = one.snapshot();
        assertThat(other.snapshot()).isSameAs(handed);

        book.model().getText().insertString(book.find("Chapter").getEnd(), " typed", false);

        assertThat(other.snapshot()).isNotSameAs(handed);
        assertThat(one.written()).isSameAs(handed);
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

    /** Keys differ between readings. */
    private static List<String> described(Snapshot snapshot) {
        return snapshot.paragraphs().stream()
                .map(it -> it.start() + " " + it.flow() + " " + it.text() + it.role()
                        + it.content().placement())
                .toList();
    }

    /** A new conversation would share the index, but a copy has its own. */
    private static List<String> textsOfACopy(OpenDocument book, Office office) {
        try (OpenDocument copy = office.openFlat(book.flatOdt())) {
            return texts(copy.assistant());
        }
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
