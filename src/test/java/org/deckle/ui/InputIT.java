package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.deltas;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.text;
import static org.deckle.testing.User.eventually;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Pause;
import org.deckle.testing.ScriptedServer.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InputIT extends WriterOnScreen {
    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of(say(""), "was empty"),
                Arguments.of(
                        deltas("{\"reasoning_content\":\"hmm\"}").then(ScriptedServer.finish("stop")),
                        "gave no answer"),
                Arguments.of(text("Half").then(drop()), "was dropped"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("failures")
    void anUnusableAnswerShowsAnErrorAndRetrySendsTheMessageOnce(Step answer, String cause) {
        office.configure(Map.of("retries", 0));
        server.script(answer, say("Better."));
        user.openChat();
        user.send("Shorten it");

        assertThat(user.awaitTranscript("The document is unchanged.")).contains(cause, "Try again");
        eventually().until(user::typed, "Shorten it"::equals);
        user.awaitIdle();
        user.click("Retry");

        user.awaitTranscript("Better.");
        assertThat(server.lastRequest().roles()).containsExactly("system", "user");
        assertThat(user.typed()).isEmpty();
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void upAndDownRecallMessagesButNeverReplaceOnesOwnText() {
        server.script(say("A."), say("B."));
        user.openChat();
        user.converse("One", "A.");
        user.converse("Two", "B.");

        screen.press("Up", "Up");
        eventually().until(user::typed, "One"::equals);
        screen.press("Down");
        screen.type(" more");
        screen.press("Up");
        screen.type("!");

        eventually()
                .until(
                        user::typed,
                        typed -> typed.contains("!") && typed.replace("!", "").equals("Two more"));
    }

    @Test
    void aMessageDuringAReplyWaitsItsTurn() throws Exception {
        var pause = new Pause();
        server.script(pause.then(say("A.")), say("B."));
        user.openChat();
        user.send("One");
        pause.awaitReached();

        user.send("Two");
        user.awaitTranscript("Next: Two");
        assertThat(server.requests()).hasSize(1);
        pause.release();

        assertThat(user.awaitTranscript("B.")).containsSubsequence("One", "A.", "Two", "B.");
        assertThat(user.typed()).isEmpty();
    }

    @Test
    void theSelectionThatIsShownIsTheOneThatIsSent() {
        server.script(say("A."));
        user.openChat();
        user.awaitLabel("No selection");

        cv.select(cv.find("the trumpet"));
        user.awaitLabel("Selection: the trumpet");
        user.converse("What is this?", "A.");

        assertThat(server.lastRequest().lastContent()).contains("):\nthe trumpet\n");
    }

    @Test
    void theModeAndTheModelAreChosenByKeyboard() {
        server.tells("/v1/models", "{\"data\":[{\"id\":\"zeta\"},{\"id\":\"scripted\"}]}")
                .script(say("A."));
        user.openChat();

        screen.press("Tab", "End", "Tab", "space");
        user.awaitMenu();
        screen.press("End", "Up", "Return");
        user.awaitButton("Model: zeta");
        screen.press("shift+Tab", "shift+Tab");
        user.converse("Hello", "A.");

        assertThat(server.lastRequest().body().get("model").asText()).isEqualTo("zeta");
        assertThat(server.lastRequest().body().get("tools").toString()).doesNotContain("apply_markdown");
    }

    @Test
    void anEmptyPanelLeadsToTheSettingsAndThenOffersRequests() {
        office.configure(Map.of("url", ""));
        user.openChat();

        user.awaitLabel("Deckle needs a model");
        user.click("I Have a Key…");
        user.awaitDialog("Deckle Settings");
        screen.press("Tab");
        user.send(server.url());
        user.click("Summarise the document");

        eventually().until(user::typed, "Summarise this document in five points."::equals);
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void standingInstructionsAreTypedInADialog() throws Exception {
        server.script(say("A."));
        user.chooseFromMenu("i");
        user.awaitDialog("Standing Instructions");
        screen.type("British spelling\tKeep defined terms");
        screen.screenshot("instructionsDialog");
        user.click("OK");

        user.turnTo(cv);
        user.openChat();
        user.converse("Hello", "A.");

        assertThat(server.lastRequest().messages().get(0).get("content").asText())
                .endsWith("British spelling\nKeep defined terms");
    }

    @Test
    void theTranscriptWaitsWhileItIsScrolledUpAndThenFollowsAgain() {
        var pause = new Pause();
        String lines = IntStream.range(0, 90).mapToObj(i -> i + " is a line").collect(Collectors.joining("\n\n"));
        server.script(text(lines).then(pause).then(say("\n\nThe end.")));
        user.openChat();
        user.send("One");
        user.awaitTranscript("89 is a line");
        double end = user.transcriptPosition();

        user.scrollTranscript(-10);
        eventually().until(user::transcriptPosition, position -> position < end - 0.05);
        pause.release();
        user.awaitButton("↓ New text");
        assertThat(user.transcriptPosition()).isLessThan(end - 0.05);
        user.scrollTranscript(30);

        user.awaitTranscript("The end.");
        user.awaitNoButton("↓ New text");
    }
}
