package org.deckle.llm.http;

import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** The servers whose address and protocol Deckle knows. */
public enum Preset {
    OLLAMA("Ollama", Protocol.OLLAMA, "http://localhost:11434", ""),
    LM_STUDIO("LM Studio", Protocol.OPENAI, "http://localhost:1234/v1", ""),
    LLAMA_SERVER("llama-server", Protocol.OPENAI, "http://localhost:8080/v1", ""),
    VLLM("vLLM", Protocol.OPENAI, "http://localhost:8000/v1", ""),
    OPENAI("OpenAI", Protocol.RESPONSES, "https://api.openai.com/v1", "OPENAI_API_KEY"),
    /** Its address has to be completed, so no connection equals it. */
    AZURE("Azure", Protocol.RESPONSES, "https://<resource>.openai.azure.com/openai/v1", "AZURE_OPENAI_API_KEY"),
    ANTHROPIC("Anthropic", Protocol.ANTHROPIC, "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
    GEMINI("Gemini", Protocol.OPENAI, "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"),
    MISTRAL("Mistral", Protocol.OPENAI, "https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
    OPENROUTER("OpenRouter", Protocol.OPENAI, "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY");

    private final String title;
    private final Protocol protocol;
    private final String url;
    private final String keyVariable;

    Preset(String title, Protocol protocol, String url, String keyVariable) {
        this.title = title;
        this.protocol = protocol;
        this.url = url;
        this.keyVariable = keyVariable;
    }

    public String title() {
        return title;
    }

    public Protocol protocol() {
        return protocol;
    }

    public String url() {
        return url;
    }

    /** The environment variable in which its vendor's own tools look for the key. */
    public String keyVariable() {
        return keyVariable;
    }

    static Optional<Preset> of(Connection connection) {
        return Address.parse(connection.url()).flatMap(Preset::at).filter(it -> it.protocol == connection.protocol());
    }

    static Optional<Preset> at(HttpUrl address) {
        return Stream.of(values())
                .filter(it -> Address.parse(it.url).map(Address::site).equals(Optional.of(Address.site(address))))
                .findFirst();
    }
}
