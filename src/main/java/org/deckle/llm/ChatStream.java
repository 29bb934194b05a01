package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one Chat Completions response into an answer. docs/models.md lists the deviations that it accepts. */
final class ChatStream {
    private final Prompt prompt;
    private final String origin;
    private final Failures failures;
    private final Consumer<Delta> progress;
    private final ThinkTags content;
    private final ReasoningFields reasoning = new ReasoningFields();
    private final CallAssembler calls = new CallAssembler();
    private String finishReason = "";
    private boolean started;

    ChatStream(Prompt prompt, String origin, Failures failures, Consumer<Delta> progress) {
        this.prompt = prompt;
        this.origin = origin;
        this.failures = failures;
        this.progress = progress;
        this.content = new ThinkTags(progress);
    }

    Answer read(BufferedReader body) throws IOException, ModelException {
        StringBuilder data = new StringBuilder();
        StringBuilder unframed = new StringBuilder();
        boolean errorEvent = false;
        for (String line = nextLine(body); line != null; line = nextLine(body)) {
            if (line.startsWith("data:")) {
                started = true;
                String payload =
                        data.append(line.substring("data:".length())).toString().strip();
                if (errorEvent) {
                    throw failures.reported(payload);
                }
                if (payload.equals("[DONE]")) {
                    return answer();
                }
                // A chunk counts as soon as it is whole: some servers send no blank line after it.
                JsonNode chunk = Json.parse(payload);
                if (!chunk.isMissingNode()) {
                    accept(chunk);
                    data.setLength(0);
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
            return unstreamed(Json.parse(unframed.toString()));
        }
        // Data left over is a garbled chunk, and what followed it is lost with it.
        if (finishReason.isEmpty()) {
            throw failures.dropped(null);
        }
        return answer();
    }

    /** Once the answer has finished, a connection that breaks has lost nothing. */
    private @Nullable String nextLine(BufferedReader body) throws IOException {
        try {
            return body.readLine();
        } catch (IOException e) {
            if (finishReason.isEmpty()) {
                throw e;
            }
            return null;
        }
    }

    private Answer unstreamed(JsonNode whole) throws ModelException {
        accept(whole);
        if (!whole.at("/choices/0/message").isObject()) {
            throw failures.notAModelServer();
        }
        return answer();
    }

    private void accept(JsonNode chunk) throws ModelException {
        JsonNode choice = chunk.at("/choices/0");
        for (JsonNode holder : List.of(chunk, choice, chunk.path("x_groq"))) {
            if (holder.hasNonNull("error")) {
                throw failures.reported(holder.get("error").toString());
            }
        }
        JsonNode delta = choice.has("delta") ? choice.get("delta") : choice.path("message");
        think(reasoning.accept(delta));
        content.accept(Json.string(delta, "content"));
        for (JsonNode part : delta.path("content")) {
            content.accept(Json.string(part, "text"));
            part.path("thinking").forEach(thought -> think(Json.string(thought, "text")));
        }
        delta.path("tool_calls").forEach(calls::accept);
        String reason = Json.string(choice, "finish_reason");
        if (reason.equals("error")) {
            throw failures.reported("");
        }
        if (!Json.string(delta, "refusal").isEmpty()) {
            finishReason = "content_filter";
        } else if (finishReason.isEmpty()) {
            finishReason = reason;
        }
    }

    private void think(String thought) {
        if (!thought.isEmpty()) {
            content.reasonedElsewhere();
            progress.accept(new Delta.Reasoning(thought));
        }
    }

    private Answer answer() {
        String text = content.finish();
        if (calls.isEmpty()) {
            TextCalls.Found found = TextCalls.in(text, prompt.tools());
            if (!found.calls().isEmpty()) {
                found.calls().forEach(calls::add);
                text = found.remainder();
                progress.accept(new Delta.TextWithdrawn());
                progress.accept(new Delta.Text(text));
            }
        }
        ObjectNode callExtras = Json.object();
        List<ToolCall> made = calls.finish(prompt.messages(), callExtras);
        Answer.Finish finish = switch (finishReason) {
            case "length", "model_length", "max_tokens", "abort", "insufficient_system_resource" ->
                Answer.Finish.OUT_OF_TOKENS;
            case "content_filter" -> Answer.Finish.FILTERED;
            default -> Answer.Finish.COMPLETE;
        };
        Message.Echo echo = new Message.Echo(origin, reasoning.fields(), callExtras);
        return new Answer(new Message.Assistant(text, made, echo), finish, content.reasoned());
    }
}
