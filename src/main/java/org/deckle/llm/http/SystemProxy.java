package org.deckle.llm.http;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.util.Optional;
import okhttp3.HttpUrl;

/** The proxy that Windows or macOS names for an address, by its settings or its proxy script. */
public final class SystemProxy {
    private static final String SWITCH = "java.net.useSystemProxies";

    private SystemProxy() {}

    /** Java reads the switch once, at its first connection of any kind, so this must come before that. */
    public static void enable() {
        if (System.getProperty("os.name", "").matches("(Windows|Mac).*")) {
            System.getProperties().putIfAbsent(SWITCH, "true");
        }
    }

    /** It may block while a proxy script is fetched. */
    static Optional<HttpUrl> forAddress(HttpUrl url) {
        return Optional.ofNullable(ProxySelector.getDefault()).stream()
                .flatMap(
                        selector -> selector
                                .select(url.newBuilder()
                                        .username("")
                                        .password("")
                                        .encodedPath("/")
                                        .query(null)
                                        .build()
                                        .uri())
                                .stream())
                .filter(proxy -> proxy.type() != Proxy.Type.SOCKS)
                .findFirst()
                .flatMap(proxy -> proxy.address() instanceof InetSocketAddress address
                        ? Optional.of(new HttpUrl.Builder()
                                .scheme("http")
                                .host(address.getHostString())
                                .port(address.getPort())
                                .build())
                        : Optional.empty());
    }
}
