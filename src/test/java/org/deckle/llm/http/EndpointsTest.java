package org.deckle.llm.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import okhttp3.HttpUrl;
import org.deckle.llm.api.ModelException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointsTest {
    @ParameterizedTest
    @CsvSource({
        "localhost:1234,m,",
        "http://[::1]:80,m,",
        "127.0.0.2,m,",
        "192.168.1.5:80,m,192.168.1.5",
        "localhost.example.org,m,localhost.example.org",
        "http://localhost@example.org,m,example.org",
        "localhost:11434,gpt-oss:120b-cloud,ollama.com"
    })
    void onlyThisComputerIsLocal(String url, String model, String remoteHost) {
        assertThat(new Connection(Protocol.OPENAI, url, model, "").remoteHost())
                .isEqualTo(Optional.ofNullable(remoteHost));
    }

    @ParameterizedTest
    @CsvSource({
        "http://a.example,plain",
        "https://a.example,secure",
        "http://localhost,",
        "http://wiki.corp.example,",
        "http://10.1.2.3,",
        "http://b.example:81,",
        "http://b.example:82,plain",
        "http://notcorp.example,plain"
    })
    void theProxyFollowsTheSchemeAndTheExceptions(String url, String proxy) throws ModelException {
        assertThat(new Proxies("plain:3128", "http://secure:3128", ".corp.example; 10.*,b.example:81")
                        .forAddress(HttpUrl.get(url))
                        .map(HttpUrl::host))
                .isEqualTo(Optional.ofNullable(proxy));
    }

    @ParameterizedTest
    @CsvSource({
        "OLLAMA,localhost:1/v1/chat/completions,http://localhost:1/api/chat",
        "OLLAMA,localhost:1/x/api/,http://localhost:1/x/api/chat",
        "ANTHROPIC,api.anthropic.com,https://api.anthropic.com/v1/messages",
        "ANTHROPIC,a.example/anthropic,https://a.example/anthropic/v1/messages",
        "ANTHROPIC,a.example/v1/messages/,https://a.example/v1/messages",
        "RESPONSES,a.example/v1/chat/completions,https://a.example/v1/responses",
        "RESPONSES,firm.openai.azure.com,https://firm.openai.azure.com/openai/v1/responses",
        "OPENAI,openrouter.ai,https://openrouter.ai/api/v1/chat/completions"
    })
    void eachProtocolFindsItsEndpoint(Protocol protocol, String typed, String endpoint) throws ModelException {
        assertThat(Address.chatEndpoint(typed, protocol)).hasToString(endpoint);
    }
}
