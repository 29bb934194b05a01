package org.deckle.ui;

import static org.deckle.testing.ScriptedServer.text;

import org.junit.jupiter.api.RepeatedTest;

class QuitIT extends WriterOnScreen {
    @RepeatedTest(20)
    void writerExitsAfterADocumentIsClosedInMidStream() {
        server.script((request, exchange) -> {
            while (true) {
                text("word ").play(request, exchange);
                Thread.sleep(20);
            }
        });
        user.openChat();
        user.send("Go");
        user.awaitTranscript("word word");

        office.quitAndRestart();
    }
}
