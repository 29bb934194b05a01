package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.text.XBookmarksSupplier;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.util.XRefreshable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.deckle.laws.Export;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.tools.builtin.KeptLabels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Numbered captions, and the cross-references to them. */
@ExtendWith(SharedOffice.class)
class CaptionsIT {
    private static final String NOTE = KeptLabels.NOTE.inEnglish();
    private static final String CAPTION =
            "<text:p>Table <text:sequence text:ref-name=\"refTable%d\" text:name=\"Table\""
                    + " text:formula=\"ooow:Table+1\" style:num-format=\"1\">%d</text:sequence>: %s</text:p>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text               | true
            category-and-value | true
            page               | true
            direction          | true
            value              | false
            caption            | false
            """)
    void aLabelStaysExactlyWhenTypingOverItWouldBreakAReference(String shows, boolean needed, Office office) {
        OpenDocument typed =
                FlatOdt.of(reference(shows) + CAPTION.formatted(1, 1, "Prices")).open(office);
        typed.find("Table").setString("Taulukko");
        assertThat(bookmarks(asDocx(office, typed)).isEmpty()).isEqualTo(needed);

        OpenDocument document = referring(shows).open(office);
        JsonNode result = rewrite(document, false, CaptionsIT::inFinnish);

        assertThat(result.path("notes").toString().contains(NOTE)).isEqualTo(needed);
        assertThat(document.text()).contains("Taulukko 1: Sizes", (needed ? "Table" : "Taulukko") + " 2: Hinnat");
        assertThat(bookmarks(asDocx(office, document))).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theReferenceStillShowsTheLabel(boolean tracked, Office office) {
        OpenDocument document = referring("category-and-value").open(office);

        rewrite(document, tracked, CaptionsIT::inFinnish);

        assertThat(settled(document)).startsWith("See Table 2.");
    }

    @Test
    void aChangeOfTheLabelAloneIsRefused(Office office) {
        OpenDocument document = FlatOdt.of(reference("text") + CAPTION.formatted(1, 1, "Prices"))
                .open(office);
        Export before = Export.of(document);

        JsonNode result = rewrite(document, false, markdown -> markdown.replaceAll("(?m)^Table", "Tab."));

        assertThat(result.path("code").asText()).as("%s", result).isEqualTo("unsupported");
        Export.of(document).assertSameAs(before);
    }

    @Test
    void theLabelMayGoBehindTheNumber(Office office) {
        OpenDocument document = referring("category-and-value").open(office);

        rewrite(document, false, markdown -> markdown.replaceAll("(?m)^Table (<[^>]*>):", "$1. Table:"));

        assertThat(settled(document)).startsWith("See 2. Table.").contains("2. Table: Prices");
    }

    @Test
    void theCureThatTheNoteNamesWorks(Office office) {
        OpenDocument docx = asDocx(office, referring("category-and-value").open(office));

        assertThat(rewrite(docx, false, CaptionsIT::inFinnish).path("notes")).isEmpty();

        assertThat(settled(asDocx(office, docx))).startsWith("See Taulukko 2.");
    }

    @Test
    void aJobKeepsTheLabelAndSaysSo(Office office) {
        OpenDocument document = FlatOdt.of(reference("text") + CAPTION.formatted(1, 1, "Prices"))
                .open(office);
        document.select(document.find("Table"));
        try (var server = new ScriptedServer()) {
            server.script(say("Taulukko"));

            JsonNode result = document.assistant()
                    .with(Map.of("url", server.url(), "model", "scripted"))
                    .call("translate", Map.of("language", "Finnish", "scope", "selection"));

            assertThat(result.path("status").asText()).as("%s", result).isEqualTo("unchanged");
            assertThat(result.path("notes").toString()).containsOnlyOnce(NOTE);
        }
    }

    @Test
    void theReferenceFollowsACaptionThatMoves(Office office) {
        OpenDocument document = referring("text").open(office);

        rewrite(document, false, markdown -> secondCaptionFirst(markdown, "Table"));

        assertThat(settled(document)).startsWith("Table 1: Prices\nSee Table 1: Prices.");
    }

    @ParameterizedTest
    @CsvSource({"true,Table", "false,Taulukko"})
    void aMoveThatWouldBreakTheReferenceIsRefused(boolean tracked, String label, Office office) {
        OpenDocument document = referring("text").open(office);
        settled(document);
        Export before = Export.of(document);

        JsonNode result = rewrite(document, tracked, markdown -> secondCaptionFirst(markdown, label));

        assertThat(result.path("code").asText()).as("%s", result).isEqualTo("unsupported");
        Export.of(document).assertSameAs(before);
    }

    @Test
    void aCaptionThatNothingRefersToMovesTracked(Office office) {
        OpenDocument document = FlatOdt.of(referring("text").body().replaceFirst("refTable1", "refTable0"))
                .open(office);

        rewrite(document, true, markdown -> secondCaptionFirst(markdown, "Table"));

        assertThat(settled(document)).startsWith("Table 1: Prices\nSee Table 2: Sizes.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNoteInACaptionMovesOnlyIfNothingRefersToIt(boolean referredTo, Office office) {
        String note =
                "<text:note text:id=\"ftn1\" text:note-class=\"footnote\"><text:note-citation>1</text:note-citation>"
                        + "<text:note-body><text:p>Net.</text:p></text:note-body></text:note>";
        String reference =
                "<text:note-ref text:note-class=\"footnote\" text:reference-format=\"text\" text:ref-name=\"ftn1\">1</text:note-ref>";
        OpenDocument document = FlatOdt.of(referring("text")
                        .body()
                        .replace("Prices", "Prices" + note)
                        .replace("End.", referredTo ? "End " + reference : "End."))
                .open(office);

        JsonNode result = rewrite(document, false, markdown -> secondCaptionFirst(markdown, "Table"));

        assertThat(result.path("code").asText()).as("%s", result).isEqualTo(referredTo ? "unsupported" : "");
    }

    private static String secondCaptionFirst(String markdown, String label) {
        List<String> blocks = new ArrayList<>(List.of(markdown.strip().split("\n\n")));
        blocks.add(0, blocks.remove(3).replace("Table", label));
        return String.join("\n\n", blocks);
    }

    private static FlatOdt referring(String shows) {
        return FlatOdt.of(reference(shows) + CAPTION.formatted(0, 1, "Sizes") + "<text:p>Between.</text:p>"
                + CAPTION.formatted(1, 2, "Prices") + "<text:p>End.</text:p>");
    }

    private static String reference(String shows) {
        return "<text:p>See <text:sequence-ref text:reference-format=\"%s\" text:ref-name=\"refTable1\">there</text:sequence-ref>.</text:p>"
                .formatted(shows);
    }

    private static String inFinnish(String markdown) {
        return markdown.replaceAll("(?m)^Table", "Taulukko").replaceAll("(?m)Prices$", "Hinnat");
    }

    private static JsonNode rewrite(OpenDocument document, boolean tracked, UnaryOperator<String> change) {
        var assistant = document.assistant().with(Map.of("track_changes", tracked));
        String markdown = assistant.call("get_markdown", "{}").path("markdown").asText();
        return assistant.call("apply_markdown", Map.of("target", "full", "markdown", change.apply(markdown)));
    }

    private static String settled(OpenDocument document) {
        document.assistant().call("accept", "{}");
        document.finishLayout();
        UnoRuntime.queryInterface(
                        XRefreshable.class,
                        document.as(XTextFieldsSupplier.class).getTextFields())
                .refresh();
        return document.text();
    }

    private static OpenDocument asDocx(Office office, OpenDocument document) {
        Path saved = office.scratchFile("saved.docx");
        document.export(saved, "MS Word 2007 XML");
        return office.open(saved);
    }

    private static List<String> bookmarks(OpenDocument document) {
        return List.of(document.as(XBookmarksSupplier.class).getBookmarks().getElementNames());
    }
}
