package org.deckle.llm.api;

import java.util.List;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** Whose server it is. A service is known by its domain, however the address is typed, and a program by its answers. */
public enum Vendor {
    OPENAI("openai.com"),
    AZURE("openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com"),
    ANTHROPIC("anthropic.com"),
    GEMINI("generativelanguage.googleapis.com"),
    MISTRAL("mistral.ai"),
    OPENROUTER("openrouter.ai"),
    DEEPSEEK("deepseek.com"),
    OLLAMA,
    LLAMA_SERVER,
    LM_STUDIO,
    VLLM,
    UNKNOWN;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> domains;

    Vendor(String... domains) {
        this.domains = List.of(domains);
    }

    public static Vendor at(HttpUrl url) {
        String host = "." + url.host().replaceFirst("\\.$", "");
        return Stream.of(values())
                .filter(vendor -> vendor.domains.stream().anyMatch(domain -> host.endsWith("." + domain)))
                .findFirst()
                .orElse(UNKNOWN);
    }

    public boolean isService() {
        return !domains.isEmpty();
    }

    /** Whether people run it themselves, and so restart it with another window. */
    public boolean isProgram() {
        return domains.isEmpty() && this != UNKNOWN;
    }
}
