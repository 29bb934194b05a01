package org.deckle.agent;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ToolCall;
import org.deckle.text.Elide;

/** Shortens a history until it fits, giving up first old reasoning, then what is oldest and can be read again. */
final class HistoryTrimmer {
    private static final int KEPT = 120;
    private static final String STATE_END = "</document_state>\n\n";
    private static final String SHORTENED = "shortened";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final List<Message> messages;
    private final int room;
    private int tokens;

    private HistoryTrimmer(List<Message> history, int room) {
        this.messages = new ArrayList<>(history);
        this.room = room;
        this.tokens = history.stream().mapToInt(Message::tokens).sum();
    }

    static String withState(String situation, String message) {
        return "<document_state>\n" + situation + "\n" + STATE_END + message;
    }

    /** Empty if even the newest message does not fit. It never parts a call from its result. */
    static Optional<List<Message>> within(List<Message> history, int room) {
        var fitting = new HistoryTrimmer(history, room);
        if (fitting.tokens > room) {
            fitting.shorten();
        }
        return fitting.tokens > room ? Optional.empty() : Optional.of(fitting.messages);
    }

    /** Any change makes the server read all that follows again, so it frees more than is needed now. */
    private void shorten() {
        int goal = room * 3 / 4;
        // The reasoning behind the newest calls is still in use, so it goes late, unless it would crowd out all else.
        shortenEach(newestResults() - 1, goal, HistoryTrimmer::withoutReasoning);
        if (newestResults() < messages.size() && reasoningIn(messages.get(newestResults() - 1)) > goal) {
            shortenEach(newestResults(), room, HistoryTrimmer::withoutReasoning);
        }
        shortenEach(
                newestResults(),
                goal,
                message -> message instanceof Message.ToolOutput output ? elided(output, KEPT) : message);
        shortenEach(newestRequest(), goal, HistoryTrimmer::withoutBulk);
        while (tokens > goal && newestRequest() > 0) {
            do {
                tokens -= messages.remove(0).tokens();
            } while (!(messages.get(0) instanceof Message.User));
        }
        shortenEach(newestResults(), room, HistoryTrimmer::withoutReasoning);
        shortenEach(
                newestResults(),
                room,
                message -> message instanceof Message.Assistant ? withoutBulk(message) : message);
        for (int i = newestResults(); i < messages.size() && tokens > room; i++) {
            var whole = (Message.ToolOutput) messages.get(i);
            for (int keep = whole.json().length() * 2 / 3; keep >= KEPT && tokens > room; keep = keep * 2 / 3) {
                replace(i, elided(whole, keep));
            }
        }
    }

    private void shortenEach(int end, int goal, UnaryOperator<Message> shorter) {
        for (int i = 0; i < end && tokens > goal; i++) {
            replace(i, shorter.apply(messages.get(i)));
        }
    }

    private void replace(int index, Message shorter) {
        int saved = messages.get(index).tokens() - shorter.tokens();
        if (saved > 0) {
            messages.set(index, shorter);
            tokens -= saved;
        }
    }

    /** Where the results start that the model has not seen yet. */
    private int newestResults() {
        int start = messages.size();
        while (messages.get(start - 1) instanceof Message.ToolOutput) {
            start--;
        }
        return start;
    }

    private int newestRequest() {
        return IntStream.range(0, messages.size())
                .filter(i -> messages.get(i) instanceof Message.User)
                .max()
                .orElse(0);
    }

    private static Message elided(Message.ToolOutput output, int keep) {
        if (output.json().startsWith("{\"" + SHORTENED)) {
            if (keep == KEPT) {
                return output.json().length() > 4 * KEPT ? stub(output, "") : output;
            }
            // The server has refused it even so.
            return stub(output, Elide.elide(keptOf(output), keep).text());
        }
        return stub(output, Elide.elide(output.json(), keep).text());
    }

    private static String keptOf(Message.ToolOutput stub) {
        try {
            return JSON.readTree(stub.json()).path("result").asText();
        } catch (JsonProcessingException damagedInStorage) {
            return stub.json();
        }
    }

    private static Message stub(Message.ToolOutput output, String text) {
        return new Message.ToolOutput(
                output.call(),
                JSON.createObjectNode()
                        .put(
                                SHORTENED,
                                "Cut to fit the context window. Read the text again, in small ranges, before you change it.")
                        .put("result", text)
                        .toString());
    }

    private static int reasoningIn(Message message) {
        return message.tokens() - withoutReasoning(message).tokens();
    }

    private static Message withoutReasoning(Message message) {
        return message instanceof Message.Assistant said ? said.withoutReasoning() : message;
    }

    private static Message withoutBulk(Message message) {
        if (message instanceof Message.User user) {
            int end = user.text().lastIndexOf(STATE_END);
            return end < 0 ? user : new Message.User(user.text().substring(end + STATE_END.length()));
        }
        if (message instanceof Message.Assistant said) {
            return new Message.Assistant(
                    Elide.elide(said.text(), 4 * KEPT).text(),
                    said.calls().stream()
                            .map(HistoryTrimmer::withShortArguments)
                            .toList(),
                    said.echo());
        }
        return message;
    }

    private static ToolCall withShortArguments(ToolCall call) {
        try {
            JsonNode arguments = JSON.readTree(call.arguments());
            if (arguments instanceof ObjectNode object) {
                object.properties().stream()
                        .filter(it -> it.getValue().isTextual())
                        .forEach(it -> it.setValue(object.textNode(
                                Elide.elide(it.getValue().asText(), KEPT).text())));
            }
            return new ToolCall(call.id(), call.name(), arguments.toString());
        } catch (JsonProcessingException broken) {
            return new ToolCall(call.id(), call.name(), "{}");
        }
    }
}
