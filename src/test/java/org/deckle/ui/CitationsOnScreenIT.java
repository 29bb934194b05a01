package org.deckle.ui;

import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CitationsOnScreenIT extends WriterOnScreen {
    @Test
    void aQuotedPassageIsReachedByKeyboardAndByMouse() throws Exception {
        server.script(
                call("comment", Map.of("action", "add", "search", "three national prizes", "text", "Which ones?")),
                say("You claim “three national prizes”, “play the trumpet badly” and “a medal for chess”."));
        user.openChat();
        user.converse("Review it", "Not in the document: “a medal for chess”");
        user.awaitTranscript("[2] play the trumpet badly");

        screen.press("ctrl+2");
        eventually().until(cv::selectedText, "play the trumpet badly"::equals);
        user.click("Go to Passage");
        user.awaitMenuItem("1 three national prizes");
        screen.screenshot("citations");
        screen.press("1");
        eventually().until(cv::selectedText, "three national prizes"::equals);
    }
}
