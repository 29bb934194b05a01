package org.deckle.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;

/** The conversations and the standing instructions of documents, in a folder of the user's profile. */
public final class ChatStore {
    /** @param problems what the user must be told of files that could not be read */
    record Found(
            StoredConversation conversation,
            List<StoredConversation> earlier,
            String instructions,
            List<Entry> problems) {}

    private static final int INSTRUCTIONS_FORMAT = 1;
    private static final int EARLIER_FORMAT = 1;

    private final JsonStore conversations;
    private final JsonStore earlier;
    private final JsonStore instructions;

    public ChatStore(Path folder) {
        conversations = new JsonStore(folder.resolve("conversations"), StoredConversation.FORMAT);
        earlier = new JsonStore(folder.resolve("earlier-conversations"), EARLIER_FORMAT);
        instructions = new JsonStore(folder.resolve("instructions"), INSTRUCTIONS_FORMAT);
    }

    public void deleteConversations() throws IOException {
        conversations.purgeAll();
        earlier.purgeAll();
    }

    Found open(DocumentLocation home, boolean withConversation) {
        List<Entry> problems = new ArrayList<>();
        Optional<StoredConversation> conversation =
                withConversation ? read(conversations, home, StoredConversation::from, problems) : Optional.empty();
        Optional<List<StoredConversation>> aside = withConversation
                ? read(
                        earlier,
                        home,
                        json -> StoredConversation.list(json, "conversations")
                                .map(StoredConversation::from)
                                .toList(),
                        problems)
                : Optional.empty();
        Optional<String> text = read(instructions, home, json -> StoredConversation.text(json, "text"), problems);
        return new Found(
                conversation.orElse(StoredConversation.NONE), aside.orElse(List.of()), text.orElse(""), problems);
    }

    void keep(DocumentLocation home, StoredConversation conversation) throws IOException {
        keep(conversations, home, conversation.json(), conversation.equals(StoredConversation.NONE));
    }

    void keep(DocumentLocation home, List<StoredConversation> aside) throws IOException {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putArray("conversations")
                .addAll(aside.stream().map(StoredConversation::json).toList());
        keep(earlier, home, json, aside.isEmpty());
    }

    void keep(DocumentLocation home, String text) throws IOException {
        keep(instructions, home, JsonNodeFactory.instance.objectNode().put("text", text), text.isEmpty());
    }

    private static void keep(JsonStore store, DocumentLocation home, ObjectNode content, boolean empty)
            throws IOException {
        if (home.encrypted()) {
            store.purge(home.url());
        } else if (empty) {
            store.remove(home.url());
        } else if (home.allowsStorage()) {
            store.write(home.url(), content);
        }
    }

    private static <T> Optional<T> read(
            JsonStore store, DocumentLocation home, Function<JsonNode, T> reader, List<Entry> problems) {
        try {
            if (home.encrypted()) {
                // The password may have been set elsewhere since.
                store.purge(home.url());
            } else if (home.allowsStorage()) {
                return store.read(home.url(), reader);
            }
        } catch (JsonStore.SetAside aside) {
            problems.add(new Entry(Entry.Kind.PROBLEM, Strings.get(aside.phrase())));
        } catch (IOException e) {
            problems.add(Entry.problem("problem.not_read", e.toString()));
        }
        return Optional.empty();
    }
}
