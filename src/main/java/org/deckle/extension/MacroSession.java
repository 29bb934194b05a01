package org.deckle.extension;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.agent.Conversation;
import org.deckle.agent.Reply;
import org.deckle.commands.Command;
import org.deckle.commands.CommandRunner;
import org.deckle.commands.Outcome;
import org.deckle.llm.Cancellation;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Settings;
import org.deckle.tools.ToolResult;
import org.deckle.tools.ToolSpec;
import org.deckle.tools.Toolbox;

/** What one instance of the macro service does with one document. Each command is one turn. */
record MacroSession(XTextDocument document, Toolbox tools, Conversation conversation) {
    JsonNode run(MacroCall call, Settings settings) throws Refusal, BadSetting {
        return switch (call.command()) {
            case "chat" -> chat(call, settings);
            case "translate" -> command(call, settings, "language", Command.Translate::new);
            case "rewrite" -> command(call, settings, "instruction", Command.Rewrite::new);
            case "accept" -> review(call, tools::accept);
            case "reject" -> review(call, tools::reject);
            default -> tool(call);
        };
    }

    private JsonNode chat(MacroCall call, Settings settings) throws Refusal, BadSetting {
        String message = call.textArguments("message").getOrDefault("message", "");
        if (message.isBlank()) {
            throw new Refusal("bad_arguments", "chat needs a message: {\"message\": \"…\"}.");
        }
        Reply reply =
                conversation.send(message, settings.model(), settings.maxRounds(), event -> {}, new Cancellation());
        ObjectNode result = reply.failed()
                ? Refusal.error(reply.code(), reply.notice())
                : JsonNodeFactory.instance.objectNode().put("status", "ok");
        result.put("reply", reply.text()).put("rounds", reply.rounds()).put("edits", reply.edits());
        ArrayNode notes = result.putArray("notes");
        if (!reply.failed() && !reply.notice().isEmpty()) {
            notes.add(reply.notice());
        }
        return result;
    }

    private JsonNode command(MacroCall call, Settings settings, String subject, Function<String, Command> command)
            throws Refusal, BadSetting {
        Map<String, String> arguments = call.textArguments(subject, "scope", "section");
        Outcome outcome = new CommandRunner(tools, settings.model())
                .run(
                        command.apply(arguments.getOrDefault(subject, "")),
                        arguments.getOrDefault("scope", ""),
                        arguments.getOrDefault("section", ""),
                        new Cancellation());
        if (outcome instanceof Outcome.Refused refused) {
            return Refusal.error(refused.result().code(), refused.result().message());
        }
        return outcome instanceof Outcome.Failed failed
                ? Refusal.error(failed.code(), failed.message())
                : ((Outcome.Applied) outcome).result().body();
    }

    private JsonNode review(MacroCall call, Supplier<ToolResult> decision) throws Refusal {
        call.textArguments();
        return decision.get().body();
    }

    private JsonNode tool(MacroCall call) throws Refusal {
        List<String> names = tools.specs().stream().map(ToolSpec::name).toList();
        if (!names.contains(call.command())) {
            throw new Refusal(
                    "unknown_command",
                    "There is no command \"" + call.command() + "\". Use one of: " + String.join(", ", names)
                            + ", chat, translate, rewrite, accept, reject.");
        }
        tools.beginTurn();
        return tools.call(call.command(), call.arguments()).body();
    }
}
