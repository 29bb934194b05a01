package org.deckle.llm.http;

import java.util.Optional;
import java.util.regex.Pattern;

/** A server and a model, as the user typed them. An empty key sends none. */
public record Connection(Protocol protocol, String url, String model, String apiKey) {
    private static final Pattern IN_OLLAMAS_CLOUD = Pattern.compile(":(.*-)?cloud$", Pattern.CASE_INSENSITIVE);

    /** Only for telling where text would go, which the protocol and the key have no part in. */
    public static Connection to(String url, String model) {
        return new Connection(Protocol.OPENAI, url, model, "");
    }

    /** Whether what is sent stays on this computer, as far as the address and the model's name show. */
    public boolean isLocal() {
        return Address.parse(url).isPresent() && remoteHost().isEmpty();
    }

    /** The other computer that gets the text. {@link Forwarding} finds those that the names do not show. */
    public Optional<String> remoteHost() {
        return Address.parse(url)
                .flatMap(address -> !Address.isThisComputer(address) ? Optional.of(address.host()) : cloudHost());
    }

    /** Ollama's own, if the model's name is that of one of its cloud models. */
    public Optional<String> cloudHost() {
        return Optional.of("ollama.com")
                .filter(unused ->
                        IN_OLLAMAS_CLOUD.matcher(Address.unpadded(model)).find());
    }

    /** The scheme, host and port, to which a key belongs; empty for a bad address. */
    public String site() {
        return Address.parse(url).map(Address::site).orElse("");
    }

    /** Tells it from the user's other connections, and holds no secret. */
    public String name() {
        return Preset.of(this)
                .map(Preset::title)
                .orElseGet(() -> Address.parse(url)
                        .map(address -> Address.shown(address).replaceAll("^\\w+://|/$", ""))
                        .orElse(""));
    }

    public Connection withKey(String key) {
        return new Connection(protocol, url, model, key);
    }

    /** Leaves out the key, and the address, which may hold one. */
    @Override
    public String toString() {
        return "Connection[model=" + model + "]";
    }
}
