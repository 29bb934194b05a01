package org.deckle.llm.http;

import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.Response;
import org.deckle.llm.api.Certificate;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelException;
import org.deckle.text.Elide;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Words what went wrong with one server: the cause, what the server said, and the cure. */
public final class Failures {

    /** Local servers take placeholder keys such as "x", which would blank out parts of ordinary words. */
    private static final int SHORTEST_SECRET = 8;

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
            return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.proxy", server()), e);
        }
        if (e instanceof UnknownHostException) {
            return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.unknown_host", url.host()), e);
        }
        if (e instanceof ConnectException || e instanceof NoRouteToHostException) {
            return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.unreachable", server()), e);
        }
        if (e instanceof SocketTimeoutException) {
            return late();
        }
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof Trust.Untrusted untrusted) {
                Certificate it = untrusted.certificate;
                return new ModelException(
                        ErrorCode.TLS,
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
            return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.proxy", server()), e);
        }
        if (e instanceof SSLException) {
            return new ModelException(
                    ErrorCode.TLS, Phrase.of("failure.tls", server(), quote(String.valueOf(e.getMessage()))), e);
        }
        return dropped(e);
    }

    public ModelException late() {
        return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.timeout", server()));
    }

    public ModelException dropped(@Nullable IOException e) {
        if (e instanceof Bounded.Exceeded exceeded) {
            return overlong(exceeded.limit);
        }
        return e instanceof SocketTimeoutException
                ? new ModelException(
                        ErrorCode.DROPPED, Phrase.of("failure.silent", server(), Http.LONGEST_SILENCE.toMinutes()), e)
                : new ModelException(
                        ErrorCode.DROPPED,
                        Phrase.of("failure.dropped", server()),
                        e,
                        new ModelException.Passing(Phrase.of("notice.dropped"), Optional.empty()));
    }

    public ModelException notAModelServer() {
        return ModelException.of(ErrorCode.BAD_RESPONSE, Address.shown(url));
    }

    ModelException refused(Response response, String body) {
        if (response.code() == 407) {
            return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.proxy", server()));
        }
        var diagnosis = new Diagnosis(response.code(), body);
        return explain(
                diagnosis,
                Phrase.of("failure.answered", response.code(), said(diagnosis)),
                RetryAfter.of(response.headers(), body, Instant.now()));
    }

    /** An error inside a stream that began well. */
    public ModelException reported(String body) {
        Diagnosis diagnosis = Diagnosis.inStream(body);
        return explain(diagnosis, Phrase.of("failure.reported", said(diagnosis)), RetryAfter.in(body));
    }

    /** The server sent more characters than one of the {@link Bounded limits} allows. */
    public ModelException overlong(int limit) {
        return new ModelException(ErrorCode.BAD_RESPONSE, Phrase.of("failure.overlong", server(), limit));
    }

    private ModelException explain(Diagnosis diagnosis, Phrase lead, Optional<Duration> wait) {
        ErrorCode code = diagnosis.code();
        ModelException.Detail detail = switch (code) {
            case TOO_LONG -> diagnosis.window().map(ModelException.Window::new).orElse(null);
            case RATE_LIMITED, SERVER_ERROR -> new ModelException.Passing(lead, wait);
            case BAD_REQUEST, NO_TOOL_SUPPORT, UNKNOWN_MODEL -> new ModelException.Rejected(diagnosis.body());
            default -> null;
        };
        String cure = switch (code) {
            case UNAUTHORIZED -> key.isEmpty() ? "no_key" : code.key();
            case TOO_LONG -> diagnosis.isOverAllowance() ? "too_large" : code.key();
            case NOT_FOUND -> diagnosis.leavesNoProvider() ? "no_provider" : code.key();
            default -> code.key();
        };
        return new ModelException(code, Phrase.of("failure." + cure, lead, Address.shown(url)), null, detail);
    }

    private String server() {
        return (url.host().contains(":") ? "[" + url.host() + "]" : url.host()) + ":" + url.port();
    }

    private Object said(Diagnosis diagnosis) {
        String words = diagnosis.words();
        return words.isBlank() || words.strip().startsWith("<") ? "" : Phrase.of("failure.said", quote(words));
    }

    private String quote(String words) {
        String safe = key.length() < SHORTEST_SECRET ? words : words.replace(key, "[key]");
        return Elide.elide(safe.strip(), 400).text().replaceAll("\\s+", " ");
    }
}
