package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedTools.READ;
import static org.deckle.testing.ScriptedTools.REFUSED;

import java.nio.file.Path;
import java.util.Optional;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Connection;
import org.deckle.testing.LlamaServer;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedTools;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LlamaServerIT {
    @AutoClose
    private static LlamaServer llama;

    private final ScriptedTools tools = new ScriptedTools();
    private final Conversation conversation = new Conversation(tools);

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        llama = new LlamaServer(folder);
    }

    @Test
    void completesAToolRound() {
        tools.answer(READ);

        assertThat(send("Find my summary", llama.address(), LlamaServer.KEY))
                .isEqualTo(new Reply("Done.", 2, 0, "", Optional.empty(), false, ""));
        assertThat(tools.calls())
                .map(call -> call.replace(": ", ":"))
                .containsExactly("begin", "find_text {\"search\":\"Summary\"}");
    }

    @Test
    void takesAHistoryThatHoldsBrokenArgumentsAndAFailure() {
        tools.answer(REFUSED).answer(READ);
        try (ScriptedServer flaky = new ScriptedServer()) {
            flaky.script(call("find_text", "{\"search\": \"Sum"));
            flaky.otherwise(drop());
            assertThat(send("Find it", flaky.url(), "").code()).isEqualTo("dropped");
        }

        assertThat(send("Try again", llama.address(), LlamaServer.KEY).text()).isEqualTo("Done.");
    }

    @Test
    void itsRefusalsAreRecognised() {
        assertThat(send("Hello", llama.address(), "wrong").code()).isEqualTo("unauthorized");
        assertThat(send("x".repeat(LlamaServer.WINDOW), llama.address(), LlamaServer.KEY)
                        .code())
                .isEqualTo("too_long");
    }

    private Reply send(String message, String url, String key) {
        ChatModel model = ChatModel.at(new Connection(url, "table", key));
        return conversation.send(message, model, 3, event -> {}, new Cancellation());
    }
}
