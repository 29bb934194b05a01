package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one response into an answer: the framing, and all else that the protocols have in common. */
abstract class Reading {
    final Wire.Exchange exchange;
    final Failures failures;
    final CallAssembler calls = new CallAssembler();
    private final Consumer<Delta> progress;
    private final ThinkTags content;
    private Answer.@Nullable Finish finish;

    Reading(Wire.Exchange exchange, Failures failures, Consumer<Delta> progress) {
        this.exchange = exchange;
        this.failures = failures;
        this.progress = progress;
        this.content = new ThinkTags(progress);
    }

    /** Takes one event of a stream. */
    abstract void accept(JsonNode event) throws ModelException;

    /** Takes a response that came in one piece, and returns whether it is an answer in this protocol. */
    abstract boolean acceptWhole(JsonNode response) throws ModelException;

    /** What the server wants back on this message. */
    abstract JsonNode echoed();

    /** Whether each line is an event, with no prefix. */
    boolean isLineByLine() {
        return false;
    }

    /** Whether nothing follows the event that gave the finish. */
    boolean endsAtFinish() {
        return true;
    }

    final void say(String text) {
        content.accept(text);
    }

    final void think(String thought) {
        if (!thought.isEmpty()) {
            content.reasonedElsewhere();
            progress.accept(new Delta.Reasoning(thought));
        }
    }

    /** The first reason counts, unless it was the plain end. */
    final void finish(Answer.Finish reason) {
        finish = finish == null || finish == Answer.Finish.COMPLETE ? reason : finish;
    }

    final void refuseError(JsonNode holder) throws ModelException {
        if (holder.hasNonNull("error")) {
            throw failures.reported(holder.get("error").toString());
        }
    }

    final Answer read(BufferedReader body) throws IOException, ModelException {
        StringBuilder data = new StringBuilder();
        StringBuilder unframed = new StringBuilder();
        boolean started = false;
        boolean errorEvent = false;
        for (String line = nextLine(body); line != null; line = nextLine(body)) {
            boolean bare = isLineByLine()
                    && unframed.isEmpty()
                    && (started || Json.parse(line).isObject());
            if (bare || line.startsWith("data:")) {
                started = true;
                String payload = data.append(bare ? line : line.substring("data:".length()))
                        .toString()
                        .strip();
                if (errorEvent) {
                    throw failures.reported(payload);
                }
                if (payload.equals("[DONE]")) {
                    return answer();
                }
                // An event counts as soon as it is whole: some servers send no blank line after it.
                JsonNode event = Json.parse(payload);
                if (!event.isMissingNode()) {
                    accept(event);
                    data.setLength(0);
                }
                if (finish != null && endsAtFinish()) {
                    return answer();
                }
            } else if (line.startsWith("event:")) {
                errorEvent = line.substring("event:".length()).strip().equals("error");
            } else if (line.startsWith("error:")) {
                throw failures.reported(line.substring("error:".length()));
            } else if (!started && !line.startsWith(":")) {
                unframed.append(line);
            }
        }
        if (!started && !unframed.toString().isBlank()) {
            JsonNode whole = Json.parse(unframed.toString());
            refuseError(whole);
            if (!acceptWhole(whole)) {
                throw failures.notAModelServer();
            }
        } else if (finish == null) {
            // Data left over is a garbled event, and what followed it is lost with it.
            throw failures.dropped(null);
        }
        return answer();
    }

    /** Once the answer has finished, a connection that breaks has lost nothing. */
    private @Nullable String nextLine(BufferedReader body) throws IOException {
        try {
            return body.readLine();
        } catch (IOException e) {
            if (finish == null) {
                throw e;
            }
            return null;
        }
    }

    private Answer answer() {
        String text = content.finish();
        ObjectNode callExtras = Json.object();
        List<ToolCall> made = calls.finish(exchange.prompt().messages(), callExtras);
        var message = new Message.Assistant(text, made, new Message.Echo(exchange.origin(), echoed(), callExtras));
        return TextCalls.recovered(
                new Answer(message, Objects.requireNonNullElse(finish, Answer.Finish.COMPLETE), content.reasoned()),
                exchange.prompt(),
                progress);
    }
}
