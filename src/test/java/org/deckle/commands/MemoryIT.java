package org.deckle.commands;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.commands.JobDesk.odt;
import static org.deckle.commands.JobDesk.swapping;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.deckle.testing.Assistant;
import org.deckle.testing.Book;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.Translator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The translation memory, from one month to the next. */
@ExtendWith(SharedOffice.class)
class MemoryIT {
    private static final String NOTE =
            "<text:note text:note-class=\"footnote\"><text:note-body><text:p>Not on Sundays.</text:p></text:note-body></text:note>";
    private static final String OPENS =
            "The shop opens <text:span text:style-name=\"Red\">early</text:span>" + NOTE + ".";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private Office office;

    @BeforeEach
    void start(Office shared) {
        office = shared;
    }

    @Test
    void afterOneWordOfABookChangesOneRequestIsSentWithTheOldTranslation() {
        Path memory = office.scratchFile("book.tmx");
        server.otherwise(Translator.step());
        desk(Book.of(4).open(office)).translate("Danish", "memory", memory);
        int earlier = server.requests().size();
        JobDesk changed = desk(Book.of(4).open(office));
        changed.document().find(Book.RARE_WORD).setString("goldfish");
        String source = changed.markdown();

        JsonNode counts = changed.translate("Danish", "memory", memory).path("counts");

        assertThat(server.requests()).hasSize(earlier + 1);
        assertThat(server.lastRequest().lastContent()).contains("goldfish").doesNotContain("\n");
        assertThat(changed.system(earlier)).contains("<source>", "zebrafishø");
        assertThat(counts.path("remembered").asInt()).isPositive();
        assertThat(changed.markdown()).isEqualTo(Translator.translate(source));
    }

    @Test
    void correctionsLastThoughTheCopyGainedAParagraph() throws Exception {
        Path memory = office.scratchFile("shop.tmx");
        Path source = office.scratchFile("shop.odt");
        odt(office, OPENS, "We bake bread.", "Come again.").export(source, "writer8");
        server.otherwise(swapping(
                "The shop opens",
                "Der Laden öffnet",
                "early",
                "früh",
                "Not on Sundays",
                "Nicht sonntags",
                "We bake",
                "Wir backen",
                "bread",
                "Brot",
                "cakes",
                "Kuchen",
                "Come again",
                "Bis bald"));
        JobDesk copy = desk(office.open(source));
        copy.translate("German", "memory", memory);
        copy.document().find("Der Laden").setString("Das Geschäft");
        copy.assistant().call("apply_markdown", Map.of("target", "end", "markdown", "Übersetzt von der Bäckerei."));

        JsonNode learned = copy.assistant()
                .call("learn", Map.of("source", source.toString(), "language", "German", "memory", memory.toString()));
        JobDesk next = desk(odt(office, OPENS, "We bake cakes.", "Come again."));
        JsonNode result = next.translate("German", "memory", memory);

        assertThat(learned.path("counts").toString())
                .as("%s", learned)
                .isEqualTo("{\"corrected\":1,\"confirmed\":3,\"left\":1}");
        assertThat(next.markdown())
                .isEqualTo(
                        "Das Geschäft öffnet <s1>früh</s1>[^1].\n\nWir backen Kuchen.\n\nBis bald.\n\n[^1]: Nicht sonntags.");
        assertThat(result.path("counts").path("remembered").asInt()).isEqualTo(3);
        assertThat(Files.readString(memory)).doesNotContain("Der Laden");
    }

