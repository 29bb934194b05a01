package org.deckle.ui;

import static org.deckle.testing.ScriptedServer.text;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.testing.Sampling;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class QuitIT extends WriterOnScreen {
    static Stream<Integer> runs() {
        return Sampling.every(4, IntStream.range(0, 20).boxed().toList());
    }

    @ParameterizedTest
    @MethodSource("runs")
    void writerExitsAfterADocumentIsClosedInMidStream(int unused) {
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
