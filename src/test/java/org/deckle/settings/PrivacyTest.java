package org.deckle.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.deckle.testing.ScriptedServer.redirect;
import static org.deckle.testing.ScriptedServer.status;

import org.deckle.agent.Reply;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.http.Protocol;
import org.deckle.testing.ScriptedServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PrivacyTest extends Served {
    private static final String CLOUD = json("{'remote_host':'https://cloud.invalid:443','remote_model':'big'}");

    @ParameterizedTest
    @EnumSource
    void aForwardedModelIsBarredOnEveryRoute(Protocol protocol) {
        server.tells("/api/show", CLOUD).otherwise(hi());
        Object[] locked = {"protocol", protocol, "local_only", true, "approved_hosts", "cloud.invalid"};

        Reply reply = chat(locked);
        assertThat(reply.code()).isEqualTo("local_only");
        assertThat(reply.notice()).contains("requests on to cloud.invalid");
        assertThatThrownBy(() -> command(locked)).hasMessageContaining("Nothing was sent to cloud.invalid");
        assertThatThrownBy(() -> connector.test(settings(locked), new Cancellation()))
                .hasMessageContaining("Nothing was sent");
        assertThat(asked).isEmpty();
        assertThat(forwardedTo).contains("cloud.invalid");

        refusedHosts.add("cloud.invalid");
        assertThat(chat("protocol", protocol).code()).isEqualTo("not_approved");
        assertThat(server.requests()).isEmpty();
        refusedHosts.clear();
        assertThat(chat("protocol", protocol).text()).isEqualTo("Hi");
        assertThat(asked).containsExactly("cloud.invalid", "cloud.invalid");
    }

    @Test
    void aModelThatIsMadeAnewOnAnotherComputerNeedsASecondConsent() {
        server.otherwise(hi());
        refusedHosts.add("cloud.invalid");
        assertThat(chat("url", "http://study.invalid").text()).isEqualTo("Hi");

        server.tells("/api/tags", json("{'models':[{'name':'m:latest','remote_host':'https://cloud.invalid'}]}"));
        assertThat(chat("url", "http://study.invalid").code()).isEqualTo("not_approved");
        assertThat(server.requests()).hasSize(1);
    }

    @Test
    void forwardingIsFollowedThroughAnotherServerOnThisComputer() {
        try (var second = new ScriptedServer()) {
            server.tells("/api/show", json("{'remote_host':'" + second.url() + "','remote_model':'x'}"))
                    .otherwise(hi());
            assertThat(chat("local_only", true).text()).isEqualTo("Hi");
            second.tells("/api/show", CLOUD);
            assertThat(chat("local_only", true).code()).isEqualTo("local_only");
        }
    }

    @Test
    void anOllamaThatFailsToTellGetsNoText() {
        server.tells("/api/show", status(500, "{}")).tells("/api/version", json("{'version':'1'}"));

        assertThat(chat().notice()).contains("did not tell whether");
        assertThat(server.requests()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "openai,http://openrouter.ai/api/v1",
        "responses,http://EU.OpenRouter.ai.:81/api/v1/",
        "anthropic,http://openrouter.ai/api"
    })
    void openRouterIsToldToDenyHoweverItIsAddressed(String protocol, String url) {
        server.otherwise(hi());

        chat("protocol", protocol, "url", url);
        assertThat(sent().path("provider")).hasToString(json("{'data_collection':'deny'}"));
        chat("protocol", protocol, "url", url, "allow_data_collection", true);
        assertThat(sent().has("provider")).isFalse();
        chat("protocol", protocol, "url", "http://notopenrouter.ai.invalid");
        assertThat(sent().has("provider")).isFalse();
    }

    @Test
    void theDenialFollowsARedirectAndSurvivesARefusal() {
        server.script(redirect(307, "http://openrouter.ai/api/v1/chat/completions"), hi());
        chat("approved_hosts", "openrouter.ai");
        assertThat(sent().has("provider")).isTrue();

        server.otherwise(status(400, json("{'error':{'message':'Unknown field provider'}}")));
        assertThat(chat("url", "http://openrouter.ai/api/v1").code()).isEqualTo("bad_request");
        assertThat(server.requests().stream().skip(1))
                .allMatch(request -> request.body().has("provider"));
    }

    @Test
    void withNoProviderLeftTheErrorNamesTheCure() {
        server.script(
                status(404, json("{'error':{'message':'No endpoints found matching your data policy','code':404}}")));

        assertThat(chat("url", "http://openrouter.ai/api/v1").notice())
                .contains("may store your text", "allow_data_collection");
    }
}
