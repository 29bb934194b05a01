package org.deckle.llm.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.deckle.llm.api.ModelException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://localhost:11434",
                "http://localhost:11434/",
                "http://localhost:11434/v1",
                "http://localhost:11434/v1/",
                "http://localhost:11434/v1/chat/completions",
                "http://localhost:11434/v1/chat/completions/",
                "http://localhost:11434//v1",
                "http://localhost:11434/v1/models",
                "http://localhost:11434/api/chat",
                "http://localhost:11434/#/chat",
                "localhost:11434",
                "HTTP://LocalHost:11434",
                " localhost:11434/v1\n",
                "\u00a0\"http://localhost:11434\"\u200b"
            })
    void theWaysToTypeOneServerAllReachIt(String typed) throws ModelException {
        assertThat(Address.chatEndpoint(typed, Protocol.OPENAI))
                .hasToString("http://localhost:11434/v1/chat/completions");
    }

    @ParameterizedTest
    @CsvSource({
        "models.example.org, https://models.example.org/v1/chat/completions",
        "models.example.org:8443, https://models.example.org:8443/v1/chat/completions",
        "example.org/v1beta/openai/, https://example.org/v1beta/openai/chat/completions",
        "192.168.1.5:1234, http://192.168.1.5:1234/v1/chat/completions",
        "[::1]:8080, http://[::1]:8080/v1/chat/completions",
        "studio.local:3000/api, http://studio.local:3000/api/chat/completions",
        "https://example.org/chat/completions?version=2, https://example.org/chat/completions?version=2"
    })
    void aPathIsKeptAndAMissingSchemeSuitsTheHost(String typed, String endpoint) throws ModelException {
        assertThat(Address.chatEndpoint(typed, Protocol.OPENAI)).hasToString(endpoint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "ftp://example.org", "my server", "localhost:port", "http//localhost", "http://"})
    void whatIsNoAddressIsRefusedWithAnExample(String typed) {
        assertThatThrownBy(() -> Address.chatEndpoint(typed, Protocol.OPENAI))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("Settings", "http://localhost:11434");
    }
}
