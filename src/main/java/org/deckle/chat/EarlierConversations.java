package org.deckle.chat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.deckle.chat.transcript.Entry;

/** The conversations that New Chat has put aside. Each change is stored at once. Its chat's lock guards it. */
final class EarlierConversations {
    private final ChatKeeper keeper;
    private final List<StoredConversation> latestFirst;

    /** Those that are still in memory, with their hold on their edits. A reply may yet have to say how it ended. */
    private final Map<ChatSession, StoredConversation> live = new HashMap<>();

    EarlierConversations(ChatKeeper keeper, List<StoredConversation> stored) {
        this.keeper = keeper;
        this.latestFirst = new ArrayList<>(stored);
    }

    List<StoredConversation> latestFirst() {
        return List.copyOf(latestFirst);
    }

    /** One in which the user has asked nothing is dropped. */
    void add(ChatSession session) {
        if (session.entries().stream().anyMatch(Entry::isUsers)) {
            StoredConversation aside = StoredConversation.of(session);
            latestFirst.add(0, aside);
            live.put(session, aside);
            store();
        }
    }

    /** Takes up what a session has come to since it was put aside. */
    void update(ChatSession session) {
        if (live.containsKey(session)) {
            StoredConversation now = StoredConversation.of(session);
            StoredConversation then = live.put(session, now);
            latestFirst.replaceAll(aside -> aside.equals(then) ? now : aside);
            store();
        }
    }

    /** Hands over the session of one, if that is still in memory. The conversation stays until it is removed. */
    Optional<ChatSession> takeSession(StoredConversation chosen) {
        Optional<ChatSession> session = live.entrySet().stream()
                .filter(it -> it.getValue().equals(chosen))
                .map(Map.Entry::getKey)
                .findFirst();
        session.ifPresent(live::remove);
        return session;
    }

    void remove(StoredConversation chosen) {
        latestFirst.remove(chosen);
        store();
    }

    void clear() {
        latestFirst.clear();
        live.clear();
        store();
    }

    void store() {
        keeper.keepEarlier(latestFirst);
    }
}
