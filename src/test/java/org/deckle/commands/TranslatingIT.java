package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.awt.FontWeight;
import com.sun.star.beans.XPropertySet;
import com.sun.star.text.WritingMode2;
import com.sun.star.uno.UnoRuntime;
import java.util.List;
import java.util.Map;
import org.deckle.laws.Export;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a translation gets besides its words. */
@ExtendWith(SharedOffice.class)
class TranslatingIT {
    private static final String SECTION =
            "<text:h text:style-name=\"Heading_20_1\" text:outline-level=\"1\">Weather</text:h>"
                    + "<text:p text:style-name=\"Text_20_body\">It rains in <text:span text:style-name=\"B\">Berlin today</text:span>.</text:p>";
    private static final String OTHER =
            "<text:h text:style-name=\"Heading_20_1\" text:outline-level=\"1\">Other</text:h>";
    private static final String BOLD =
            "<style:style style:name=\"B\" style:family=\"text\"><style:text-properties fo:font-weight=\"bold\"/></style:style>";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStylesStayAndTheProofingLanguageBecomesGerman(boolean tracked, Office office) throws Exception {
        OpenDocument document =
                FlatOdt.of(SECTION + OTHER).withAutomaticStyles(BOLD).open(office);
        Export before = Export.of(document);
        server.script(say("# Wetter\n\nEs regnet **heute in Berlin**."));

        translate(document, "German", tracked);

        for (String word : List.of("Wetter", "regnet", "heute")) {
            assertThat(language(document, word, "CharLocale")).isEqualTo("de-DE");
        }
        assertThat(language(document, "Other", "CharLocale")).isNotEqualTo("de-DE");
        assertThat(property(document, "Wetter", "ParaStyleName")).isEqualTo("Heading 1");
        assertThat(property(document, "regnet", "ParaStyleName")).isEqualTo("Text body");
        assertThat(property(document, "heute", "CharWeight")).isEqualTo(FontWeight.BOLD);
        takeBack(document, tracked);
        Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void egyptianArabicIsAcceptedAndRunsRightToLeft(boolean tracked, Office office) throws Exception {
        OpenDocument document =
                FlatOdt.of(SECTION + OTHER).withAutomaticStyles(BOLD).open(office);
        Export before = Export.of(document);
        server.script(say("# الجو\n\nالدنيا بتمطر في **برلين النهارده**."));

        translate(document, "Egyptian Arabic", tracked);

        assertThat(property(document, "الجو", "WritingMode")).isEqualTo(WritingMode2.RL_TB);
        assertThat(property(document, "بتمطر", "WritingMode")).isEqualTo(WritingMode2.RL_TB);
        assertThat(property(document, "Other", "WritingMode")).isNotEqualTo(WritingMode2.RL_TB);
        assertThat(language(document, "بتمطر", "CharLocaleComplex")).isEqualTo("ar-EG");
        assertThat(property(document, "برلين", "CharWeightComplex")).isEqualTo(FontWeight.BOLD);
        assertThat(property(document, "الجو", "CharHeightComplex")).isEqualTo(18f);
        takeBack(document, tracked);
        Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
    }

    @Test
    void aTranslationFromArabicRunsLeftToRight(Office office) throws Exception {
        OpenDocument document = FlatOdt.of(SECTION).withAutomaticStyles(BOLD).open(office);
        server.script(
                say("# الجو\n\nالدنيا بتمطر في **برلين النهارده**."),
                say("# Weather\n\nIt rains in **Berlin today**."));
        translate(document, "Arabic", false);

        document.assistant().with(settings(false)).call("translate", Map.of("language", "English", "scope", "full"));

        assertThat(property(document, "rains", "WritingMode")).isEqualTo(WritingMode2.LR_TB);
    }

    @Test
    void shorteningItalianStaysItalian(Office office) {
        OpenDocument document = FlatOdt.of(
                        "<text:p>La riunione che avevamo previsto per domani mattina è stata spostata alla prossima settimana.</text:p>")
                .open(office);
        server.script(
                say("The meeting planned for tomorrow has been moved to next week."),
                say("La riunione di domani è spostata alla prossima settimana."));

        JsonNode result = document.assistant().with(settings(false)).call("shorten", "{}");

        assertThat(server.requests().get(0).messages().get(0).toString())
                .contains("language that the passage is written in")
                .doesNotContain("English");
        assertThat(result.path("status").asText()).isEqualTo("ok");
        assertThat(document.text()).isEqualTo("La riunione di domani è spostata alla prossima settimana.");
    }

    @Test
    void everyKindOfPlaceIsTranslated(Office office) {
        String greeting = "<text:p>Good morning</text:p>";
        OpenDocument document = FlatOdt.of(
                        "<text:p>Good morning<text:note text:note-class=\"footnote\"><text:note-body>" + greeting
                                + "</text:note-body></text:note><draw:frame text:anchor-type=\"char\" svg:width=\"4cm\"><draw:text-box>"
                                + greeting
                                + "</draw:text-box></draw:frame></text:p><table:table><table:table-column/><table:table-row><table:table-cell>"
                                + greeting
                                + "</table:table-cell></table:table-row></table:table><text:p/>")
                .withMasterPage(
                        "<style:header>" + greeting + "</style:header><style:footer>" + greeting + "</style:footer>")
                .open(office);
        server.otherwise(
                ScriptedServer.computed(request -> say(request.lastContent().replace("Good morning", "Guten Morgen"))));

        JsonNode result = document.assistant()
                .with(settings(false))
                .call("translate", Map.of("language", "German", "scope", "full"));

        assertThat(result.path("counts").path("changed").asInt())
                .as("%s", result)
                .isEqualTo(6);
        assertThat(document.flatOdt().split("Guten Morgen", -1))
                .hasSize(7)
                .noneMatch(rest -> rest.contains("Good morning"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void notesThatChangePlacesTakeTheirTranslationsAlong(boolean tracked, Office office) {
        String note =
                "<text:note text:note-class=\"footnote\"><text:note-body><text:p>%s</text:p></text:note-body></text:note>";
        OpenDocument document = FlatOdt.of("<text:p>Cats" + note.formatted("Small ones.") + " chase mice"
                        + note.formatted("Grey ones.") + ".</text:p>")
                .open(office);
        server.script(say("Mäuse[^2] fliehen vor Katzen[^1].\n\n[^1]: Kleine.\n\n[^2]: Ganz graue."));

        document.assistant().with(settings(tracked)).call("translate", Map.of("language", "German"));

        assertThat(document.assistant()
                        .call("get_markdown", "{}")
                        .path("markdown")
                        .asText())
                .isEqualTo("Mäuse[^1] fliehen vor Katzen[^2].\n\n[^1]: Ganz graue.\n\n[^2]: Kleine.");
    }

    private void translate(OpenDocument document, String language, boolean tracked) {
        JsonNode result = document.assistant()
                .with(settings(tracked))
                .call("translate", Map.of("language", language, "section", "Weather"));
        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
    }

    private Map<String, ?> settings(boolean tracked) {
        return Map.of("url", server.url(), "model", "scripted", "track_changes", tracked);
    }

    private static void takeBack(OpenDocument document, boolean tracked) throws Exception {
        if (tracked) {
            document.assistant().call("reject", "{}");
        } else {
            document.undoManager().undo();
        }
    }

    private static String language(OpenDocument document, String word, String name) throws Exception {
        var locale = (com.sun.star.lang.Locale) property(document, word, name);
        return locale.Language + "-" + locale.Country;
    }

    private static Object property(OpenDocument document, String word, String name) throws Exception {
        return UnoRuntime.queryInterface(XPropertySet.class, document.find(word))
                .getPropertyValue(name);
    }
}
