package org.deckle.chat;

import java.util.List;
import org.deckle.llm.api.Message;
import org.deckle.tools.session.Checkpoint;

/** What the model has been told, and how far the numbering of its offsets and ids has got. */
record ModelHistory(List<Message> history, Checkpoint checkpoint) {
    static final ModelHistory NONE = new ModelHistory(List.of(), Checkpoint.NEW);

    /** The message that made a request, and all that followed it. Empty unless that request was the last. */
    List<Message> exchangeOf(String request) {
        for (int i = history.size() - 1; i >= 0; i--) {
            if (history.get(i) instanceof Message.User user) {
                return user.text().strip().endsWith(request) ? history.subList(i, history.size()) : List.of();
            }
        }
        return List.of();
    }
}
