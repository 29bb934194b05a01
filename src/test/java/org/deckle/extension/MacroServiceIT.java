package org.deckle.extension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.star.beans.NamedValue;
import com.sun.star.script.XLibraryContainer;
import com.sun.star.script.provider.XScript;
import com.sun.star.script.provider.theMasterScriptProviderFactory;
import java.util.Map;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(SharedOffice.class)
class MacroServiceIT {
    private static final Map<String, String> TUBA = Map.of("target", "search", "search", "trumpet", "markdown", "tuba");

    private final ScriptedServer server = new ScriptedServer();
    private final Map<String, ?> settings = Map.of("url", server.url(), "model", "scripted", "track_changes", false);
    private OpenDocument cv;

    @BeforeEach
    void open(Office office) {
        cv = office.openSampleCv();
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void aBasicMacroChats(Office office) throws Exception {
        server.script(call("apply_markdown", TUBA), say("Done."));
        office.service("com.sun.star.script.ApplicationScriptLibraryContainer", XLibraryContainer.class)
                .createLibrary("DeckleTest")
                .insertByName("Module", """
                        Function Ask(document, settings As String) As String
                          Dim values(4) As New com.sun.star.beans.NamedValue
                          values(0).Name = "Document" : values(0).Value = document
                          values(1).Name = "Command" : values(1).Value = "chat"
                          values(2).Name = "Arguments" : values(2).Value = "{""message"": ""Make it a tuba""}"
                          values(3).Name = "Settings" : values(3).Value = settings
                          Ask = CreateUnoService("org.deckle.Assistant").execute(values())
                        End Function
                        """);
        XScript script = theMasterScriptProviderFactory
                .get(office.context())
                .createScriptProvider("")
                .getScript("vnd.sun.star.script:DeckleTest.Module.Ask?language=Basic&location=application");
        var json = new ObjectMapper();

        Object[] arguments = {cv.model(), json.writeValueAsString(settings)};
        JsonNode result = json.readTree((String) script.invoke(arguments, new short[1][], new Object[1][]));

        assertThat(result.toString())
                .asString()
                .startsWith("{\"status\":\"ok\",\"reply\":\"Done.\",\"rounds\":2,\"edits\":1,\"tokens\":")
                .endsWith(",\"citations\":[],\"notes\":[]}");
        assertThat(cv.text()).contains("play the tuba badly");
    }

    @Test
    void settingsAndHistoryStayWithTheirInstance() {
        server.script(say("One."), say("Two."));
        Assistant assistant = cv.assistant();
        assistant.with(settings).call("chat", Map.of("message", "First"));
        assistant.with(Map.of("model", "another")).call("chat", Map.of("message", "Second"));

        assertThat(server.lastRequest().body().get("model").asText()).isEqualTo("another");
        assertThat(server.lastRequest().roles()).containsExactly("system", "user", "assistant", "user");
        assertRefused(cv.assistant().call("chat", Map.of("message", "Third")), "not_configured", "Settings");
    }

    @Test
    void eachCallIsOneUndoStep() throws Exception {
        Assistant assistant = cv.assistant().with(settings);
        assistant.call("apply_markdown", TUBA);
        assistant.call("apply_markdown", Map.of("search", "badly", "markdown", "well"));

        cv.undoManager().undo();
        assertThat(cv.text()).endsWith("play the tuba badly.");
    }

    @Test
    void editsAreTrackedAsDeckleUnlessSetOtherwise() {
        String before = cv.text();
        Assistant assistant = cv.assistant();
        assistant.call("apply_markdown", TUBA);
        assertThat(cv.flatOdt()).contains("<dc:creator>Deckle</dc:creator>");
        assertThat(assistant.call("reject", "").get("status").asText()).isEqualTo("ok");
        assertThat(cv.text()).isEqualTo(before);

        assistant.call("apply_markdown", TUBA);
        assistant.call("accept", "{}");
        assertThat(cv.text()).isEqualTo(before.replace("trumpet", "tuba"));
    }

    @Test
    void translateAndRewriteTakeANamedSection() {
        server.script(
                say("## Harrastukset\n\nTeen paperia käsin ja soitan trumpettia huonosti."),
                say("## Harrastukset\n\nTeen paperia ja soitan."));
        Assistant assistant = cv.assistant().with(settings);

        assistant.call("translate", Map.of("language", "Finnish", "scope", "section", "section", "Interests"));
        assertThat(cv.text()).endsWith("\nHarrastukset\nTeen paperia käsin ja soitan trumpettia huonosti.");
        JsonNode result = assistant.call("rewrite", Map.of("instruction", "Shorten", "section", "Harrastukset"));
        assertThat(result.get("status").asText()).isEqualTo("ok");
        assertThat(cv.text()).endsWith("\nHarrastukset\nTeen paperia ja soitan.");
    }

    @Test
    void offsetsFromOneDocumentDoNotReachAnother(Office office) {
        Assistant assistant = cv.assistant().with(settings);
        JsonNode match =
                assistant.call("find_text", Map.of("search", "trumpet")).at("/matches/0");
        String write =
                "{\"start\": " + match.get("start") + ", \"end\": " + match.get("end") + ", \"markdown\": \"x\"}";
        OpenDocument other = office.openSampleCv();

        assertRefused(assistant.execute(values(other, "apply_markdown", write)), "stale_range", "find_text");
        assertThat(other.isModified()).isFalse();

        assistant.execute(values(other, "find_text", "{\"search\": \"trumpet\"}"));
        assistant.execute(values(other, "apply_markdown", write));
        assertThat(other.text()).endsWith("play the x badly.");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void badValuesAreRefusedWithTheCure() {
        var document = new NamedValue("Document", cv.model());
        var command = new NamedValue("Command", "get_markdown");
        Assistant assistant = cv.assistant();

        assertRefused(assistant.execute(), "bad_call", "Writer document");
        assertRefused(assistant.execute(new NamedValue("Document", "cv.odt"), command), "bad_call", "Writer document");
        assertRefused(assistant.execute(document), "bad_call", "Command is missing");
        assertRefused(assistant.execute(document, command, command), "bad_call", "twice");
        assertRefused(assistant.execute(document, command, new NamedValue("Args", "{}")), "bad_call", "Arguments");
        assertRefused(assistant.execute(document, command, new NamedValue("Arguments", 7)), "bad_call", "string");
        assertThat(assistant.execute(document, command).get("markdown").asText())
                .contains("## Summary");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            summarise | {}                      | {}                     | unknown_command | find_text
            chat      | {}                      | {}                     | bad_arguments   | message
            chat      | {"message": "Hi"        | {}                     | bad_arguments   | not valid JSON
            translate | {"langauge": "Finnish"} | {}                     | bad_arguments   | language, glossary, memory, comments, save_terms, scope
            translate | {}                      | {}                     | bad_arguments   | language
            find_text | {"search": "a"}         | {"api_key": secret}    | bad_settings    | not valid JSON
            find_text | {"search": "a"}         | ["url"]                | bad_settings    | not a JSON object
            find_text | {"search": "a"}         | {"rounds": 3}          | bad_settings    | max_rounds
            chat      | {"message": "Hi"}       | {"protocol": "gopher"} | bad_settings    | openai
            """)
    void badCallsChangeNothing(String command, String arguments, String settings, String code, String cure) {
        JsonNode result = cv.assistant().with(settings).call(command, arguments);

        assertRefused(result, code, cure);
        assertThat(result.toString()).doesNotContain("secret");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void aClosedDocumentIsAnErrorAndNoFault() {
        Assistant used = cv.assistant();
        Assistant fresh = cv.assistant();
        used.call("get_markdown", "{}");
        cv.close();

        assertThat(used.call("get_markdown", "{}").get("message").asText()).contains("closed");
        assertThat(fresh.call("get_markdown", "{}").get("message").asText()).contains("closed");
    }

    private static NamedValue[] values(OpenDocument document, String command, String arguments) {
        return new NamedValue[] {
            new NamedValue("Document", document.model()),
            new NamedValue("Command", command),
            new NamedValue("Arguments", arguments)
        };
    }

    private static void assertRefused(JsonNode result, String code, String cure) {
        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("error");
        assertThat(result.path("code").asText()).as("%s", result).isEqualTo(code);
        assertThat(result.path("message").asText()).contains(cure);
    }
}
