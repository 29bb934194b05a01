package org.deckle.llm.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.ToolCall;
import org.deckle.llm.api.Usage;
import org.deckle.llm.api.Vendor;
import org.deckle.llm.http.Bounded;
import org.deckle.llm.http.Failures;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Reads one response into an answer: the framing, and all else that the protocols have in common. */
public abstract class ResponseReader {
    /** An event that is not whole after so many lines is garbled. */
    private static final int MOST_LINES_IN_EVENT = 1000;

    public final Wire.Exchange exchange;
    public final Failures failures;
    public final CallAssembler calls = new CallAssembler();
    private final Consumer<Delta> progress;
    private final ThinkTags content;
    private Answer.@Nullable Finish finish;
    private Usage usage = Usage.UNTOLD;
    private long kept;

    public ResponseReader(Wire.Exchange exchange, Failures failures, Consumer<Delta> progress) {
        this.exchange = exchange;
        this.failures = failures;
        this.progress = progress;
        this.content = new ThinkTags(progress);
    }

    /** Takes one event of a stream. */
    protected abstract void accept(JsonNode event) throws ModelException;

    /** Takes a response that came in one piece, and returns whether it is an answer in this protocol. */
    protected abstract boolean acceptWhole(JsonNode response) throws ModelException;

    /** What the server wants back on this message. */
    protected abstract JsonNode echoed();

    /** Whether each line is an event, with no prefix. */
    protected boolean isLineByLine() {
        return false;
    }

    /** Whether nothing follows the event that gave the finish. */
    protected boolean endsAtFinish() {
        return true;
    }

    public final void say(String text) {
        keep(text.length());
        content.accept(text);
    }

    public final void think(String thought) {
        if (!thought.isEmpty()) {
            keep(thought.length());
            content.reasonedElsewhere();
            progress.accept(new Delta.Reasoning(thought));
        }
    }

    /** Counts characters that stay in memory until the answer is whole. */
    public final void keep(int characters) {
        kept += characters;
    }

    /** Takes the server's counts so far. One that it leaves out is 0. */
    public final void counted(int input, int output) {
        usage = new Usage(Math.max(usage.input(), input), Math.max(usage.output(), output));
    }

    /** The first reason counts, unless it was the plain end. */
    public final void finish(Answer.Finish reason) {
        finish = finish == null || finish == Answer.Finish.COMPLETE ? reason : finish;
    }

    public final void refuseError(JsonNode holder) throws ModelException {
        if (holder.hasNonNull("error")) {
            throw failures.reported(holder.get("error").toString());
        }
    }

    public final Answer read(BufferedReader body) throws IOException, ModelException {
        StringBuilder data = new StringBuilder();
        StringBuilder unframed = new StringBuilder();
        boolean started = false;
        boolean errorEvent = false;
        int linesInEvent = 0;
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
                    int words = calls.words();
                    accept(event);
                    if (calls.words() > words) {
                        progress.accept(new Delta.Calling(calls.words()));
                    }
                    data.setLength(0);
                    linesInEvent = 0;
                } else if (!payload.isEmpty() && ++linesInEvent > MOST_LINES_IN_EVENT) {
                    break;
                } else if (payload.isEmpty()) {
                    data.setLength(0);
                }
                checkLength(data);
                if (finish != null && endsAtFinish()) {
                    return answer();
                }
            } else if (line.startsWith("event:")) {
                errorEvent = line.substring("event:".length()).strip().equals("error");
            } else if (line.startsWith("error:")) {
                throw failures.reported(line.substring("error:".length()));
            } else if (!started && !line.startsWith(":")) {
                checkLength(unframed.append(line));
            }
        }
        if (!started && !unframed.toString().isBlank()) {
            JsonNode whole = Json.parse(unframed.toString());
            refuseError(whole);
            if (!acceptWhole(whole)) {
                throw failures.notAModelServer();
            }
            checkLength(unframed);
        } else if (finish == null && kept + calls.length() == 0 && exchange.vendor() == Vendor.LM_STUDIO) {
            // That is how it can refuse a prompt that does not fit.
            throw ModelException.of(ErrorCode.TOO_LONG, Phrase.of("failure.reported", ""));
        } else if (finish == null) {
            // Data left over is a garbled event, and what followed it is lost with it.
            throw failures.dropped(null);
        }
        return answer();
    }

    private void checkLength(StringBuilder unread) throws ModelException {
        if (unread.length() > Bounded.LONGEST_LINE) {
            throw failures.overlong(Bounded.LONGEST_LINE);
        }
        if (kept + calls.length() > Bounded.LONGEST_ANSWER) {
            throw failures.overlong(Bounded.LONGEST_ANSWER);
        }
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
                new Answer(
                        message, Objects.requireNonNullElse(finish, Answer.Finish.COMPLETE), content.reasoned(), usage),
                exchange.prompt(),
                progress);
    }
}
