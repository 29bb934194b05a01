package org.deckle.extension;

import com.sun.star.text.XTextDocument;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Job;
import org.deckle.llm.api.Cancellation;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;

/** Whoever uses the macro service, as far as its jobs are concerned: a macro, or the command line. */
interface Caller extends Job.Watcher {
    AnswerStore store(XTextDocument document, Settings settings);

    /** For one command. A macro has no way to stop its own call. */
    default Cancellation stop() {
        return new Cancellation();
    }

    /** Hears of a retry and the like, on any thread. */
    default void noticed(Phrase notice) {}
}
