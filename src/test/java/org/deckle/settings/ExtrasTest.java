package org.deckle.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;

import org.deckle.llm.api.ModelException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtrasTest extends Served {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ollama    | hosted.invalid | /other     | {} | think | false
            ollama    | hosted.invalid | /api/show  | {'details':{'family':'gptoss'}} | think | 'low'
            openai    | hosted.invalid | /api/ps    | {'models':[]} | reasoning_effort | 'none'
            openai    | hosted.invalid | /props     | {'chat_template_caps':{}} | chat_template_kwargs | {'enable_thinking':false}
            openai    | openrouter.ai  | /other     | {} | reasoning | {'effort':'none'}
            responses | hosted.invalid | /other     | {} | reasoning | {'effort':'none'}
            anthropic | hosted.invalid | /other     | {} | thinking | {'type':'disabled'}
            """)
    void byDefaultOnlyTheChatThinks(String protocol, String host, String path, String told, String field, String off)
            throws ModelException {
        server.tells(path, json(told)).otherwise(hi());
        String url = "http://" + host;

        command("protocol", protocol, "url", url);
        assertThat(sent().path(field)).hasToString(json(off));
        chat("protocol", protocol, "url", url);
        assertThat(sent().has(field)).isFalse();
        command("protocol", protocol, "url", url, "thinking", "on");
        assertThat(sent().has(field)).isFalse();
        chat("protocol", protocol, "url", url, "thinking", "off");
        assertThat(sent().path(field)).hasToString(json(off));
    }

    @Test
    void aModelThatMustThinkGetsTheLeastThatItTakes() throws ModelException {
        server.otherwise(computed(
                request -> request.body().at("/reasoning/effort").asText().equals("low")
                        ? hi()
                        : status(400, json("{'error':{'message':'Unsupported value','param':'reasoning.effort'}}"))));

        command("protocol", "responses");
        command("protocol", "responses");
        assertThat(server.requests())
                .extracting(it -> it.body().at("/reasoning/effort").asText())
                .containsExactly("none", "minimal", "low", "low");
    }

    @Test
    void anUnknownServerIsAskedNotToThinkOnceItHas() throws ModelException {
        server.script(say("<think>Hm</think>Hi"), status(422, "No"), hi());

        command();
        command();
        assertThat(server.requests())
                .extracting(it -> it.body().has("reasoning_effort"))
                .containsExactly(false, true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "anthropic,api.anthropic.com,m,true",
        "anthropic,gateway.invalid,claude-x,true",
        "openai,openrouter.ai,anthropic/claude-x,true",
        "openai,openrouter.ai,m,false",
        "anthropic,gateway.invalid,m,false"
    })
    void cachingIsAskedForWhereItMustBe(String protocol, String host, String model, boolean asks)
            throws ModelException {
        server.otherwise(hi());

        chat("protocol", protocol, "url", "http://" + host, "model", model);
        assertThat(sent().has("cache_control")).isEqualTo(asks);
        assertThat(sent().has("stream_options")).isEqualTo(protocol.equals("openai"));
        command("protocol", protocol, "url", "http://" + host, "model", model);
        assertThat(sent().has("cache_control")).isFalse();
    }
}
