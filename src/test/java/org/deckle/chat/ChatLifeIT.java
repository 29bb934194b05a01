package org.deckle.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.text;
import static org.deckle.testing.User.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.deckle.commands.Command;
import org.deckle.commands.Scope;
import org.deckle.settings.Setting;
import org.deckle.testing.ScriptedServer.Pause;
import org.deckle.tools.call.Mode;
import org.deckle.writer.WriterDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatLifeIT extends ChatOnDocument {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            find_text      | {"search":"## Summary"}                                | Searched for “Summary”: 1 match
            get_markdown   | {}                                                     | Read the document
            get_markdown   | {"section":"summary"}                                  | Read Summary
            get_markdown   | {"section":"Summary","max_chars":40}                   | Read part of Summary
            get_markdown   | {"scope":"outline"}                                    | Read the outline
            apply_markdown | {"search":"the trumpet","markdown":"the bass tuba"}    | Changed 2 words in Interests (checked)/trumpet>bass tuba
            apply_markdown | {"search":"trumpet","markdown":"**trumpet**"}          | Changed layout or signs in Interests (checked)
            apply_markdown | {"search":"trumpet","markdown":"trumpet"}              | Nothing to change in Interests
            apply_markdown | {"target":"end","markdown":"One more line."}           | Changed 3 words in Interests (checked)/>One more line.
            apply_markdown | {"search":"oboe","markdown":"x"}                       | Not done: the text that the model named is not in the document.
            apply_markdown | {"broken                                               | Not done: what the model sent was faulty. If it keeps happening, try another model.
            """)
    void aCallIsToldInPlainWords(String tool, String arguments, String lines) {
        server.script(call(tool, arguments), say("Done."));

        assertThat(ask("Go")).startsWith("Go/" + lines + "/Done.");
    }

    @Test
    void aClaimThatNoToolBearsOutIsContradicted() {
        server.script(say("I have changed it."), EDIT, say("Now I have."));

        assertThat(ask("Go")).isEqualTo("Go/I have changed it./The document is unchanged.");
        assertThat(ask("Really")).endsWith("trumpet>tuba/Now I have./PENDING");
    }

    @Test
    void reasoningIsNeitherShownNorStored() throws Exception {
        var pause = new Pause();
        server.script(text("<thi", "nk>secret").then(pause).then(say("</think>Hallo")));

        chat.send("Go");
        eventually().until(this::transcript, lines -> lines.matches("Go/Thinking… \\d+ s"));
        pause.release();

        assertThat(finished()).matches("Go/Thought for \\d+ s/Hallo/.*");
        assertThat(chatAt(HOME).entries()).isEqualTo(chat.entries());
    }

    @Test
    void suggestTracksAndEditDoesNot() {
        server.script(
                EDIT,
                say("Done."),
                call("apply_markdown", Map.of("search", "badly", "markdown", "well")),
                say("Done."));

        ask("Go");
        chat.choose(Mode.EDIT);
        ask("Again");

        assertThat(cv.text()).contains("trumpet", "tuba", "well").doesNotContain("badly");
        assertThat(WriterDocument.of(office.context(), cv.model()).pending("Deckle"))
                .isEqualTo(1);
    }

    @Test
    void inAskModeNeitherTheModelNorACommandCanWrite() {
        server.script(EDIT, say("Done."));
        chat.choose(Mode.ASK);

        assertThat(ask("Go")).contains("Not done: nothing can be changed in Ask mode", "The document is unchanged.");
        assertThat(server.lastRequest().body().get("tools").toString())
                .contains("find_text")
                .doesNotContain("apply_markdown");
        chat.run(new Command.Translate("Finnish"), Scope.HERE, "Translate");

        assertThat(finished())
                .endsWith("Translate/Not done: nothing can be changed in Ask mode. Choose Suggest or Edit.");
        assertThat(server.requests()).hasSize(2);
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void choosingAskBarsAReplyThatIsUnderWay() throws Exception {
        var pause = new Pause();
        server.script(pause.then(EDIT), say("Done."));
        chat.send("Go");
        pause.awaitReached();

        chat.choose(Mode.ASK);
        pause.release();

        assertThat(finished()).contains("Ask mode");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void standingInstructionsGoWithMessagesAndCommandsAndOutliveNewChat() {
        settings.put(Setting.INSTRUCTIONS, "British spelling");
        chat.instruct("Never change defined terms");
        server.otherwise(say("Text"));

        ask("Go");
        chat.startAnew();
        chat = chatAt(HOME);
        cv.select(cv.find("trumpet"));
        chat.run(new Command.Rewrite("Shorter"), Scope.HERE, "Rewrite");

        assertThat(finished()).startsWith("Rewrite/Changed 1 word");
        assertThat(server.requests())
                .hasSize(2)
                .allSatisfy(request -> assertThat(
                                request.messages().get(0).get("content").asText())
                        .endsWith("British spelling\nNever change defined terms"));
    }

    @Test
    void aStoredConversationGoesOnButItsOffsetsAreRefused() {
        server.script(call("find_text", Map.of("search", "trumpet")), say("Found."));
        ask("Find it");
        JsonNode match = server.lastRequest().lastResult().at("/matches/0");
        server.script(
                call("apply_markdown", Map.of("start", match.get("start"), "end", match.get("end"), "markdown", "x")),
                say("Done."));

        chat = chatAt(HOME);

        assertThat(ask("Change it")).startsWith("Find it/").contains("It must be read again.");
        assertThat(server.lastRequest().roles()).startsWith("system", "user", "assistant", "tool", "assistant", "user");
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void aReplyThatNewChatCutsOffStaysOutOfTheNewOne() throws Exception {
        var pause = new Pause();
        server.script(text("Old").then(pause).then(EDIT), say("New."));
        chat.send("First");
        pause.awaitReached();

        chat.startAnew();
        pause.release();

        assertThat(ask("Second")).isEqualTo("Second/New./The document is unchanged.");
        assertThat(server.lastRequest().roles()).containsExactly("system", "user");
        assertThat(chatAt(HOME).entries()).isEqualTo(chat.entries());
    }

    @Test
    void anEarlierConversationOutlivesARestartAndGoesOn() {
        server.script(say("A."), say("B."), say("C."));
        ask("First");
        chat.startAnew();
        ask("Second");
        chat.startAnew();
        chat.startAnew();

        chat = chatAt(HOME);
        assertThat(chat.earlier()).map(StoredConversation::title).containsExactly("Second", "First");
        chat.reopen(chat.earlier().get(1));

        assertThat(ask("Third")).startsWith("First/A.").contains("Third/C.");
        assertThat(server.lastRequest().roles()).containsExactly("system", "user", "assistant", "user");
        assertThat(chatAt(HOME).earlier()).map(StoredConversation::title).containsExactly("Second");
    }

    @Test
    void deletingOrAPasswordRemovesEarlierConversationsToo() {
        server.otherwise(say("A."));
        ask("First");
        chat.startAnew();
        chat.deleteAll();
        assertThat(chatAt(HOME).earlier()).isEmpty();

        ask("Second");
        chat.startAnew();
        chat.savedAs(new DocumentLocation(HOME.url(), true));
        assertThat(profile.resolve("earlier-conversations")).isEmptyDirectory();
    }

    @Test
    void withKeepingOffNothingIsStored() {
        settings.put(Setting.KEEP_CONVERSATIONS, "false");
        server.script(say("Hi"));

        ask("Go");
        chat.startAnew();
        chat.keepDraft("Unsent");
        chat.close();

        assertThat(profile).isEmptyDirectory();
    }

    @Test
    void aProfileThatCannotBeWrittenIsReportedOnceAndTheChatGoesOn() throws IOException {
        Files.writeString(profile.resolve("conversations"), "in the way");
        server.script(say("Hi"));

        assertThat(ask("Go")).containsOnlyOnce("could not be stored").contains("/Hi/");
    }
}
