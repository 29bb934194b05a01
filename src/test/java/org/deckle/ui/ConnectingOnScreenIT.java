package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.raw;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.User.eventually;

import com.sun.star.awt.PosSize;
import com.sun.star.awt.XWindow;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Protocol;
import org.deckle.office.Configuration;
import org.deckle.office.Connections;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ConnectingOnScreenIT extends WriterOnScreen {
    /** Apart from the server on this computer, which the foot asks where its model runs. */
    @AutoClose
    private final ScriptedServer proxy = new ScriptedServer();

    @AfterEach
    void forgetConnections() {
        office.useProxy(0);
        office.discoverAt();
        new Configuration(office.context()).save(Settings.NO_CONNECTION);
        office.configure(Map.of("approved_hosts", "", "local_only", false));
    }

    @Test
    void theFirstRunExplainsTheNextStepAndThenTakesOneClick() throws Exception {
        office.configure(Map.of("url", "", "model", ""));
        office.discoverAt(server.url());
        user.openChat();
        user.awaitLabel("Deckle needs a model");
        screen.screenshot("firstRunWithNoServer");

        user.click("On This Computer");
        user.awaitLabel("Ollama is not running");

        var halfWay = new ScriptedServer.Pause();
        Step half = raw("{\"status\":\"pulling\",\"digest\":\"a\",\"total\":2000000000,\"completed\":1000000000}\n");
        server.tells("/api/version", "{\"version\":\"1\"}")
                .tells("/api/tags", "{\"models\":[]}")
                .tells("/api/pull", half.then(halfWay));
        user.click("Look Again");
        user.click("Download qwen3:4b (2.5 GB)");
        user.awaitLabel("1.0 of 2.0 GB. You can go on working.");
        screen.screenshot("download");
        user.click("Stop the Download");
        server.tells("/api/pull", half.then(raw("{\"status\":\"success\"}\n")));
        user.click("Download qwen3:4b (2.5 GB)");
        user.awaitButton("Model: qwen3:4b");

        office.configure(Map.of("url", "", "model", ""));
        server.tells("/api/tags", "{\"models\":[{\"name\":\"small\"},{\"name\":\"large\"}]}");
        user.hideSidebar(cv);
        user.openChat();
        user.awaitButton("Use small");
        screen.screenshot("firstRunWithModels");
        user.click("Use small");

        server.script(status(503, "Loading"), status(200, "{\"message\":{\"content\":\"Ready.\"},\"done\":true}"));
        user.awaitLabel("The model is on this computer");
        user.clickInput();
        user.converse("Hello", "Ready.");
        user.awaitTranscript("“Loading”. Trying again in 1 s");
        assertThat(server.lastRequest().path()).isEqualTo("/api/chat");
        assertThat(server.lastRequest().body().path("model").asText()).isEqualTo("small");
    }

    @Test
    void anotherComputerIsNamedFirstAndTheSidebarSwitchesBack() throws Exception {
        proxy.otherwise(say("Hi."));
        proxy.tells("/v1/models", "{\"data\":[]}");
        office.useProxy(proxy.port());
        new Connections(new Configuration(office.context()))
                .use(Settings.of(new Connection(Protocol.OPENAI, "http://model.invalid", "far", "")));
        user.openChat();
        user.awaitLabel("Text is sent to model.invalid");

        user.send("Secret");
        user.awaitButton("No");
        screen.screenshot("consent");
        user.click("No");
        user.awaitTranscript("Nothing was sent to model.invalid");
        assertThat(proxy.inquiries()).isEmpty();
        assertThat(proxy.requests()).isEmpty();
        user.awaitIdle();
        user.click("Retry");
        user.click("Yes");
        user.awaitTranscript("Hi.");
        user.awaitIdle();

        user.click("Model: far");
        user.awaitMenu();
        screen.screenshot("connections");
        screen.press("End", "Up", "Up", "Return");
        user.awaitLabel("The model is on this computer");
        user.awaitButton("Model: scripted");
    }

    @Test
    void theFootAndTheQuestionNameWhereOllamaForwards() throws Exception {
        server.tells("/api/show", "{\"remote_host\":\"https://cloud.invalid:443\"}")
                .otherwise(say("Hi."));
        office.configure(Map.of("model", "mine"));
        user.openChat();
        user.awaitLabel("Text is sent to cloud.invalid");

        user.send("Secret");
        user.click("No");
        user.awaitTranscript("Nothing was sent to cloud.invalid");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void testConnectionOffersToTrustACertificate() throws Exception {
        try (var secure = ScriptedServer.selfSigned("Study")) {
            secure.tells("/v1/models", "{\"data\":[{\"id\":\"scripted\",\"max_model_len\":9000}]}");
            secure.script(call("find_text", "{}"), say("Hi."));
            user.chooseFromMenu("s");
            user.awaitDialog("Deckle Settings");
            screen.type(secure.url());
            user.click("Test Connection");
            user.click("Yes");
            user.awaitText("The model answers.\nIt calls tools.\nIts context window is 9,000 tokens.");
            screen.screenshot("testConnection");
            user.click("OK");

            user.turnTo(cv);
            user.openChat();
            user.converse("Hello", "Hi.");
        }
    }

    @Test
    void theOptionsDialogHasThePagesAndSavesThem() throws Exception {
        screen.press("alt+F12");
        user.awaitButton("Apply");
        screen.press("Home", "Left");
        screen.screenshot("options");
        screen.type("Deckle");
        screen.press("Right", "Down");
        user.awaitButton("Test Connection");
        screen.screenshot("optionsConnection");
        screen.press("Down");
        user.tick("Local servers only");
        screen.screenshot("optionsPrivacy");
        user.click("OK");

        eventually().until(() -> new Configuration(office.context()).settings().isOn(Setting.LOCAL_ONLY));
        assertThat(new Configuration(office.context()).unchecked()).containsEntry(Setting.URL, server.url());
    }

    @Test
    void diagnosticsHoldTheErrorButNeitherKeyNorText() {
        office.configure(Map.of("api_key", "sk-secret-0123456789"));
        server.script(computed(request -> status(400, "Cannot read: trumpet sk-secret-0123456789")));
        user.openChat();
        user.converse("About my trumpet", "Cannot read");

        user.click("More");
        user.awaitMenu();
        screen.press("End", "Up", "Return");
        user.awaitTranscript("on the clipboard");
        user.clickInput();
        screen.press("ctrl+a", "ctrl+v");
        assertThat(eventually().until(user::typed, text -> text.contains("Recent errors")))
                .containsPattern("Deckle \\d")
                .contains("LibreOffice ", "Java ", "bad_request")
                .doesNotContain("trumpet", "sk-secret", "127.0.0.1");
    }

    @Test
    void afterAResizeInMidStreamTheTranscriptFillsThePanelAndShowsItsLastLine() throws Exception {
        var pause = new ScriptedServer.Pause();
        String[] lines = IntStream.rangeClosed(1, 200)
                .mapToObj(i -> "Line " + i + "\n\n")
                .toArray(String[]::new);
        server.script(ScriptedServer.text(Arrays.copyOf(lines, 100))
                .then(pause)
                .then(say(Arrays.copyOfRange(lines, 100, 200))));
        var window = Uno.as(
                com.sun.star.awt.XTopWindow2.class,
                cv.model().getCurrentController().getFrame().getContainerWindow());
        XWindow frame = Uno.as(XWindow.class, window);
        user.openChat();
        user.send("Count");
        user.awaitTranscript("Line 100");
        int around = frame.getPosSize().Height - user.transcriptHeight();
        try {
            window.setIsMaximized(false);
            eventually()
                    .until(
                            () -> {
                                frame.setPosSize(0, 0, 1000, 620, PosSize.SIZE);
                                return frame.getPosSize().Height;
                            },
                            height -> height == 620);
            pause.release();
            user.awaitTranscript("Line 200");
            eventually().until(user::transcriptHeight, height -> height == 620 - around);
            user.awaitIdle();
            user.awaitTranscript("The document is unchanged.");
            double shown = user.transcriptPosition();
            user.scrollTranscript(20);
            assertThat(user.transcriptPosition())
                    .as("there is nothing further down")
                    .isBetween(shown - 0.01, shown + 0.01)
                    .isGreaterThan(0.8);
            screen.screenshot("resized");
        } finally {
            window.setIsMaximized(true);
        }
    }
}
