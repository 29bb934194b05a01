package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.commands.JobDesk.odt;
import static org.deckle.commands.JobDesk.swapping;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.Book;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.Translator;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a job does about answers that have the right form and the wrong content. */
@ExtendWith(SharedOffice.class)
class ContentChecksIT {
    private static final String DEPOSIT = "The deposit is 4,750 euros and is due within 14 days.";
    private static final String WRONG = "Die Kaution beträgt 475 Euro und ist binnen 14 Tagen fällig.";
    private static final String RIGHT = "Die Kaution beträgt 4.750 Euro und ist binnen 14 Tagen fällig.";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private Office office;

    @BeforeEach
    void start(Office shared) {
        office = shared;
    }

    @Test
    void onlyTheParagraphWithAChangedFigureIsAskedForAgain() {
        JobDesk desk = desk("Good morning.", DEPOSIT);
        server.script(say("Guten Morgen.\n\n" + WRONG), say(RIGHT));

        JsonNode result = desk.translate("German");

        assertThat(server.lastRequest().lastContent()).isEqualTo(DEPOSIT);
        assertThat(desk.system(1)).contains("4,750 where the translation has 475");
        assertThat(desk.document().text()).isEqualTo("Guten Morgen.\n" + RIGHT);
        assertThat(result.path("to_check")).isEmpty();
    }

    @Test
    void aFigureThatStaysWrongIsListedAndMarkedUntilItIsRejected() {
        OpenDocument document = odt(office, "Good morning.", DEPOSIT);
        Export before = Export.of(document);
        JobDesk desk = JobDesk.of(document, server, true);
        server.otherwise(swapping("Good morning", "Guten Morgen", DEPOSIT, WRONG));

        JsonNode row = desk.translate("German").path("to_check").get(0);

        assertThat(row.path("code").asText()).isEqualTo("wrong_figures");
        assertThat(desk.assistant()
                        .call("get_markdown", Map.of("start", row.get("start"), "end", row.get("end")))
                        .path("markdown")
                        .asText())
                .isEqualTo(WRONG);
        assertThat(document.flatOdt())
                .containsOnlyOnce("To check: The original has 4,750 where the translation has 475.");
        desk.call("reject");
        Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
    }

    @Test
    void addressesStayAndParagraphsWithoutWordsAreNotSent() {
        JobDesk desk = desk("Write to sales@example.org for the list.", "1,200.50", "https://example.org/price-list");
        server.script(say("Schreiben Sie für die Liste an vertrieb@example.org."));

        JsonNode result = desk.translate("German");

        assertThat(server.requests())
                .extracting(it -> it.lastContent())
                .containsExactly("Write to sales@example.org for the list.");
        assertThat(desk.document().text())
                .isEqualTo(
                        "Schreiben Sie für die Liste an sales@example.org.\n1,200.50\nhttps://example.org/price-list");
        assertThat(result.path("status").asText()).isEqualTo("ok");
    }

