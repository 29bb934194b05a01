package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.deckle.office.Configuration;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Screen;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.User;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtendWith;

/** The sample CV in a real window, with a scripted model. Each test leaves a screenshot in target/screenshots. */
@ExtendWith(SharedOffice.OnScreen.class)
abstract class WriterOnScreen {
    final ScriptedServer server = new ScriptedServer();
    Office office;
    Screen screen;
    User user;
    OpenDocument cv;
    private int earlierLog;

    @BeforeEach
    void openCv(Office shared) {
        office = shared;
        screen = office.screen();
        user = new User(office);
        earlierLog = office.log().length();
        office.configure(
                Map.of("url", server.url(), "model", "scripted", "api_key", "", "retries", 3, "track_changes", false));
        cv = user.turnTo(office.openSampleCv());
    }

    @AfterEach
    void finish(TestInfo test) throws IOException {
        screen.screenshot(test.getTestMethod().orElseThrow().getName());
        server.close();
        assertThat(office.context())
                .as("the office, which printed: %s", office.log())
                .isNotNull();
        screen.press("Escape", "Escape");
        new Configuration(office.context()).savePairs("Connections/saved", Map.of());
        office.configure(Map.of(
                "max_rounds",
                12,
                "url",
                "",
                "model",
                "",
                "api_key",
                "",
                "track_changes",
                true,
                "context_window",
                0,
                "instructions",
                "",
                "keep_conversations",
                true));
        assertThat(office.log().substring(earlierLog)).doesNotContain("Deckle fault", "Fatal", "fatal error");
    }
}
