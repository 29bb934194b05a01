package org.deckle.llm;

import java.util.List;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;

/** Tries a model with a request that holds nothing of the user's. */
public final class ToolProbe {
    private static final Prompt.Tool TOOL = new Prompt.Tool(
            "find_text",
            "Finds text in the document.",
            Json.parse(
                    "{\"type\":\"object\",\"properties\":{\"search\":{\"type\":\"string\"}},\"required\":[\"search\"]}"));

    private ToolProbe() {}

    /** Blocks, and throws unless the model answers. */
    public static boolean callsTools(ChatModel model, Cancellation cancellation) throws ModelException {
        var prompt = new Prompt(
                "Use the tool that you are given.", List.of(new Message.User("Find the word Summary.")), List.of(TOOL));
        return !model.answer(prompt, unused -> {}, cancellation)
                .usable()
                .calls()
                .isEmpty();
    }
}
