package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import org.deckle.testing.ScriptedServer.Pause;
import org.junit.jupiter.api.Test;

/** Who gets a key: the panel, the sidebar around it, or the document. */
class KeyboardIT extends WriterOnScreen {
    @Test
    void stopWorksFromTheKeyboardBeforeTheServerHasAnswered() throws Exception {
        var pause = new Pause();
        server.script(pause);
        user.openChat();
        user.send("Hello");
        pause.awaitReached();
        user.awaitTranscript("Waiting… ");

        screen.press("Escape");

        user.awaitTranscript("Stopped.");
        user.awaitInputFocus();
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void escapeStopsFromTheTranscriptButNotFromTheDocument() throws Exception {
        var first = new Pause();
        var second = new Pause();
        server.script(first.then(say("The first answer.")), second);
        user.openChat();
        user.send("One");
        first.awaitReached();
        cv.select(cv.find("badly.").getEnd());
        user.turnTo(cv);

        screen.press("Escape", "Return", "7");
        eventually().until(() -> cv.text().endsWith("badly.\n7"));
        first.release();
        assertThat(user.awaitTranscript("The first answer.")).doesNotContain("Stopped.");

        user.awaitIdle();
        user.clickInput();
        user.send("Two");
        second.awaitReached();
        user.clickTranscript();
        screen.press("Escape");
        user.awaitTranscript("Stopped.");
    }

    @Test
    void editingKeysInTheInputStayOutOfTheDocument() {
        server.script(say("Noted."));
        String before = cv.text();
        cv.find("badly").setString("well");
        cv.select(cv.find("trumpet"));
        user.openChat();

        screen.press("Delete", "BackSpace", "ctrl+x", "ctrl+z", "ctrl+z");
        screen.type("Typed");
        screen.press("Return");

        eventually().until(() -> !server.requests().isEmpty());
        assertThat(server.lastRequest().lastContent().lines()).contains("Typed");
        assertThat(cv.text()).isEqualTo(before.replace("badly", "well"));
    }

    @Test
    void aPanelThatClosesWithTheKeyboardInItTakesNoMoreKeys() {
        server.script(say("An answer."));
        var other = user.turnTo(office.openSampleCv());
        user.openChat();
        user.converse("Hello", "An answer.");
        user.clickTranscript();

        other.close();

        cv.select(cv.find("badly.").getEnd());
        user.turnTo(cv);
        screen.press("Return", "7");
        eventually().until(cv::text, text -> text.endsWith("badly.\n7"));
    }
}