    @Test
    void otherToolsUnitsAreUsedAndKeptCharacterForCharacter() throws Exception {
        String units = """
                <?xml version="1.0" encoding="UTF-16"?>
                <!DOCTYPE tmx SYSTEM "tmx11.dtd">
                <tmx version="1.1"><header creationtool="OmegaT" segtype="sentence" srclang="EN-US"/><body>
                <!-- Default translations -->
                <tu><tuv lang="EN-US"><seg>We &lt;f0&gt;bake&lt;/f0&gt; bread.</seg></tuv><tuv lang="DE" changeid="ann"><seg>Wir backen Brot.</seg></tuv></tu>
                <tu tuid='7'><note>Keep</note><tuv xml:lang="de-de"><seg><bpt i="1">&lt;run1></bpt>Bis bald.<ept i="1">&lt;/run1></ept></seg></tuv>
                  <tuv xml:lang="en"><seg><ph x="1">&lt;x/></ph><hi>Come</hi> again.</seg></tuv><tuv xml:lang="fr"><seg>À bientôt.</seg></tuv></tu>
                <tu><tuv xml:lang="en"><seg>Good day.</seg></tuv><tuv xml:lang="de-CH"><seg>Grüezi.</seg></tuv><x-odd/></tu>
                """;
        Path memory = Files.writeString(office.scratchFile("theirs.tmx"), units + "</body></tmx>", UTF_16);
        JobDesk desk = desk(odt(
                office,
                "We bake bread. Come again.",
                "<text:span text:style-name=\"B\">Come again.</text:span>",
                "Good day."));
        server.script(say("Guten Tag."));

        desk.translate("German", "memory", memory);

        assertThat(desk.markdown()).isEqualTo("Wir backen Brot. Bis bald.\n\n**Bis bald.**\n\nGuten Tag.");
        assertThat(desk.system(0)).contains("Grüezi");
        assertThat(Files.readString(memory, UTF_16)).startsWith(units).contains("<seg>Guten Tag.</seg>");
    }

    @Test
    void aDoubtfulTranslationIsNeitherRememberedNorLearned() throws Exception {
        Path memory = office.scratchFile("doubt.tmx");
        server.otherwise(swapping("Pay 30", "Zahle 60", "Thanks", "Danke"));

        Path source = office.scratchFile("doubt.odt");
        odt(office, "Pay 30.", "Thanks.").export(source, "writer8");
        JobDesk copy = desk(office.open(source));

        copy.translate("German", "memory", memory);
        JsonNode learned = copy.assistant()
                .call("learn", Map.of("source", source.toString(), "language", "German", "memory", memory.toString()));

        assertThat(Files.readString(memory)).contains("Danke").doesNotContain("Zahle");
        assertThat(learned.path("left").findValuesAsText("text")).containsExactly("Zahle 60.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tenant,Mieter",
                "<html><body/></html>",
                "<tmx><body><tu>",
                "<!DOCTYPE tmx [<!ENTITY e 'x'>]><tmx><body>&e;</body></tmx>"
            })
    void aFileThatIsNoMemoryIsRefusedAndLeftAlone(String content) throws Exception {
        Path memory = Files.writeString(office.scratchFile("bad.tmx"), content);

        JsonNode result = desk(odt(office, "Thanks.")).translate("German", "memory", memory);

        assertThat(result.path("code").asText()).isEqualTo("bad_memory");
        assertThat(server.requests()).isEmpty();
        assertThat(memory).hasContent(content);
    }

    @Test
    void aBilingualTableHasEachParagraphBesideItsTranslation() {
        Path source = office.scratchFile("source.docx");
        odt(
                        office,
                        "Terms &amp; &lt;fees&gt;",
                        "Pay 30 euros.",
                        "This paragraph, which is rather long, was left out of the translation.",
                        "Room 12")
                .export(source, "MS Word 2007 XML");
        Path table = office.scratchFile("table.odt");
        Map<String, String> arguments = Map.of("source", source.toString(), "output", table.toString());
        Assistant assistant =
                odt(office, "Bedingungen", "Zahle 60 Euro.", "Raum 12").assistant();

        JsonNode result = assistant.call("bilingual", arguments);

        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
        assertThat(desk(office.open(table)).markdown().lines().skip(2))
                .containsExactly(
                        "| 1 | Terms & \\<fees> | Bedingungen |  |",
                        "| 2 | Pay 30 euros. | Zahle 60 Euro. | The original has 30 where the translation has 60. |",
                        "| 3 | This paragraph, which is rather long, was left out of the translation. |  | No counterpart was found. |",
                        "| 4 | Room 12 | Raum 12 |  |");
        assertThat(assistant.call("bilingual", arguments).path("message").asText())
                .contains("it exists");
    }

    private JobDesk desk(OpenDocument document) {
        return JobDesk.of(document, server, false);
    }
}
