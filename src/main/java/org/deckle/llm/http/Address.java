package org.deckle.llm.http;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelException;
import org.jspecify.annotations.Nullable;

/** Turns a server's address, as people type or paste it, into the URLs of its endpoints. */
public final class Address {
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}\\p{Cf}\"'<]+|[\\s\\p{Z}\\p{Cf}\"'>]+$");
    private static final Pattern NEARBY_HOST =
            Pattern.compile("[^.]+|[0-9.]+|.*:.*|.*\\.(local|localhost|lan|internal|home\\.arpa)");
    private static final Pattern LOOPBACK = Pattern.compile("localhost\\.?|127(\\.\\d{1,3}){3}|0\\.0\\.0\\.0|::1?");
    private static final Pattern ENDPOINT = Pattern.compile("/(chat/completions|messages|responses)$");
    private static final Pattern OTHER_ENDPOINT = Pattern.compile("/(models|completions|api/(chat|generate|tags))$");

    private Address() {}

    static HttpUrl chatEndpoint(String typed, Protocol protocol) throws ModelException {
        return endpoint(
                typed,
                protocol,
                switch (protocol) {
                    case OPENAI -> "/chat/completions";
                    case OLLAMA -> "/chat";
                    case ANTHROPIC -> "/messages";
                    case RESPONSES -> "/responses";
                });
    }

    static HttpUrl modelsEndpoint(String typed, Protocol protocol) throws ModelException {
        return endpoint(typed, protocol, protocol == Protocol.OLLAMA ? "/tags" : "/models");
    }

    /** A path of the server that a chat endpoint belongs to, which may itself lie under a path. */
    public static HttpUrl atRoot(HttpUrl chat, String path) {
        String root = ENDPOINT.matcher(chat.encodedPath()).replaceFirst("").replaceFirst("/(v1|api/chat)$", "");
        return chat.newBuilder().encodedPath(root + path).build();
    }

    static String site(HttpUrl url) {
        return url.scheme() + "://" + url.host() + ":" + url.port();
    }

    private static HttpUrl endpoint(String typed, Protocol protocol, String name) throws ModelException {
        if (unpadded(typed).isEmpty()) {
            throw ModelException.of(ErrorCode.NOT_CONFIGURED);
        }
        HttpUrl url = parse(typed).orElseThrow(() -> ModelException.of(ErrorCode.BAD_ADDRESS));
        return url.newBuilder()
                .encodedPath(base(url, protocol) + name)
                .fragment(null)
                .build();
    }

    private static String base(HttpUrl url, Protocol protocol) {
        String path = url.encodedPath().replaceAll("/{2,}", "/").replaceFirst("/$", "");
        Matcher whole = ENDPOINT.matcher(path);
        boolean exact = whole.find();
        String base = exact
                ? path.substring(0, whole.start())
                : OTHER_ENDPOINT.matcher(path).replaceFirst("");
        if (protocol == Protocol.OLLAMA) {
            return base.replaceFirst("/(v1|api)$", "") + "/api";
        }
        if (exact) {
            return base;
        }
        if (base.isEmpty()) {
            return url.host().endsWith(".openai.azure.com")
                    ? "/openai/v1"
                    : Preset.at(url)
                            .flatMap(it -> parse(it.url()))
                            .map(HttpUrl::encodedPath)
                            .filter(it -> !it.equals("/"))
                            .orElse("/v1");
        }
        // Anthropic's own libraries take an address without the version.
        return protocol == Protocol.ANTHROPIC && !base.endsWith("/v1") ? base + "/v1" : base;
    }

    public static Optional<HttpUrl> parse(String typed) {
        String text = unpadded(typed);
        // Angle brackets mark the part of a preset that is still to be filled in.
        return text.contains("<")
                ? Optional.empty()
                : Optional.ofNullable(text.contains("://") ? HttpUrl.parse(text) : withLikelyScheme(text));
    }

    /** No name is looked up, since that would itself tell the network. */
    public static boolean isThisComputer(HttpUrl url) {
        return LOOPBACK.matcher(url.host()).matches();
    }

    /** Drops the spaces, quotes and invisible marks that come along with a paste. */
    static String unpadded(String typed) {
        return PADDING.matcher(typed).replaceAll("");
    }

    /** For messages: a password or a query may be secret. */
    public static String shown(HttpUrl url) {
        return url.newBuilder().username("").password("").query(null).toString();
    }

    /** Servers on this computer or its network seldom have a certificate; a key must not cross the internet bare. */
    private static @Nullable HttpUrl withLikelyScheme(String text) {
        HttpUrl plain = HttpUrl.parse("http://" + text);
        if (plain == null || plain.host().matches("https?")) {
            return null;
        }
        boolean nearby = NEARBY_HOST.matcher(plain.host()).matches() && plain.port() != 443;
        return nearby ? plain : HttpUrl.parse("https://" + text);
    }
}
