package org.deckle.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Message;
import org.deckle.llm.ModelException;
import org.deckle.tools.Tools;

/** A chat about one document. The model may change from one message to the next. */
public final class Conversation {

    private final Tools tools;
    private final List<Message> history;

    public Conversation(Tools tools) {
        this(tools, List.of());
    }

    /** Goes on from a stored history. */
    public Conversation(Tools tools, List<Message> history) {
        this.tools = tools;
        this.history = new ArrayList<>(history);
    }

    /** Must not overlap with {@link #send}. */
    public List<Message> history() {
        return List.copyOf(history);
    }

    /**
     * Asks the model, runs the tools that it calls and asks again, until it has finished. Blocks, and must not overlap
     * with itself. A failure, Stop and the round limit come back as a reply, and the conversation can go on after each.
     */
    public Reply send(
            String message, ChatModel model, Limits limits, Consumer<Event> listener, Cancellation cancellation) {
        if (message.isBlank()) {
            return Reply.failed(0, new Ledger(), ModelException.of("empty_message"));
        }
        tools.beginTurn();

        return new Turn(history, tools, model, limits, listener, cancellation)
                .run(Fitting.withState(tools.situation(), message));
    }
}
