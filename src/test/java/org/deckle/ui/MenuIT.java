package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import com.sun.star.frame.XController2;
import java.util.Map;
import org.deckle.office.Configuration;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MenuIT extends WriterOnScreen {
    enum Way {
        MENU,
        SHORTCUT
    }

    @Test
    void theMenuOpensTheChat() throws Exception {
        screen.press("alt+t", "k");
        screen.screenshot("menu");
        screen.press("c");
        user.awaitInputFocus();
        screen.type("hello");

        eventually().until(user::typed, "hello"::equals);
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void theShortcutLeavesThePrintPreview() {
        screen.press("ctrl+shift+o");
        eventually()
                .until(
                        () -> Uno.as(XController2.class, cv.model().getCurrentController())
                                .getViewControllerName(),
                        "PrintPreview"::equals);

        user.openChat();
        screen.type("hello");

        eventually().until(user::typed, "hello"::equals);
    }

    @ParameterizedTest
    @EnumSource
    void translateActsOnTheCursorsSection(Way way) throws Exception {
        String before = cv.text();
        server.script(replacing("Interests", "Harrastukset"));
        cv.select(cv.find("trumpet").getStart());

        choose(way, "t", "Translate");
        screen.screenshot("translateDialog");
        user.send("Finnish");

        assertThat(user.awaitTranscript("Changed 1 word in Interests")).contains("Translate to Finnish");
        assertThat(server.lastRequest().body().toString()).contains("Finnish");
        assertThat(server.requests().get(0).lastContent())
                .startsWith("## Interests")
                .endsWith("badly.");
        assertThat(cv.text()).isEqualTo(before.replace("Interests", "Harrastukset"));
    }

    @ParameterizedTest
    @EnumSource
    void rewriteActsOnTheSelection(Way way) {
        String before = cv.text();
        server.script(replacing("badly", "superbly"));
        cv.select(cv.find("play the trumpet badly"));

        choose(way, "r", "Rewrite");
        user.send("Be less modest");

        user.awaitTranscript("Changed 1 word in Interests");
        assertThat(server.lastRequest().body().toString()).contains("Be less modest");
        assertThat(server.lastRequest().lastContent()).isEqualTo("play the trumpet badly");
        assertThat(cv.text()).isEqualTo(before.replace("badly", "superbly"));
    }

    @Test
    void anEmptyAnswerIsRefusedAndCancelSendsNothing() {
        choose(Way.SHORTCUT, "r", "Rewrite");
        screen.press("BackSpace", "Return");
        user.awaitLabel("Say how the text should change.");
        screen.type("Shorten");
        user.click("Cancel");

        user.turnTo(cv);
        user.openChat();
        user.awaitButton("Summarise the document");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void whatIsTypedInSettingsReachesTheServer() throws Exception {
        office.configure(Map.of("url", "", "model", ""));
        server.script(say("Connected."));
        user.chooseFromMenu("s");
        user.awaitDialog("Deckle Settings");
        screen.type("\t " + server.url() + " \tmy-key\tmy-model");
        user.tick("Advanced");
        user.send("\t\t\tmany");
        user.awaitLabel("Give the model’s context window as a whole number of tokens, such as 16384.");
        screen.screenshot("settingsDialog");
        user.send("9000");
        user.awaitButton("No");
        screen.screenshot("noKeychain");
        user.click("Yes");
        user.turnTo(cv);
        user.openChat();
        user.send("Hello");
        user.awaitTranscript("Connected.");
        assertThat(server.lastRequest().body().get("model").asText()).isEqualTo("my-model");
        assertThat(server.lastRequest().headers().getFirst("Authorization")).isEqualTo("Bearer my-key");
        assertThat(new Configuration(office.context()).settings().window()).isEqualTo(9000);
    }

    private void choose(Way way, String key, String dialog) {
        if (way == Way.MENU) {
            user.chooseFromMenu(key);
        } else {
            screen.press("alt+shift+" + key);
        }
        user.awaitDialog(dialog);
    }

    private static Step replacing(String old, String replacement) {
        return computed(request -> say(request.lastContent().replace(old, replacement)));
    }
}
