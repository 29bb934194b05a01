package org.deckle.llm.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;

/** Reads a server's error. The status alone misleads, so the words count first. */
record Diagnosis(int status, String body) {
    /** Of an error inside a stream that began well. */
    static final int IN_STREAM = 200;

    private static final Pattern TOO_LONG = anyOf(
            "context[ _](length|size|window|limit)",
            "prompt is too long",
            "reduce the length of the messages",
            "input token count",
            "too large for model");
    private static final Pattern TOO_LARGE = anyOf("request[ _](entity )?too[ _]large");
    private static final Pattern WINDOW = anyOf(
            "(?:\"n_ctx\\\\?\": ?|maximum context length is |tokens (?:>|\\\\u003e) "
                    + "|context length of only |tokens allowed \\(|too large for model with |\\): Limit )(\\d[\\d,]{1,9}\\d)");
    private static final Pattern NO_TOOLS = anyOf(
            "does not support tools",
            "--jinja",
            "--enable-auto-tool-choice",
            "support tool use",
            "tool.{0,40}not supported",
            "(not support|unsupported).{0,30}(tool|function.call)");
    private static final Pattern NO_CREDIT = anyOf(
            "insufficient[ _](quota|credit|balance|funds)",
            "spend limit",
            "credit balance is too low",
            "billing_(error|hard_limit|not_active)",
            "API usage limits");
    private static final Pattern RATE = anyOf("rate[ _-]limit", "too[ _]many[ _]requests", "resource_exhausted");
    private static final Pattern NO_PROVIDER = anyOf("no (endpoints|providers).{0,80}data (policy|collection)");
    private static final Pattern BAD_KEY = anyOf("api[ _]key");
    private static final Pattern NO_MODEL = anyOf(
            "model.{0,120}(not[ _]found|not exist|is required)", "(invalid|unknown|no) models?\\b", "valid model");

    /** Some servers put the status that they could no longer send into the error. */
    static Diagnosis inStream(String body) {
        JsonNode error = Json.parse(body);
        return new Diagnosis(
                Stream.of("/code", "/status", "/status_code", "/error/code")
                        .map(field -> error.at(field).asInt())
                        .filter(status -> status >= 400 && status < 600)
                        .findFirst()
                        .orElse(IN_STREAM),
                body);
    }

    ErrorCode code() {
        if (status == 402 || says(NO_CREDIT)) {
            return ErrorCode.NO_CREDIT;
        }
        if (isOverAllowance()) {
            return ErrorCode.TOO_LONG;
        }
        if (status == 429 || ((status == IN_STREAM || status >= 500) && says(RATE))) {
            return ErrorCode.RATE_LIMITED;
        }
        if (leavesNoProvider()) {
            return ErrorCode.NOT_FOUND;
        }
        if (status == 401 || status == 403 || says(BAD_KEY)) {
            return ErrorCode.UNAUTHORIZED;
        }
        if (says(TOO_LONG)) {
            return ErrorCode.TOO_LONG;
        }
        if (says(NO_TOOLS)) {
            return ErrorCode.NO_TOOL_SUPPORT;
        }
        if (says(NO_MODEL)) {
            return ErrorCode.UNKNOWN_MODEL;
        }
        if (status == 404 || status == 405) {
            return ErrorCode.NOT_FOUND;
        }
        return status >= 400 && status < 500 && status != 408 && status != 409
                ? ErrorCode.BAD_REQUEST
                : ErrorCode.SERVER_ERROR;
    }

    /** One request is more than the account may send at once, which no wait cures. */
    boolean isOverAllowance() {
        return status == 413 || says(TOO_LARGE);
    }

    /** OpenRouter has the model only from providers that keep the text. */
    boolean leavesNoProvider() {
        return says(NO_PROVIDER);
    }

    /** The most tokens that the server says it takes. */
    Optional<Integer> window() {
        return WINDOW.matcher(body)
                .results()
                .map(it -> Long.parseLong(it.group(1).replace(",", "")))
                .filter(tokens -> tokens <= Integer.MAX_VALUE)
                .map(Long::intValue)
                .findFirst();
    }

    /** The server's own words. */
    String words() {
        return wordsIn(body);
    }

    private static String wordsIn(String text) {
        JsonNode json = Json.parse(text);
        return json.isMissingNode() ? text : messageIn(json);
    }

    /** OpenRouter says only that the provider failed, and passes on the provider's reply beside that. */
    private static String messageIn(JsonNode json) {
        if (json.isArray()) {
            return messageIn(json.path(0));
        }
        String raw = wordsIn(Json.arguments(json.at("/metadata/raw")));
        for (String field : new String[] {"error", "message", "detail", "msg"}) {
            if (json.path(field).isTextual() || json.path(field).isContainerNode()) {
                return messageIn(json.path(field)) + (raw.isBlank() ? "" : ": " + raw);
            }
        }
        return !raw.isBlank() ? raw : json.isObject() ? json.toString() : json.asText("");
    }

    private boolean says(Pattern words) {
        return words.matcher(body).find();
    }

    private static Pattern anyOf(String... phrases) {
        return Pattern.compile(String.join("|", phrases), Pattern.CASE_INSENSITIVE);
    }
}
