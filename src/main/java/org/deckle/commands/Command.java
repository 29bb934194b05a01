package org.deckle.commands;

import org.deckle.commands.glossary.Glossary;
import org.deckle.tools.job.JobOrder;

/** A change to each paragraph of a passage, which a model makes without calling tools. */
public sealed interface Command {
    /**
     * A translation.
     *
     * @param language any name that the user typed
     * @param instruction how to translate, or empty
     * @param memory the path of a TMX file, or empty
     * @param comments whether the comments on the text are translated too
     * @param anew whether to pass over what a model has put in the memory
     */
    record Translate(
            String language, String instruction, Glossary glossary, String memory, boolean comments, boolean anew)
            implements Command {
        public Translate(String language) {
            this(language, Glossary.NONE, "", false);
        }

        public Translate(String language, Glossary glossary, String memory, boolean comments) {
            this(language, "", glossary, memory, comments, false);
        }

        Translate with(Glossary terms) {
            return new Translate(language, instruction, terms, memory, comments, anew);
        }

        @Override
        public Command retried() {
            return new Translate(language, instruction, glossary, memory, comments, true);
        }
    }

    record Rewrite(String instruction) implements Command {}

    record Proofread() implements Command {}

    record Shorten() implements Command {}

    /** For when the user did not like what came of it. */
    default Command retried() {
        return this;
    }

    static Command of(JobOrder order) {
        return order.language().isEmpty()
                ? new Rewrite(order.instruction())
                : new Translate(order.language(), order.instruction(), Glossary.NONE, "", false, false);
    }
}
