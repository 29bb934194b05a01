package org.deckle.llm.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringWriter;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Vendor;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** One server, reached only as the user's settings allow. Redirects are followed here, so that each hop is checked. */
public final class Server {
    private static final MediaType JSON = MediaType.get("application/json");
    private static final int ERROR_BODY_BYTES = 64 * 1024;
    private static final int MOST_REDIRECTS = 5;
    private static final Map<String, OkHttpClient> BY_CERTIFICATE = new ConcurrentHashMap<>();

    private final Connection connection;
    private final Network network;

    public Server(Connection connection, Network network) {
        this.connection = connection;
        this.network = network;
    }

    public Protocol protocol() {
        return connection.protocol();
    }

    public String model() {
        return Address.unpadded(connection.model());
    }

    public HttpUrl chatEndpoint() throws ModelException {
        return Address.chatEndpoint(connection.url(), protocol());
    }

    public HttpUrl modelsEndpoint() throws ModelException {
        return Address.modelsEndpoint(connection.url(), protocol());
    }

    public Failures failures(HttpUrl url) throws ModelException {
        return new Failures(url, key(), network.proxies().forAddress(url).isPresent());
    }

    /** Gets a URL, or posts a body to it. Gives the missing node for an answer that is not JSON. */
    public JsonNode json(HttpUrl url, @Nullable JsonNode body, Cancellation cancellation) throws ModelException {
        return stream(url, body, Bounded.LONGEST_LINE, cancellation, reader -> {
            var text = new StringWriter();
            reader.transferTo(text);
            return Json.parse(text.toString());
        });
    }

    public interface BodyReader<T> {
        T read(BufferedReader body) throws IOException, ModelException;
    }

    private record Hop<T>(@Nullable T answer, HttpUrl next) {}

    /** Reads at most {@code longest} characters. */
    public <T> T stream(
            HttpUrl first, @Nullable JsonNode body, int longest, Cancellation cancellation, BodyReader<T> reader)
            throws ModelException {
        if (connection.remoteHost().isPresent()) {
            network.admit(connection.remoteHost().get());
        }
        HttpUrl url = first;
        for (int hops = 0; hops <= MOST_REDIRECTS; hops++) {
            boolean ownSite = Address.site(url).equals(Address.site(first))
                    || (url.host().equals(first.host()) && url.port() == 443 && url.isHttps() && first.port() == 80);
            Failures failures = failures(url);
            Hop<T> hop =
                    Http.send(client(url, ownSite), request(url, body, ownSite), failures, cancellation, response -> {
                        if (response.isSuccessful()) {
                            return new Hop<T>(
                                    reader.read(new BufferedReader(
                                            new Bounded(response.body().charStream(), longest))),
                                    first);
                        }
                        return new Hop<T>(null, redirection(response, body != null, failures));
                    });
            if (hop.answer != null) {
                return hop.answer;
            }
            url = hop.next;
        }
        throw redirected(url);
    }

    private HttpUrl redirection(Response response, boolean posted, Failures failures)
            throws IOException, ModelException {
        HttpUrl from = response.request().url();
        String location = response.header("Location");
        HttpUrl to = location == null || !response.isRedirect() ? null : from.resolve(location);
        if (to == null) {
            throw failures.refused(response, response.peekBody(ERROR_BODY_BYTES).string());
        }
        // The other kinds turn a POST into a GET.
        if ((posted && response.code() != 307 && response.code() != 308) || (from.isHttps() && !to.isHttps())) {
            throw redirected(to);
        }
        if (!Address.isThisComputer(to)) {
            network.admit(to.host());
        }
        return to;
    }

    private static ModelException redirected(HttpUrl to) {
        return new ModelException(ErrorCode.BAD_ADDRESS, Phrase.of("failure.redirected", Address.shown(to)));
    }

    private Request request(HttpUrl url, @Nullable JsonNode body, boolean withKey) throws ModelException {
        Request.Builder request = new Request.Builder().url(url);
        if (body != null) {
            request.post(RequestBody.create(guarded(body, url).toString().getBytes(UTF_8), JSON));
        }
        if (protocol() == Protocol.ANTHROPIC) {
            request.header("anthropic-version", "2023-06-01");
        }
        if (withKey && !key().isEmpty()) {
            if (protocol() == Protocol.ANTHROPIC) {
                request.header("x-api-key", key());
            } else {
                request.header("Authorization", "Bearer " + key());
            }
        } else if (withKey && !url.username().isEmpty()) {
            request.header("Authorization", Credentials.basic(url.username(), url.password(), UTF_8));
        }
        return request.build();
    }

    /** Done for each hop and in every protocol, and never left out on a refusal. */
    private JsonNode guarded(JsonNode body, HttpUrl url) {
        if (Vendor.at(url) != Vendor.OPENROUTER || network.dataCollection()) {
            return body;
        }
        ObjectNode guarded = body.deepCopy();
        guarded.putObject("provider").put("data_collection", "deny");
        return guarded;
    }

    private OkHttpClient client(HttpUrl url, boolean ownSite) throws ModelException {
        OkHttpClient.Builder client = BY_CERTIFICATE
                .computeIfAbsent(ownSite ? network.certificate() : "", it -> Trust.withCertificate(Http.CLIENT, it))
                .newBuilder();
        // A slow computer is silent while it loads the model and reads the prompt. A dead one closes the socket.
        client.readTimeout(Address.isThisComputer(url) ? Duration.ZERO : Http.LONGEST_SILENCE);
        network.proxies().forAddress(url).ifPresent(proxy -> {
            client.proxy(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host(), proxy.port())));
            client.proxyAuthenticator((route, challenge) -> proxy.username().isEmpty()
                            || challenge.request().header("Proxy-Authorization") != null
                    ? null
                    : challenge
                            .request()
                            .newBuilder()
                            .header("Proxy-Authorization", Credentials.basic(proxy.username(), proxy.password()))
                            .build());
        });
        return client.build();
    }

    private String key() throws ModelException {
        String key = Address.unpadded(connection.apiKey()).replaceFirst("(?i)^Bearer\\s+", "");
        if (!key.matches("[ -~]*")) {
            throw new ModelException(ErrorCode.UNAUTHORIZED, Phrase.of("failure.bad_key"));
        }
        return key;
    }
}
