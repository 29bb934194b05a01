package org.deckle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.net.ssl.SSLContext;

/**
 * A Chat Completions server on loopback that answers each request with the next step of a script.
 *
 * <pre>{@code
 * server.script(
 *         call("get_markdown", Map.of("section", "Summary")),
 *         computed(request -> call("apply_markdown", Map.of("start", request.lastResult().get("start"), ...))),
 *         say("Done", "."));
 * }</pre>
 */
public final class ScriptedServer implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Step> script = new ConcurrentLinkedQueue<>();
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Map<String, Step> facts = new ConcurrentHashMap<>();
    private final List<String> inquiries = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private volatile Step fallback = status(400, "{\"error\":\"The script has no more steps\"}");

    /** Starts on a free port. */
    public ScriptedServer() {
        this(null);
    }

    /** With TLS, and a certificate that names no host. */
    public static ScriptedServer selfSigned(String name) {
        return new ScriptedServer(new okhttp3.tls.HandshakeCertificates.Builder()
                .heldCertificate(new okhttp3.tls.HeldCertificate.Builder()
                        .commonName(name)
                        .build())
                .build()
                .sslContext());
    }

    /** With TLS, unless that is null. */
    public ScriptedServer(SSLContext tls) {
        try {
            var address = new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0);
            server = tls == null ? HttpServer.create(address, 0) : HttpsServer.create(address, 0);
            if (server instanceof HttpsServer secure) {
                secure.setHttpsConfigurator(new HttpsConfigurator(tls));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    public String url() {
        return (server instanceof HttpsServer ? "https" : "http") + "://127.0.0.1:" + port() + "/v1";
    }

    public int port() {
        return server.getAddress().getPort();
    }

    /** Adds steps, one for each request to come. */
    public void script(Step... steps) {
        script.addAll(List.of(steps));
    }

    /** Answers every request after the script has run out. */
    public void otherwise(Step step) {
        fallback = step;
    }

    /** Answers questions about the server and its models, which take no step of the script. Other paths give 404. */
    public ScriptedServer tells(String path, String json) {
        return tells(path, status(200, json));
    }

    public ScriptedServer tells(String path, Step answer) {
        facts.put(path, answer);
        return this;
    }

    public List<String> inquiries() {
        return List.copyOf(inquiries);
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    public Request lastRequest() {
        return requests.get(requests.size() - 1);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    public record Request(String path, Headers headers, JsonNode body) {
        public List<JsonNode> messages() {
            return body.path("messages").valueStream().toList();
        }

        public List<String> roles() {
            return messages().stream().map(m -> m.path("role").asText()).toList();
        }

        /** The content of the newest message. */
        public String lastContent() {
            return messages().get(messages().size() - 1).path("content").asText();
        }

        /** The newest message, which must be a tool's result. */
        public JsonNode lastResult() {
            return parse(lastContent());
        }
    }

    /** One response, or a part of one. */
    public interface Step {
        void play(Request request, HttpExchange exchange) throws IOException, InterruptedException;

        /** Goes on with the same response. */
        default Step then(Step next) {
            return (request, exchange) -> {
                play(request, exchange);
                next.play(request, exchange);
            };
        }
    }

    /** Holds a response until the test lets it go: {@code text("Wait").then(pause).then(say(" over"))}. */
    public static final class Pause implements Step {
        private final CountDownLatch reached = new CountDownLatch(1);
        private final CountDownLatch released = new CountDownLatch(1);

        @Override
        public void play(Request request, HttpExchange exchange) throws InterruptedException {
            reached.countDown();
            released.await();
        }

        public void awaitReached() throws InterruptedException {
            if (!reached.await(60, TimeUnit.SECONDS)) {
                throw new AssertionError("No request reached the pause");
            }
        }

        public void release() {
            released.countDown();
        }
    }

    /** A whole answer, streamed in these pieces. */
    public static Step say(String... pieces) {
        return text(pieces).then(finish("stop"));
    }

    /** A whole answer that is one tool call. Arguments that are a string are sent as they are, broken or not. */
    public static Step call(String tool, Object arguments) {
        return toolCall(0, tool, arguments).then(finish("tool_calls"));
    }

    /** Pieces of text, leaving the answer unfinished. */
    public static Step text(String... pieces) {
        List<String> deltas = new ArrayList<>();
        for (String piece : pieces) {
            deltas.add(json(Map.of("content", piece)));
        }
        return deltas(deltas.toArray(String[]::new));
    }

    /** One of several calls in an answer, leaving it unfinished. */
    public static Step toolCall(int index, String tool, Object arguments) {
        String text = arguments instanceof String string ? string : json(arguments);
        int half = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
        return (request, exchange) -> {
            String id = "call_" + request.messages().size() + "_" + index;
            Map<String, ?> opening = Map.of("name", tool, "arguments", text.substring(0, half));
            Map<String, ?> rest = Map.of("arguments", text.substring(half));
            deltas(
                            json(Map.of("tool_calls", List.of(Map.of("index", index, "id", id, "function", opening)))),
                            json(Map.of("tool_calls", List.of(Map.of("index", index, "function", rest)))))
                    .play(request, exchange);
        };
    }

    /** One chunk for each delta object, given as JSON. */
    public static Step deltas(String... deltas) {
        StringBuilder stream = new StringBuilder();
        for (String delta : deltas) {
            stream.append("data: {\"choices\":[{\"index\":0,\"delta\":" + parse(delta) + "}]}\n\n");
        }
        return raw(stream.toString());
    }

    public static Step finish(String reason) {
        return raw("data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"" + reason + "\"}]}\n\ndata: [DONE]\n\n");
    }

    /** Exactly these characters, under status 200. */
    public static Step raw(String stream) {
        return (request, exchange) -> {
            if (exchange.getResponseCode() < 0) {
                exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
                exchange.sendResponseHeaders(200, 0);
            }
            exchange.getResponseBody().write(stream.getBytes(UTF_8));
            exchange.getResponseBody().flush();
        };
    }

    /** Breaks the connection. */
    public static Step drop() {
        return (request, exchange) -> {
            throw new IOException("Dropped by the script");
        };
    }

    public static Step status(int code, String body) {
        return (request, exchange) -> {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(code, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        };
    }

    public static Step redirect(int code, String location) {
        return (request, exchange) -> {
            exchange.getResponseHeaders().set("Location", location);
            exchange.sendResponseHeaders(code, -1);
        };
    }

    /** A step that depends on the request, or that does something to the document while "the model thinks". */
    public static Step computed(Function<Request, Step> choose) {
        return (request, exchange) -> choose.apply(request).play(request, exchange);
    }

    private void serve(HttpExchange exchange) throws IOException {
        JsonNode body = JSON.readTree(exchange.getRequestBody());
        Request request = new Request(exchange.getRequestURI().toString(), exchange.getRequestHeaders(), body);
        String path = exchange.getRequestURI().getPath();
        try {
            if (exchange.getRequestMethod().equals("GET") || path.matches(".*/api/(show|pull)")) {
                inquiries.add(path);
                facts.getOrDefault(path, status(404, "")).play(request, exchange);
            } else {
                requests.add(request);
                Objects.requireNonNullElse(script.poll(), fallback).play(request, exchange);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | AssertionError fault) {
            // Thrown here it would reach nobody; as the server's answer it shows in the test's failure.
            exchange.sendResponseHeaders(400, 0);
            exchange.getResponseBody().write(("The script failed: " + fault).getBytes(UTF_8));
        }
        exchange.close();
    }

    private static String json(Object value) {
        return JSON.valueToTree(value).toString();
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
