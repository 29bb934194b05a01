package org.deckle.agent;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.ToolCall;
import org.deckle.text.Phrase;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.Tools;

/** The loop that answers one message. However it ends, it leaves a history that any server accepts. */
final class Turn {
    private static final String NOT_FINISHED =
            "{\"status\":\"error\",\"code\":\"stopped\",\"message\":\"The reply was stopped before this call ran.\"}";

    private static final int MOST_ROOM_FOR_ANSWER = 16_000;
    private static final int MOST_OVERFLOWS = 8;

    private final List<Message> history;
    private final Gauge gauge;
    private final Tools tools;
    private final ChatModel model;
    private final Consumer<Event> listener;
    private final Cancellation cancellation;
    private final Queue<ToolCall> unanswered = new ArrayDeque<>();
    private final TurnOutcome outcome = new TurnOutcome();
    private final int maxRounds;
    private int window;
    private int rounds;
    private boolean shortened;

    Turn(
            List<Message> history,
            Gauge gauge,
            Tools tools,
            ChatModel model,
            Limits limits,
            Consumer<Event> listener,
            Cancellation cancellation) {
        this.history = history;
        this.gauge = gauge;
        this.tools = tools;
        this.model = model;
        this.maxRounds = limits.rounds();
        this.window = limits.window();
        this.listener = listener;
        this.cancellation = cancellation;
    }

    Reply run(String message) {
        history.add(new Message.User(message));
        try {
            return loop();
        } catch (ModelException e) {
            return Reply.failed(rounds, outcome, e);
        } finally {
            closeHistory();
        }
    }

    private Reply loop() throws ModelException {
        while (rounds < maxRounds) {
            Answer answer = ask();
            // Some models have nothing to add after an edit.
            if (answer.isEmpty() && answer.finish() == Answer.Finish.COMPLETE && outcome.edits() > 0) {
                return Reply.finished("", rounds, outcome);
            }
            Message.Assistant said = answer.usable();
            history.add(said);
            if (said.calls().isEmpty()) {
                return Reply.finished(said.text().strip(), rounds, outcome);
            }
            runTools(said.calls());
        }
        throw ModelException.of(ErrorCode.ROUND_LIMIT, maxRounds);
    }

    private Answer ask() throws ModelException {
        checkNotStopped();
        listener.accept(new Event.RoundStarted(++rounds));
        List<Prompt.Tool> offered = tools.specs(window).stream()
                .map(spec -> new Prompt.Tool(spec.name(), spec.description(), spec.parameters()))
                .toList();
        // Where the count leaves no room, the server has the last word.
        if (!fit(offered, gauge.guessedIn(forPrompt(window))) && !fit(offered, forPrompt(window))) {
            throw new ModelException(ErrorCode.TOO_LONG, Phrase.of("failure.window", window));
        }
        for (int overflows = 0; ; overflows++) {
            var prompt = new Prompt(SystemPrompt.TEXT, history, offered);
            try {
                Answer answer = model.answer(prompt, this::relay, cancellation);
                gauge.note(prompt.tokens(), answer.usage());
                return answer;
            } catch (ModelException e) {
                if (e.code() != ErrorCode.TOO_LONG || overflows == MOST_OVERFLOWS) {
                    throw e;
                }
                // The window is smaller than was thought, or the text has more tokens.
                window = Math.min(
                        prompt.tokens(), e.detail() instanceof ModelException.Window told ? told.tokens() : window);
                // A window that was only assumed can be many times too large.
                if (overflows > 1 && fit(offered, forPrompt(window / 2))) {
                    window /= 2;
                }
                if (!fit(offered, forPrompt(window)) || history.equals(prompt.messages())) {
                    throw e;
                }
            }
        }
    }

    /** The rest is for the answer. */
    private static int forPrompt(int window) {
        return window - Math.min(window / 4, MOST_ROOM_FOR_ANSWER);
    }

    /** Shortens the history if need be, and returns whether the prompt then has at most so many tokens. */
    private boolean fit(List<Prompt.Tool> offered, int tokens) {
        int room = tokens - new Prompt(SystemPrompt.TEXT, List.of(), offered).tokens();
        Optional<List<Message>> fitted = HistoryTrimmer.within(history, room);
        fitted.filter(shorter -> !shorter.equals(history)).ifPresent(shorter -> {
            List<String> kept = results(shorter);
            tools.forget(
                    results(history).stream()
                            .filter(result -> !kept.contains(result))
                            .toList(),
                    kept);
            history.clear();
            history.addAll(shorter);
            if (!shortened) {
                listener.accept(new Event.Shortened());
            }
            shortened = true;
        });
        return fitted.isPresent();
    }

    static List<String> results(List<Message> messages) {
        return messages.stream()
                .flatMap(message ->
                        message instanceof Message.ToolOutput output ? Stream.of(output.json()) : Stream.empty())
                .toList();
    }

    private void relay(Delta delta) {
        if (delta instanceof Delta.Text text) {
            listener.accept(new Event.Text(text.text()));
        } else if (delta instanceof Delta.Reasoning reasoning) {
            listener.accept(new Event.Reasoning(reasoning.text()));
        } else if (delta instanceof Delta.Calling calling) {
            listener.accept(new Event.Calling(calling.words()));
        } else if (delta instanceof Delta.TextWithdrawn) {
            listener.accept(new Event.TextWithdrawn());
        }
    }

    private void runTools(List<ToolCall> calls) throws ModelException {
        unanswered.addAll(calls);
        for (ToolCall call : calls) {
            checkNotStopped();
            listener.accept(new Event.ToolStarted(call));
            ToolResult result = tools.call(call.name(), call.arguments());
            history.add(new Message.ToolOutput(unanswered.remove(), result.json()));
            outcome.record(rounds, call, result);
            listener.accept(new Event.ToolFinished(call, result));
        }
    }

    private void checkNotStopped() throws ModelException {
        if (cancellation.isCancelled()) {
            throw ModelException.stopped();
        }
    }

    /** Servers want a result for every call, and an assistant message before the next user message. */
    private void closeHistory() {
        unanswered.forEach(call -> history.add(new Message.ToolOutput(call, NOT_FINISHED)));
        Message last = history.get(history.size() - 1);
        if (last instanceof Message.User && !cancellation.isCancelled()) {
            // Never answered, so sending it again should not say it twice.
            history.remove(history.size() - 1);
        } else if (!(last instanceof Message.Assistant)) {
            String ending = cancellation.isCancelled() ? "The user stopped this reply." : "This reply ended here.";
            history.add(new Message.Assistant("(" + ending + ")"));
        }
    }
}
