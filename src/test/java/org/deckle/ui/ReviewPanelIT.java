package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import java.util.Map;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer.Step;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewPanelIT extends WriterOnScreen {
    @BeforeEach
    void suggest() {
        office.configure(Map.of("track_changes", true));
        server.script(
                replace("legendary", "seasoned"), replace("thirty", "forty"), replace("trumpet", "tuba"), say("Done."));
    }

    @Test
    void askReviewRejectOneAndAcceptTheRestByKeyboardAlone() throws Exception {
        String before = cv.text();
        user.openChat();
        user.send("Improve it");
        user.awaitLabel("3 changes");

        screen.press("shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab");
        user.awaitFocusOn("Next");
        screen.press("space");
        user.awaitLabel("Change 1 of 3");
        screen.press("space");
        user.awaitLabel("Change 2 of 3");
        user.awaitLabel("Selection: forty");
        screen.screenshot("review");
        screen.press("Tab", "Tab", "space");
        user.awaitLabel("Change 2 of 2");
        screen.press("Tab", "Return");

        user.awaitNoButton("Accept All");
        user.awaitInputFocus();
        assertThat(cv.text()).isEqualTo(before.replace("legendary", "seasoned").replace("trumpet", "tuba"));
        assertThat(cv.flatOdt()).doesNotContain("changed-region");
    }

    @Test
    void theCountFollowsWritersOwnCommands() {
        user.openChat();
        user.send("Improve it");
        user.awaitLabel("3 changes");

        cv.select(cv.find("play the").getStart());
        user.turnTo(cv);
        screen.press("shift+End");
        eventually().until(() -> !cv.selectedText().isEmpty());
        cv.dispatch(".uno:AcceptTrackedChange");
        user.awaitLabel("2 changes");
        screen.press("ctrl+z");
        user.awaitLabel("3 changes");
        cv.dispatch(".uno:RejectAllTrackedChanges");

        user.awaitNoButton("Accept All");
    }

    @Test
    void aRefusedDecisionIsExplainedInTheTranscript() {
        user.openChat();
        user.converse("Improve it", "Done.");
        var file = office.scratchFile("locked.odt");
        cv.export(file, "writer8");
        OpenDocument locked = user.turnTo(office.open(file, Map.of("ReadOnly", true)));
        user.openChat();

        user.click("Accept All");

        user.awaitTranscript("Not done: the document is read-only.");
        assertThat(locked.flatOdt()).contains("changed-region");
    }

    private static Step replace(String word, String other) {
        return call("apply_markdown", Map.of("search", word, "markdown", other));
    }
}
