package org.deckle.chat;

import java.util.List;
import org.deckle.llm.Message;
import org.deckle.tools.Checkpoint;

/** What the model has been told, and how far the numbering of its offsets and ids has got. */
record Memory(List<Message> history, Checkpoint checkpoint) {
    static final Memory NONE = new Memory(List.of(), Checkpoint.NEW);
}
