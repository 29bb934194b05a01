package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.Response;
import org.deckle.text.Elide;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Words what went wrong with one server: the cause, what the server said, and the cure. */
final class Failures {

    /** Local servers take placeholder keys such as "x", which would blank out parts of ordinary words. */
    private static final int SHORTEST_SECRET = 8;

    private static final Pattern TOO_LONG = anyOf(
            "context[ _](length|size|window)",
            "prompt is too long",
            "reduce the length of the messages",
            "input token count",
            "too large for model");
    private static final Pattern WINDOW = anyOf("(?:\"n_ctx\\\\?\": ?|maximum context length is |tokens > )(\\d{3,9})");
    private static final Pattern NO_TOOLS = anyOf(
            "does not support tools",
            "--jinja",
            "--enable-auto-tool-choice",
            "support tool use",
            "tool.{0,40}not supported",
            "(not support|unsupported).{0,30}(tool|function.call)");
    private static final Pattern NO_CREDIT = anyOf("insufficient_quota", "spend limit");
    private static final Pattern BAD_KEY = anyOf("api[ _]key");
    private static final Pattern NO_MODEL = anyOf(
            "model.{0,120}(not[ _]found|not exist|is required)", "(invalid|unknown|no) models?\\b", "valid model");

    private final HttpUrl url;
    private final String key;

    private final boolean proxied;

    Failures(HttpUrl url, String key, boolean proxied) {
        this.proxied = proxied;
        this.url = url;
        this.key = key;
    }

    /** No response came at all. */
    ModelException unanswered(IOException e) {
        if (proxied && (e instanceof UnknownHostException || e instanceof ConnectException)) {
            return new ModelException("unreachable", Phrase.of("failure.proxy", server()), e);
        }
        if (e instanceof UnknownHostException) {
            return new ModelException("unreachable", Phrase.of("failure.unknown_host", url.host()), e);
        }
        if (e instanceof ConnectException || e instanceof NoRouteToHostException) {
            return new ModelException("unreachable", Phrase.of("failure.unreachable", server()), e);
        }
        if (e instanceof SocketTimeoutException) {
            return late();
        }
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof Trust.Untrusted untrusted) {
                Certificate it = untrusted.certificate;
                return new ModelException(
                        "tls",
                        Phrase.of(
                                "failure.untrusted",
                                server(),
                                quote(it.subject()),
                                quote(it.issuer()),
                                it.shownFingerprint()),
                        e,
                        new ModelException.Untrusted(it));
            }
        }
        if (String.valueOf(e.getMessage()).matches(".*(with proxy|for CONNECT).*")) {
            return new ModelException("unreachable", Phrase.of("failure.proxy", server()), e);
        }
        if (e instanceof SSLException) {
            return new ModelException(
                    "tls", Phrase.of("failure.tls", server(), quote(String.valueOf(e.getMessage()))), e);
        }
        return dropped(e);
    }

    ModelException late() {
        return new ModelException("unreachable", Phrase.of("failure.timeout", server()));
    }

    ModelException dropped(@Nullable IOException e) {
        return e instanceof SocketTimeoutException
                ? new ModelException(
                        "dropped", Phrase.of("failure.silent", server(), Http.LONGEST_SILENCE.toMinutes()), e)
                : new ModelException(
                        "dropped",
                        Phrase.of("failure.dropped", server()),
                        e,
                        new ModelException.Passing(Phrase.of("notice.dropped"), Optional.empty()));
    }

    ModelException notAModelServer() {
        return ModelException.of("bad_response", Address.shown(url));
    }

    ModelException refused(Response response, String body) {
        if (response.code() == 407) {
            return new ModelException("unreachable", Phrase.of("failure.proxy", server()));
        }
        return explain(
                response.code(),
                Phrase.of("failure.answered", response.code(), said(body)),
                body,
                RetryAfter.of(response.headers(), body, Instant.now()));
    }

    /** An error inside a stream that began well. */
    ModelException reported(String body) {
        return explain(200, Phrase.of("failure.reported", said(body)), body, Optional.empty());
    }

    private ModelException explain(int status, Phrase lead, String body, Optional<Duration> wait) {
        String code = code(status, body);
        Matcher window = WINDOW.matcher(body);
        ModelException.Detail detail = null;
        if (code.equals("too_long") && window.find()) {
            detail = new ModelException.Window(Integer.parseInt(window.group(1)));
        } else if (code.equals("rate_limited") || code.equals("server_error")) {
            detail = new ModelException.Passing(lead, wait);
        }
        boolean noKey = code.equals("unauthorized") && key.isEmpty();
        return new ModelException(
                code, Phrase.of(noKey ? "failure.no_key" : "failure." + code, lead, Address.shown(url)), null, detail);
    }

    private static String code(int status, String body) {
        if (status == 402 || NO_CREDIT.matcher(body).find()) {
            return "no_credit";
        }
        if (status == 429) {
            return "rate_limited";
        }
        if (status == 401 || status == 403 || BAD_KEY.matcher(body).find()) {
            return "unauthorized";
        }
        if (TOO_LONG.matcher(body).find()) {
            return "too_long";
        }
        if (NO_TOOLS.matcher(body).find()) {
            return "no_tool_support";
        }
        if (NO_MODEL.matcher(body).find()) {
            return "unknown_model";
        }
        if (status == 404 || status == 405) {
            return "not_found";
        }
        return status >= 400 && status < 500 && status != 408 && status != 409 ? "bad_request" : "server_error";
    }

    private String server() {
        return (url.host().contains(":") ? "[" + url.host() + "]" : url.host()) + ":" + url.port();
    }

    private Object said(String body) {
        JsonNode json = Json.parse(body);
        String words = json.isMissingNode() ? body : messageIn(json);
        return words.isBlank() || words.strip().startsWith("<") ? "" : Phrase.of("failure.said", quote(words));
    }

    private static String messageIn(JsonNode json) {
        if (json.isArray()) {
            return messageIn(json.path(0));
        }
        for (String field : new String[] {"error", "message", "detail", "msg"}) {
            if (json.path(field).isTextual() || json.path(field).isContainerNode()) {
                return messageIn(json.path(field));
            }
        }
        return json.isObject() ? json.toString() : json.asText("");
    }

    private String quote(String words) {
        String safe = key.length() < SHORTEST_SECRET ? words : words.replace(key, "[key]");
        return Elide.elide(safe.strip(), 400).text().replaceAll("\\s+", " ");
    }

    private static Pattern anyOf(String... phrases) {
        return Pattern.compile(String.join("|", phrases), Pattern.CASE_INSENSITIVE);
    }
}
