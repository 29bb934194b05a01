package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.finish;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SampleCv;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Translate and rewrite in the installed extension, driven through the macro service. */
@ExtendWith(SharedOffice.class)
class CommandsIT {
    private static final String INTERESTS = "I make paper by hand, swim in cold rivers and play the trumpet badly.";
    private static final String INTERESSEN = "Ich schöpfe Papier und spiele schlecht Trompete.";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private OpenDocument cv;
    private String original;

    @BeforeEach
    void open(Office office) {
        cv = office.open(SampleCv.FILE);
        original = SampleCv.markdown(cv);
    }

    @Test
    void translatesTheCursorsSectionAsOneUndoStep() throws Exception {
        cv.select(cv.find("trumpet").getStart());
        server.script(say("<thi", "nk>hmm</think>## Interessen\n\n" + INTERESSEN));

        JsonNode result = run("translate", Map.of("language", "German"));

        assertThat(result.path("status").asText()).as(result.toString()).isEqualTo("ok");
        assertThat(server.lastRequest().lastContent()).isEqualTo("## Interests\n\n" + INTERESTS);
        assertThat(SampleCv.markdown(cv))
                .isEqualTo(original.replace("Interests", "Interessen").replace(INTERESTS, INTERESSEN));
        cv.undoManager().undo();
        assertThat(SampleCv.markdown(cv)).isEqualTo(original);
    }

    @Test
    void rewritesOnlyTheSelection() {
        cv.select(cv.find("swim in cold rivers "));
        server.script(say("brave icy water"));

        run("rewrite", Map.of("instruction", "Make it vivid"));

        assertThat(server.lastRequest().messages().get(0).toString()).contains("Make it vivid");
        assertThat(SampleCv.markdown(cv)).isEqualTo(original.replace("swim in cold rivers", "brave icy water"));
    }

    @Test
    void anAnswerEqualToTheTextChangesNothing() {
        server.script(computed(request -> say(request.lastContent())));

        JsonNode result = run("rewrite", Map.of("instruction", "Fix mistakes", "scope", "full"));

        assertThat(result.path("status").asText()).isEqualTo("unchanged");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void anAnswerThatWasCutOffChangesNothing() {
        server.otherwise(text("## Interessen\n\nIch").then(finish("length")));

        assertThat(translateInterests().path("code").asText()).isEqualTo("cut_off");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void typingAboveTheSectionMovesTheEditWithIt() {
        typeBeforeThenAnswer("Sam Sample");

        assertThat(translateInterests().path("status").asText()).isEqualTo("ok");
        assertThat(cv.text()).startsWith("new Sam Sample").endsWith("Interessen\n" + INTERESSEN);
    }

    @Test
    void typingInsideTheSectionIsNeverOverwritten() {
        typeBeforeThenAnswer("trumpet");

        assertThat(translateInterests().path("status").asText()).isEqualTo("error");
        assertThat(SampleCv.markdown(cv))
                .isEqualTo(original.replace("trumpet", "new trumpet").replace("Interests", "Interessen"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"```markdown\n## Interessen\n\n%s\n```", "Interessen\r\n\r\n%s\r\n"})
    void habitsOfModelsAreRepairedWithoutAskingAgain(String answer) {
        server.script(say(answer.formatted(INTERESSEN)));

        assertThat(translateInterests().path("status").asText()).isEqualTo("ok");
        assertThat(SampleCv.markdown(cv)).contains("## Interessen\n\n" + INTERESSEN);
    }

    @Test
    void aRewriteThatLeavesOutTheHeadingKeepsIt() {
        server.script(say("I make paper."));

        run("rewrite", Map.of("instruction", "Shorten", "section", "Interests"));

        assertThat(SampleCv.markdown(cv)).isEqualTo(original.replace(INTERESTS, "I make paper."));
    }

    @Test
    void aTypedNumberThatComesBackAsAListStaysText(Office office) {
        cv = FlatOdt.of("<text:p>1) Scope</text:p><text:p>3 May 2020</text:p>").open(office);
        server.script(say("1) Umfang\n\n3. Mai 2020"));

        run("translate", Map.of("language", "German"));

        assertThat(cv.text()).isEqualTo("1) Umfang\n3. Mai 2020");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "```\n```", "<think>Hallo"})
    void anEmptyAnswerChangesNothing(String answer) {
        server.otherwise(say(answer));

        assertThat(translateInterests().path("status").asText()).isEqualTo("error");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void nothingIsAskedWithoutAnInstructionOrAText(Office office) {
        assertThat(run("translate", Map.of("language", " ")).path("code").asText())
                .isEqualTo("bad_arguments");
        assertThat(run("rewrite", Map.of()).path("code").asText()).isEqualTo("bad_arguments");
        assertThat(run("proofread", Map.of("section", "Missing")).path("code").asText())
                .isEqualTo("no_section");
        cv = office.openBlank();
        assertThat(run("shorten", Map.of()).path("code").asText()).isEqualTo("empty_passage");
        cv = office.open(SampleCv.FILE, Map.of("ReadOnly", true));
        assertThat(run("shorten", Map.of()).path("code").asText()).isEqualTo("read_only");
        assertThat(server.requests()).isEmpty();
    }

    private void typeBeforeThenAnswer(String words) {
        server.script(computed(request -> {
            cv.model().getText().insertString(cv.find(words).getStart(), "new ", false);
            return say("## Interessen\n\n" + INTERESSEN);
        }));
    }

    private JsonNode translateInterests() {
        return run("translate", Map.of("language", "German", "section", "Interests"));
    }

    private JsonNode run(String command, Map<String, ?> arguments) {
        return cv.assistant()
                .with(Map.of("url", server.url(), "model", "scripted", "track_changes", false))
                .call(command, arguments);
    }
}
