package org.deckle.chat;

import java.util.List;
import java.util.stream.IntStream;
import org.deckle.llm.api.Message;
import org.deckle.tools.session.Checkpoint;

/** What the model has been told, and how far the numbering of its offsets and ids has got, and the places of its sources. */
record ModelHistory(List<Message> history, Checkpoint checkpoint, List<String> sources) {
    static final ModelHistory NONE = new ModelHistory(List.of(), Checkpoint.NEW, List.of());

    /** As it was before a request, which is followed by so many that say the same. If that has been cut, so has all before it. */
    ModelHistory before(String request, int later) {
        List<Integer> found = IntStream.range(0, history.size())
                .filter(i -> history.get(i) instanceof Message.User user
                        && user.text().strip().endsWith(request))
                .boxed()
                .toList();
        return new ModelHistory(
                history.subList(0, found.size() > later ? found.get(found.size() - 1 - later) : 0),
                checkpoint,
                sources);
    }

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
