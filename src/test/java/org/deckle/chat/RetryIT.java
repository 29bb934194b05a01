package org.deckle.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;

import java.util.Map;
import org.deckle.commands.Command;
import org.deckle.commands.Scope;
import org.deckle.laws.Export;
import org.deckle.settings.Setting;
import org.deckle.testing.ScriptedServer;
import org.deckle.tools.call.Mode;
import org.deckle.writer.WriterDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Retry takes the last attempt back, and starts from the original. */
class RetryIT extends ChatOnDocument {
    private static final String ORIGINAL = "play the trumpet badly";
    private static final String BAD = "toot a horn";
    private static final String GOOD = "am learning the trumpet";

    @ParameterizedTest
    @EnumSource(names = {"SUGGEST", "EDIT"})
    void aCommandIsSentTheOriginalAgainWhereverTheCursorHasGone(Mode mode) {
        chat.choose(mode);
        Export before = Export.of(cv);
        rewrite();
        cv.select(cv.find("legendary"));

        retry(BAD);
        retry(GOOD);

        assertThat(server.requests())
                .map(ScriptedServer.Request::lastContent)
                .containsExactly(ORIGINAL, ORIGINAL, ORIGINAL);
        assertThat(cv.text()).contains("learning").doesNotContain("horn");
        cv.dispatch(".uno:Undo");
        Export.of(cv).assertSameAs(before);
    }

    @Test
    void theModelDoesNotSeeItsLastAttempt() {
        server.script(
                say("Hello."),
                EDIT,
                say("Done."),
                call("apply_markdown", Map.of("target", "selection", "markdown", "oboe")),
                say("Better."));
        chat.choose(Mode.EDIT);
        ask("Hello");
        cv.select(cv.find("trumpet"));
        ask("Another instrument");

        chat.retry();
        finished();

        assertThat(server.requests().get(3).roles()).containsExactly("system", "user", "assistant", "user");
        assertThat(server.requests().get(3).lastContent())
                .isEqualTo(server.requests().get(1).lastContent().replace("revision 1", "revision 3"));
        assertThat(cv.text()).contains("the oboe badly");
    }

    @Test
    void laterTypingAndEarlierSuggestionsStay() {
        server.script(call("apply_markdown", Map.of("search", "thirty", "markdown", "forty")), say("Done."));
        ask("Older");
        rewrite();
        cv.find("legendary").setString("well-known");

        retry(GOOD);

        assertThat(server.lastRequest().lastContent()).isEqualTo(ORIGINAL);
        assertThat(cv.text())
                .contains("well-known", "thirty", "forty", "learning")
                .doesNotContain("horn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo", "reject", "accept", "writer's reject"})
    void whatTheUserHasDecidedMeanwhileMakesNoDifference(String decision) {
        cv.find("legendary").setString("well-known");
        rewrite();
        var document = WriterDocument.of(office.context(), cv.model());
        switch (decision) {
            case "undo" -> cv.dispatch(".uno:Undo");
            case "reject" -> document.reject("Deckle");
            case "accept" -> document.accept("Deckle");
            default -> cv.dispatch(".uno:RejectAllTrackedChanges");
        }

        retry(GOOD);

        assertThat(server.requests()).map(ScriptedServer.Request::lastContent).containsExactly(ORIGINAL, ORIGINAL);
        assertThat(cv.text()).contains("well-known", "learning").doesNotContain("horn");
    }

    @ParameterizedTest
    @CsvSource({"EDIT, legendary", "EDIT, horn", "SUGGEST, rivers"})
    void nothingHappensIfLaterEditsAreInTheWay(Mode mode, String typedOver) {
        chat.choose(mode);
        rewrite();
        cv.find(typedOver).setString("mine");
        Export typed = Export.of(cv);

        chat.retry();

        assertThat(finished()).contains("cannot be taken back");
        assertThat(server.requests()).hasSize(1);
        Export.of(cv).assertSameAs(typed);
    }

    @Test
    void aRequestThatNeverStartedDoesNotTakeBackTheOneBefore() {
        rewrite();
        settings.put(Setting.MAX_ROUNDS, "many");
        ask("Hello");
        settings.put(Setting.MAX_ROUNDS, "12");

        retry("Hello.");

        assertThat(cv.text()).contains("horn");
        assertThat(server.lastRequest().lastContent()).endsWith("Hello");
    }

    @Test
    void afterARestartOnlyAReplyWithoutEditsCanBeRetried() {
        server.script(say("A."), say("B."), EDIT, say("Done."));
        ask("Hello");
        chat = chatAt(HOME);
        chat.retry();
        finished();
        assertThat(server.lastRequest().roles()).containsExactly("system", "user");

        ask("Edit it");
        assertThat(chatAt(HOME).repeatable()).isEmpty();
    }

    private void rewrite() {
        server.script(say(BAD));
        cv.select(cv.find(ORIGINAL));
        chat.run(new Command.Rewrite("Livelier"), Scope.HERE, "Rewrite");
        assertThat(finished()).contains("horn");
    }

    private void retry(String answer) {
        server.script(say(answer));
        chat.retry();
        finished();
    }
}
