package org.deckle.llm;

import java.util.List;
import java.util.function.Consumer;

/** A model that gets the user's standing instructions with every request. */
record Instructed(ChatModel model, String instructions) implements ChatModel {
    @Override
    public Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException {
        String system = prompt.system() + "\n\nStanding instructions from the user:\n" + instructions;
        return model.answer(new Prompt(system, prompt.messages(), prompt.tools()), progress, cancellation);
    }

    @Override
    public List<String> alternatives(Cancellation cancellation) throws ModelException {
        return model.alternatives(cancellation);
    }
}
