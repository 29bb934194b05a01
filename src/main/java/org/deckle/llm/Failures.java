package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.Response;
import org.deckle.text.Elide;
import org.jspecify.annotations.Nullable;

/** Words what went wrong with one server: the cause, what the server said, and the cure. */
final class Failures {
    private static final String SETTINGS = "under Tools > Deckle > Settings";
    /** Local servers take placeholder keys such as "x", which would blank out parts of ordinary words. */
    private static final int SHORTEST_SECRET = 8;

    private static final Pattern TOO_LONG = anyOf(
            "context[ _](length|size|window)",
            "prompt is too long",
            "reduce the length of the messages",
            "input token count",
            "too large for model");
    private static final Pattern NO_TOOLS = anyOf(
            "does not support tools",
            "--jinja",
            "--enable-auto-tool-choice",
            "support tool use",
            "tool.{0,40}not supported");
    private static final Pattern NO_CREDIT = anyOf("insufficient_quota", "spend limit");
    private static final Pattern BAD_KEY = anyOf("api[ _]key");
    private static final Pattern NO_MODEL = anyOf(
            "model.{0,120}(not[ _]found|not exist|is required)", "(invalid|unknown|no) models?\\b", "valid model");

    private final HttpUrl url;
    private final String key;

    Failures(HttpUrl url, String key) {
        this.url = url;
        this.key = key;
    }

    /** No response came at all. */
    ModelException unanswered(IOException e) {
        if (e instanceof UnknownHostException) {
            return unreachable("The name " + url.host() + " was not found. Check the network, and", e);
        }
        if (e instanceof ConnectException || e instanceof NoRouteToHostException) {
            return unreachable("Could not connect to " + server() + ". Start the model server, or check", e);
        }
        if (e instanceof SocketTimeoutException) {
            return unreachable(server() + " did not answer in time. Check that the server is running, and", e);
        }
        if (e instanceof SSLException) {
            return new ModelException(
                    "tls",
                    "No secure connection to " + server() + " could be made (" + quote(String.valueOf(e.getMessage()))
                            + "). If the server has no certificate, start its address with http://. If its"
                            + " certificate is self-signed, add that to the trust store of LibreOffice's Java.",
                    e);
        }
        return dropped(e);
    }

    ModelException dropped(@Nullable IOException e) {
        String cause = e instanceof SocketTimeoutException
                ? server() + " sent nothing for " + Http.LONGEST_SILENCE.toMinutes() + " minutes."
                : "The connection to " + server() + " was dropped before the answer was complete.";
        return new ModelException("dropped", cause + " Try again; if it keeps happening, see the server's log.", e);
    }

    ModelException notAModelServer() {
        return new ModelException(
                "bad_response",
                "What " + Address.shown(url) + " sent is not a Chat Completions answer. Check that the address "
                        + SETTINGS + " is that of the server's OpenAI-compatible API, not of a web page.");
    }

    ModelException refused(Response response, String body) {
        String lead = "The server answered " + response.code() + said(body);
        if (!response.request().method().equals("POST")) {
            return new ModelException(
                    "bad_address",
                    "The server redirected to "
                            + Address.shown(response.request().url()) + ". If that is the model"
                            + " server, enter that address " + SETTINGS + ".");
        }
        return explain(response.code(), lead, body);
    }

    /** An error inside a stream that began well. */
    ModelException reported(String body) {
        return explain(200, "The server reported an error" + said(body), body);
    }

    private ModelException explain(int status, String lead, String body) {
        if (status == 402 || NO_CREDIT.matcher(body).find()) {
            return new ModelException("no_credit", lead + " Check the account's credit and spending limit.");
        }
        if (status == 429) {
            return new ModelException("rate_limited", lead + " Too many requests were sent: wait, then try again.");
        }
        if (status == 401 || status == 403 || BAD_KEY.matcher(body).find()) {
            String cure = key.isEmpty() ? " It needs an API key: enter one " : " Check the API key ";
            return new ModelException("unauthorized", lead + cure + SETTINGS + ".");
        }
        if (TOO_LONG.matcher(body).find()) {
            return new ModelException(
                    "too_long",
                    lead + " The request does not fit the model's context window. Ask about a smaller part, or raise"
                            + " the window on the server.");
        }
        if (NO_TOOLS.matcher(body).find()) {
            return new ModelException(
                    "no_tool_support",
                    lead + " The chat needs a model and a server that can call tools. Translate Section and Rewrite"
                            + " Section work without.");
        }
        if (NO_MODEL.matcher(body).find()) {
            return new ModelException(
                    "unknown_model",
                    lead + " Check the model's name " + SETTINGS + ", and that the server has that model.");
        }
        if (status == 404 || status == 405) {
            return new ModelException(
                    "not_found",
                    lead + " Check the address and the model's name " + SETTINGS + "; the request went to "
                            + Address.shown(url) + ".");
        }
        if (status >= 400 && status < 500 && status != 408) {
            return new ModelException(
                    "bad_request", lead + " Check the model's name " + SETTINGS + ", or try another model.");
        }
        return new ModelException("server_error", lead + " Try again; if it keeps happening, see the server's log.");
    }

    private ModelException unreachable(String lead, IOException e) {
        return new ModelException("unreachable", lead + " the address " + SETTINGS + ".", e);
    }

    private String server() {
        return (url.host().contains(":") ? "[" + url.host() + "]" : url.host()) + ":" + url.port();
    }

    private String said(String body) {
        JsonNode json = Json.parse(body);
        String words = json.isMissingNode() ? body : messageIn(json);
        return words.isBlank() || words.strip().startsWith("<") ? "." : ": “" + quote(words) + "”.";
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