    @Test
    void aParagraphThatComesBackUntranslatedIsListedUnlessItIsANameOrInThatLanguage() {
        JobDesk desk = desk(
                "The garden opens at nine.",
                "Dogs must be kept on a lead at all times.",
                "Royal Botanic Gardens",
                "Hunde sind im ganzen Garten an der Leine zu führen.");
        server.otherwise(swapping("The garden opens at nine", "Der Garten öffnet um neun"));

        JsonNode doubts = desk.translate("German").path("to_check");

        assertThat(doubts.findValuesAsText("text")).containsExactly("Dogs must be kept on a lead at all times.");
        assertThat(doubts.findValuesAsText("code")).containsExactly("untranslated");
        assertThat(((com.sun.star.lang.Locale) Uno.get(desk.document().find("Dogs"), "CharLocale")).Language)
                .isEqualTo("en");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "German|The garden is open from the early morning onwards. You have to keep your dog on a lead at all times.|wrong_language",
                "German|Der Garten öffnet jeden Tag schon früh am Morgen für alle Besucherinnen und Besucher. Dogs must stay on a lead.|untranslated",
                "Japanese|花园每天清晨开放。犬只必须始终系上牵引绳。|wrong_language"
            })
    void aTranslationThatIsNotAllInTheLanguageIsListed(String language, String answer, String code) {
        JobDesk desk = desk("The garden opens early in the morning. Dogs must stay on a lead.");
        server.otherwise(say(answer));

        assertThat(desk.translate(language).path("to_check").findValuesAsText("code"))
                .containsExactly(code);
    }

    @Test
    void aRemarkStaysOut() {
        JobDesk desk = desk("The workshop stays closed until Monday for stocktaking.");
        server.otherwise(
                say(
                        "Die Werkstatt bleibt wegen der Inventur bis Montag geschlossen.\nNote: I translated \"stocktaking\" freely."));

        assertThat(desk.translate("German").path("code").asText()).isEqualTo("not_the_passage");
        assertThat(desk.document().isModified()).isFalse();
    }

    @Test
    void goodAnswersOfAnotherShapeAreTaken() {
        JobDesk desk = desk(
                "3<text:span text:style-name=\"Up\">rd</text:span> floor",
                "<text:list text:style-name=\"Dots\"><text:list-item><text:p>May 4: spring fair</text:p></text:list-item></text:list>",
                "We remain, dear Sir, with the assurance of our highest consideration, your most obedient servants.");
        server.script(say("3. Stock\n\n- 4. Mai: Frühlingsmarkt\n\nHochachtungsvoll"));

        JsonNode result = desk.translate("German");

        assertThat(result.path("status").asText() + result.path("to_check"))
                .as("%s", result)
                .isEqualTo("ok[]");
        assertThat(desk.markdown()).isEqualTo("3\\. Stock\n\n- 4\\. Mai: Frühlingsmarkt\n\nHochachtungsvoll");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "proofread|Pay 1.500 euros within 30 days.|wrong_figures",
                "proofread|Pay 1,500 euros within thirty days.|wrong_figures",
                "proofread|Pay 1,500 euros within 30 days.|",
                "shorten|Pay within 60 days.|wrong_figures",
                "shorten|Pay within sixty days.|wrong_figures",
                "shorten|Pay within thirty days.|",
                "rewrite|Kindly pay 1,500 euros within 30 days, plus 5% interest.|wrong_figures",
                "rewrite|OK|not_the_passage"
            })
    void otherCommandsKeepTheirHandsOffFigures(String command, String answer, String code) {
        String old = "Pay 1,500 euros withn 30 days.";
        JobDesk desk = desk(old);
        server.otherwise(say(answer));

        JsonNode result = desk.assistant()
                .call(command, command.equals("rewrite") ? Map.of("instruction", "Be polite") : Map.of());

        assertThat(result.path("code").asText(null)).isEqualTo(code);
        assertThat(desk.document().text()).isEqualTo(code == null ? answer : old);
    }

    @Test
    void aLongJobSettlesItsTermsOnceAndSendsThemWithEachPart() throws Exception {
        JobDesk desk = JobDesk.of(Book.of(8).open(office), server, false);
        server.script(say("zebrafish = zebrafisk\nlinen = hør"), Translator.step(), ScriptedServer.status(401, "{}"));
        server.otherwise(Translator.step());
        Path saved = office.scratchFile("terms.csv");

        desk.translate("Danish");
        JsonNode resumed = desk.translate("Danish", "save_terms", saved);

        assertThat(server.requests())
                .filteredOn(it -> it.lastContent().contains("(as in: "))
                .hasSize(1);
        assertThat(IntStream.range(1, server.requests().size()).mapToObj(desk::system))
                .hasSize(9)
                .allMatch(system -> system.contains("linen → hør"));
        assertThat(resumed.path("terms").findValuesAsText("term")).contains("linen");
        assertThat(resumed.path("to_check")).isEmpty();
        assertThat(Files.readString(saved)).contains("linen,hør");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "translategemma:12b|You are a professional English (en) to German (de) translator.|into German:~~~",
                "hf.co/tencent/Hy-MT2-7B-GGUF|Reference the following translations:~rent translates to Miete~~Translate the following text into German.|explanation:~~"
            })
    void aModelForTranslatingGetsItsOwnPromptAndOneParagraph(String model, String start, String end) throws Exception {
        OpenDocument document = odt(office, "The tenant pays the rent every month.", "The landlord repairs the roof.");
        Assistant assistant = document.assistant()
                .with(Map.of(
                        "url", server.url(), "model", model, "track_changes", false, "instructions", "Be formal."));
        Path glossary = Files.writeString(office.scratchFile("terms.csv"), "rent,Miete");
        server.script(say("Der Mieter zahlt jeden Monat die Miete."), say("Der Vermieter repariert das Dach."));

        JsonNode result = assistant.call("translate", Map.of("language", "German", "glossary", glossary.toString()));

        assertThat(server.requests())
                .hasSize(2)
                .allMatch(request -> request.roles().equals(List.of("user")));
        assertThat(server.requests().get(0).lastContent().replace('\n', '~'))
                .startsWith(start)
                .endsWith(end + "The tenant pays the rent every month.");
        assertThat(document.text())
                .isEqualTo("Der Mieter zahlt jeden Monat die Miete.\nDer Vermieter repariert das Dach.");
        assertThat(result.path("notes").toString()).contains("no standing instructions");
        assertThat(assistant.call("shorten", Map.of()).path("code").asText()).isEqualTo("translates_only");
    }

    private JobDesk desk(String... blocks) {
        return JobDesk.of(odt(office, blocks), server, false);
    }
}
