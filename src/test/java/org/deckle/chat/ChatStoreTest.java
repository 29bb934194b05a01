package org.deckle.chat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Entry.Kind;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ToolCall;
import org.deckle.tools.call.Mode;
import org.deckle.tools.session.Checkpoint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatStoreTest {
    private static final DocumentLocation HOME = new DocumentLocation("file:///contract.odt", false);
    private static final ToolCall CALL = new ToolCall("c1", "find_text", "{\"search\":\"é\"}");
    private static final StoredConversation SAMPLE = new StoredConversation(
            List.of(
                    new Entry(Kind.REQUEST, "Fix it 🙂"),
                    new Entry(Kind.ACTIVITY, "Changed 1 word in Summary"),
                    new Entry(Kind.SAMPLE, "new", "old"),
                    new Entry(Kind.REPLY, "**Done.**"),
                    new Entry(Kind.COMMAND, "Translate to Finnish"),
                    new Entry(Kind.PROBLEM, "Stopped.")),
            new ModelHistory(
                    List.of(
                            new Message.User("Fix it"),
                            new Message.Assistant(
                                    "",
                                    List.of(CALL),
                                    new Message.Echo(
                                            "server model",
                                            JsonNodeFactory.instance
                                                    .objectNode()
                                                    .put("reasoning_content", "hmm"),
                                            JsonNodeFactory.instance.objectNode())),
                            new Message.ToolOutput(CALL, "{\"status\":\"ok\"}"),
                            new Message.Assistant("**Done.**")),
                    new Checkpoint(3, 2, 1),
                    List.of()),
            "Unsent",
            Optional.of(Mode.ASK));

    @TempDir
    Path folder;

    private ChatStore archive;

    @BeforeEach
    void store() throws IOException {
        archive = new ChatStore(folder);
        archive.keep(HOME, SAMPLE);
    }

    @Test
    void whatIsKeptComesBackWholeForItsOwnDocument() throws IOException {
        archive.keep(HOME, "British spelling");

        assertThat(archive.open(HOME, true))
                .isEqualTo(new ChatStore.Found(SAMPLE, List.of(), "British spelling", List.of()));
        assertThat(archive.open(new DocumentLocation("file:///other.odt", false), true))
                .isEqualTo(new ChatStore.Found(StoredConversation.NONE, List.of(), "", List.of()));
        assertThat(files()).hasSize(2);
    }

    @Test
    void filesOfFormat1Open() throws IOException {
        Path conversation = files().get(0);
        Files.write(
                conversation,
                getClass().getResourceAsStream("conversation-1.json").readAllBytes());
        Files.writeString(
                Files.createDirectory(folder.resolve("instructions")).resolve(conversation.getFileName()),
                "{\"format\":1,\"text\":\"Terse\"}");

        assertThat(conversation).hasFileName("a3a9f7c2969008f587ec7fafd124f293.json");
        assertThat(archive.open(HOME, true)).isEqualTo(new ChatStore.Found(SAMPLE, List.of(), "Terse", List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\0\0\0\0\0\0",
                "\0\0\0{\uffff\uffff",
                "[]",
                "{\"format\":1,\"draft\":\"cut o",
                "{\"format\":1}",
                "{\"format\":1,\"numbering\":{},\"transcript\":[null]}",
                "{\"format\":3}"
            })
    void aFileThatCannotBeUnderstoodIsSetAsideAndNamed(String content) throws IOException {
        Files.writeString(files().get(0), content);

        ChatStore.Found found = archive.open(HOME, true);

        assertThat(found.conversation()).isEqualTo(StoredConversation.NONE);
        assertThat(files()).singleElement().satisfies(aside -> {
            assertThat(aside).hasContent(content);
            assertThat(found.problems().get(0).text())
                    .contains(aside.toString(), content.contains(":3") ? "later Deckle" : "damaged");
        });
        assertThat(archive.open(HOME, true).problems()).isEmpty();
    }

    @Test
    void aPasswordRemovesAllThatWasKeptAndKeepsNothingMore() throws IOException {
        archive.keep(HOME, "British spelling");
        DocumentLocation locked = new DocumentLocation(HOME.url(), true);

        assertThat(archive.open(locked, true).conversation()).isEqualTo(StoredConversation.NONE);
        assertThat(files()).isEmpty();
        archive.keep(locked, SAMPLE);
        archive.keep(locked, "Secret");
        archive.keep(new DocumentLocation("", false), SAMPLE);
        assertThat(files()).isEmpty();
    }

    @Test
    void deletingConversationsLeavesInstructions() throws IOException {
        archive.keep(HOME, "British spelling");

        archive.deleteConversations();

        assertThat(archive.open(HOME, true))
                .isEqualTo(new ChatStore.Found(StoredConversation.NONE, List.of(), "British spelling", List.of()));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
