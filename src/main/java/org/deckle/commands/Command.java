package org.deckle.commands;

import org.deckle.tools.job.JobOrder;

/** A change to each paragraph of a passage, which a model makes without calling tools. */
public sealed interface Command {
    /**
     * A translation.
     *
     * @param language any name that the user typed
     * @param instruction how to translate, or empty
     */
    record Translate(String language, String instruction, Glossary glossary) implements Command {
        public Translate(String language) {
            this(language, "", Glossary.NONE);
        }
    }

    record Rewrite(String instruction) implements Command {}

    record Proofread() implements Command {}

    record Shorten() implements Command {}

    static Command of(JobOrder order) {
        return order.language().isEmpty()
                ? new Rewrite(order.instruction())
                : new Translate(order.language(), order.instruction(), Glossary.NONE);
    }
}
