package org.deckle.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.text.Folding;
import org.deckle.text.search.Quotations;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Tools;

/** A chat about one document. The model may change from one message to the next. */
public final class AgentLoop {

    private final Tools tools;
    private final List<Message> history;
    private final Gauge gauge = new Gauge();

    public AgentLoop(Tools tools) {
        this(tools, List.of());
    }

    /** Goes on from a stored history. */
    public AgentLoop(Tools tools, List<Message> history) {
        this.tools = tools;
        this.history = new ArrayList<>(history);
    }

    /** Must not overlap with {@link #send}. */
    public List<Message> history() {
        return List.copyOf(history);
    }

    /** Goes back to an earlier history. The model neither sees what followed, nor counts as having read it. */
    public void rewindTo(List<Message> earlier) {
        tools.forget(Turn.results(history), Turn.results(earlier));
        history.clear();
        history.addAll(earlier);
    }

    /**
     * Asks the model, runs the tools that it calls and asks again, until it has finished. Blocks, and must not overlap
     * with itself. A failure, Stop and the round limit come back as a reply, and the conversation can go on after each.
     */
    public Reply send(
            String message, ChatModel model, Limits limits, Consumer<Event> listener, Cancellation cancellation) {
        if (message.isBlank()) {
            return Reply.failed(0, new TurnOutcome(), ModelException.of(ErrorCode.EMPTY_MESSAGE));
        }
        tools.beginTurn();

        return new Turn(history, gauge, tools, model, limits, listener, cancellation)
                .run(HistoryTrimmer.withState(tools.situation(), message));
    }

    /**
     * The quotations of the last reply. One that is not in the text is left out if a tool gave it, as it gives deleted words
     * and comments, or if an edit has replaced it.
     */
    public List<Citation> citations(Reply reply) {
        List<String> quotations = Quotations.in(reply.text());
        if (quotations.isEmpty()) {
            return List.of();
        }
        String given = Folding.name(history.stream()
                .flatMap(message -> message instanceof Message.ToolOutput output
                                && output.json().startsWith("{\"status\":\"ok\"")
                        ? Stream.of(output)
                        : Stream.empty())
                .map(output -> output.json()
                        + (output.json().contains("\"replacements\"")
                                ? output.call().arguments()
                                : ""))
                .collect(Collectors.joining()));
        return tools.cite(quotations).stream()
                .filter(it -> it.range().isPresent() || !given.contains(Folding.name(it.text())))
                .toList();
    }
}
