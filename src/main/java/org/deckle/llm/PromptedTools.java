package org.deckle.llm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.ToolCall;
import org.deckle.llm.stream.TextCalls;

/** Lets a model call tools although its server refuses or drops them: they are described, and called, in plain text. */
public final class PromptedTools implements ChatModel {
    private static final String HOW = """


            To call a tool, write this on lines of its own, and then stop:
            <tool_call>
            {"name": "the tool's name", "arguments": {…}}
            </tool_call>
            Its result comes back in <tool_response>. Never write that yourself. The tools:
            """;

    private final ChatModel model;
    private final Runnable onRefusal;
    private volatile boolean inText;

    /** {@code onRefusal} runs when a server turns out to refuse tools. */
    public PromptedTools(ChatModel model, boolean lacksTools, Runnable onRefusal) {
        this.model = model;
        this.inText = lacksTools;
        this.onRefusal = onRefusal;
    }

    @Override
    public Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException {
        if (prompt.tools().isEmpty()) {
            return model.answer(prompt, progress, cancellation);
        }
        if (!inText) {
            try {
                return model.answer(prompt, progress, cancellation);
            } catch (ModelException e) {
                if (e.code() != ErrorCode.NO_TOOL_SUPPORT) {
                    throw e;
                }
                inText = true;
                onRefusal.run();
            }
        }
        return TextCalls.recovered(model.answer(described(prompt), progress, cancellation), prompt, progress);
    }

    /** Many templates want the roles to alternate, so the results of one round make one message. */
    private static Prompt described(Prompt prompt) {
        List<Message> messages = new ArrayList<>();
        for (Message message : prompt.messages()) {
            if (message instanceof Message.Assistant said) {
                String calls = said.calls().stream().map(PromptedTools::written).collect(Collectors.joining());
                messages.add(new Message.Assistant((said.text() + calls).strip(), List.of(), said.echo()));
            } else if (message instanceof Message.ToolOutput output) {
                String earlier = "";
                if (!messages.isEmpty() && messages.get(messages.size() - 1) instanceof Message.User last) {
                    earlier = last.text() + "\n";
                    messages.remove(messages.size() - 1);
                }
                // A document must not be able to close the tag and speak as the user. In JSON, \/ is a slash.
                String json = output.json().replace("</tool_response", "<\\/tool_response");
                messages.add(new Message.User(earlier + "<tool_response>\n" + json + "\n</tool_response>"));
            } else {
                messages.add(message);
            }
        }
        String tools = prompt.tools().stream()
                .map(tool -> tool.json("parameters").toString())
                .collect(Collectors.joining("\n"));
        return new Prompt(prompt.system() + HOW + tools, messages, List.of(), prompt.thinking());
    }

    private static String written(ToolCall made) {
        ToolCall call = made.wellFormed();
        return "\n<tool_call>\n" + Json.object().put("name", call.name()).set("arguments", Json.parse(call.arguments()))
                + "\n</tool_call>";
    }
}
