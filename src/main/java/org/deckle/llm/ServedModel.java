package org.deckle.llm;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.http.Address;
import org.deckle.llm.http.Bounded;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Protocol;
import org.deckle.llm.http.Server;
import org.deckle.llm.protocol.AnthropicMessages;
import org.deckle.llm.protocol.ChatCompletions;
import org.deckle.llm.protocol.OllamaChat;
import org.deckle.llm.protocol.Responses;
import org.deckle.llm.stream.Extra;
import org.deckle.llm.stream.ResponseReader;
import org.deckle.llm.stream.Wire;

/** Sends a prompt to a server, and again without any extra that the server refuses. */
public record ServedModel(Server server, ModelCapabilities facts, Lessons lessons) implements ChatModel {
    @Override
    public Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException {
        HttpUrl url = server.chatEndpoint();
        var exchange = new Wire.Exchange(prompt, url, server.model(), Address.shown(url) + " " + server.model(), facts);
        List<Extra> wanted = Extra.of(server.protocol(), exchange, lessons.thinks);
        Set<Extra> leftOut = new HashSet<>(lessons.refused);
        while (true) {
            Map<String, Extra> extras = new LinkedHashMap<>();
            wanted.stream().filter(it -> !leftOut.contains(it)).forEach(it -> extras.putIfAbsent(it.field(), it));
            try {
                Answer answer = send(exchange, extras, progress, cancellation);
                // Only success shows that they were the cause.
                lessons.refused.addAll(leftOut);
                if (answer.reasoned()) {
                    lessons.thinks = true;
                }
                return answer;
            } catch (ModelException e) {
                if (e.code() == ErrorCode.TOO_LONG) {
                    lessons.overflowed(
                            e.detail() instanceof ModelException.Window told ? told.tokens() : prompt.tokens());
                }
                if (!(e.detail() instanceof ModelException.Rejected rejected)) {
                    throw e;
                }
                List<Extra> named = extras.values().stream()
                        .filter(it -> it.isNamedIn(rejected.body()))
                        .toList();
                if (!leftOut.addAll(named.isEmpty() && e.code() == ErrorCode.BAD_REQUEST ? wanted : named)) {
                    throw e;
                }
                progress.accept(new Delta.TextWithdrawn());
            }
        }
    }

    private Answer send(
            Wire.Exchange exchange, Map<String, Extra> extras, Consumer<Delta> progress, Cancellation cancellation)
            throws ModelException {
        Wire wire = wireOf(server.protocol());
        ObjectNode body = wire.body(exchange);
        extras.forEach((field, extra) -> body.set(field, extra.value()));
        ResponseReader reading = wire.reading(exchange, server.failures(exchange.url()), progress);
        return server.stream(exchange.url(), body, Bounded.LONGEST_STREAM, cancellation, reading::read);
    }

    /** Sends nothing yet: a bad address or key is reported by the first request. */
    public static ChatModel at(Connection connection, Network network, ModelCapabilities facts, Lessons lessons) {
        return new ServedModel(new Server(connection, network), facts, lessons);
    }

    private static Wire wireOf(Protocol protocol) {
        return switch (protocol) {
            case OPENAI -> new ChatCompletions();
            case OLLAMA -> new OllamaChat();
            case ANTHROPIC -> new AnthropicMessages();
            case RESPONSES -> new Responses();
        };
    }
}
