package org.deckle.demo;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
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

@ExtendWith(SharedOffice.class)
class StandInIT {
    @AutoClose
    private final ScriptedServer standIn = StandIn.start();

    private OpenDocument cv;

    @BeforeEach
    void open(Office office) {
        cv = office.open(SampleCv.FILE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Translate my Summary section (and the word Summary) to Finnish",
                "Translate my section “Summary”, and its heading, to Spanish",
                "translate the summary into Spanish."
            })
    void translatesTheNamedSectionAndSaysWhatItIs(String message) {
        String before = SampleCv.markdown(cv);

        JsonNode reply = run("chat", Map.of("message", message));

        assertThat(reply.path("reply").asText()).contains("not a language model");
        assertThat(SampleCv.markdown(cv))
                .startsWith(before.substring(0, before.indexOf("## Summary")) + "## Resumen\n\nUn ingeniero legendario")
                .contains(
                        "**veinte años**", "[un libro libre](https://example.org/book)", ">tres premios nacionales</s")
                .endsWith(before.substring(before.indexOf("## Experience")));
    }

    @Test
    void answersTheTranslateCommand() {
        run("translate", Map.of("language", "Spanish", "section", "Experience"));

        assertThat(SampleCv.markdown(cv)).contains("## Experiencia", "**doce puentes**", "A legendary");
    }

    @Test
    void declinesWhatItCannotDo() {
        assertThat(run("chat", Map.of("message", "Is my Summary section good?")).toString())
                .contains("not a language model");
        assertThat(run("rewrite", Map.of("instruction", "Shorten", "section", "Summary"))
                        .toString())
                .contains("not a language model");
        assertThat(cv.isModified()).isFalse();
    }

    private JsonNode run(String command, Map<String, ?> arguments) {
        return cv.assistant()
                .with(Map.of("url", standIn.url(), "model", "stand-in", "track_changes", false))
                .call(command, arguments);
    }
}
