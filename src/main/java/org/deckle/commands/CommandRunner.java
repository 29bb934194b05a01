package org.deckle.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Message;
import org.deckle.llm.ModelException;
import org.deckle.llm.Prompt;
import org.deckle.text.Phrase;
import org.deckle.tools.ToolResult;
import org.deckle.tools.Tools;

/** Reads a passage, has the model redo it, and writes the answer back if it is whole. */
public final class CommandRunner {
    private final Tools tools;
    private final ChatModel model;

    public CommandRunner(Tools tools, ChatModel model) {
        this.tools = tools;
        this.model = model;
    }

    /** Blocks. {@code scope} and {@code section} are those of {@link Tools#passage}, and may be empty. */
    public Outcome run(Command command, String scope, String section, Cancellation cancellation) {
        if (command instanceof Command.Translate translate
                && translate.language().isBlank()) {
            return new Outcome.Failed("bad_arguments", Phrase.of("failure.no_language"));
        }
        if (command instanceof Command.Rewrite rewrite && rewrite.instruction().isBlank()) {
            return new Outcome.Failed("bad_arguments", Phrase.of("failure.no_instruction"));
        }
        tools.beginTurn();
        ToolResult passage = tools.passage(scope, section);
        if (passage.failed()) {
            return new Outcome.Refused(passage);
        }
        String original = passage.body().path("markdown").asText();
        if (original.isBlank()) {
            return new Outcome.Failed("empty_passage", Phrase.of("failure.empty_passage"));
        }
        try {
            ToolResult written = write(passage.body(), ask(command, original, cancellation));
            return written.failed() ? new Outcome.Refused(written) : new Outcome.Applied(written);
        } catch (ModelException e) {
            return new Outcome.Failed(e.code(), e.phrase());
        }
    }

    private String ask(Command command, String original, Cancellation cancellation) throws ModelException {
        Prompt prompt = new Prompt(Instructions.of(command), List.of(new Message.User(original.strip())), List.of());
        String answer =
                model.answer(prompt, unused -> {}, cancellation).usable().text();
        if (cancellation.isCancelled()) {
            throw ModelException.stopped();
        }
        String markdown = Repairs.apply(original, answer);
        // Empty Markdown would delete the passage.
        if (markdown.isEmpty()) {
            throw ModelException.of("empty_answer");
        }
        return markdown;
    }

    private ToolResult write(JsonNode passage, String markdown) {
        ObjectNode arguments =
                JsonNodeFactory.instance.objectNode().put("target", "range").put("markdown", markdown);
        for (String key : List.of("start", "end", "revision")) {
            arguments.set(key, passage.get(key));
        }
        return tools.call("apply_markdown", arguments.toString());
    }
}
