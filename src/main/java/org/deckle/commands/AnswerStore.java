package org.deckle.commands;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where unfinished jobs keep their answers, as lines of text under a name. Any thread may call it. */
public interface AnswerStore {
    /** For as long as the object lives. */
    static AnswerStore inMemory() {
        return new AnswerStore() {
            private final Map<String, List<String>> lines = new HashMap<>();

            @Override
            public synchronized List<String> read(String name) {
                return List.copyOf(lines.getOrDefault(name, List.of()));
            }

            @Override
            public synchronized void append(String name, List<String> more) {
                lines.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(more);
            }

            @Override
            public synchronized void remove(String name) {
                lines.remove(name);
            }
        };
    }

    List<String> read(String name) throws IOException;

    void append(String name, List<String> lines) throws IOException;

    void remove(String name) throws IOException;
}
