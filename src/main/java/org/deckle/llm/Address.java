package org.deckle.llm;

import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Turns a server's address, as people type or paste it, into the URL of its chat endpoint. */
final class Address {
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}\\p{Cf}\"'<]+|[\\s\\p{Z}\\p{Cf}\"'>]+$");
    private static final Pattern NEARBY_HOST =
            Pattern.compile("[^.]+|[0-9.]+|.*:.*|.*\\.(local|localhost|lan|internal|home\\.arpa)");
    private static final Pattern LOOPBACK = Pattern.compile("localhost\\.?|127(\\.\\d{1,3}){3}|0\\.0\\.0\\.0|::1?");
    private static final String CHAT = "/chat/completions";

    private Address() {}

    static HttpUrl chatEndpoint(String typed) throws ModelException {
        String text = unpadded(typed);
        if (text.isEmpty()) {
            throw ModelException.of("not_configured");
        }
        HttpUrl url = parse(text).orElseThrow(() -> ModelException.of("bad_address"));
        String path = url.encodedPath().replaceAll("/{2,}", "/").replaceFirst("/$", "");
        if (!path.endsWith(CHAT)) {
            String base = path.replaceFirst("/(models|completions|api/(chat|generate|tags))$", "");
            path = (base.isEmpty() ? "/v1" : base) + CHAT;
        }
        return url.newBuilder().encodedPath(path).fragment(null).build();
    }

    static HttpUrl modelsEndpoint(String typed) throws ModelException {
        HttpUrl chat = chatEndpoint(typed);
        return chat.newBuilder()
                .encodedPath(chat.encodedPath().replaceFirst(CHAT + "$", "/models"))
                .build();
    }

    static Optional<HttpUrl> parse(String typed) {
        String text = unpadded(typed);
        return Optional.ofNullable(text.contains("://") ? HttpUrl.parse(text) : withLikelyScheme(text));
    }

    /** No name is looked up, since that would itself tell the network. */
    static boolean isThisComputer(HttpUrl url) {
        return LOOPBACK.matcher(url.host()).matches();
    }

    /** Drops the spaces, quotes and invisible marks that come along with a paste. */
    static String unpadded(String typed) {
        return PADDING.matcher(typed).replaceAll("");
    }

    /** For messages: a password or a query may be secret. */
    static String shown(HttpUrl url) {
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
