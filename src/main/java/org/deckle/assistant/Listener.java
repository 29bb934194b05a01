package org.deckle.assistant;

import org.deckle.agent.Event;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.reading.Findings;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Consent;

/** Hears how one request is going. */
public interface Listener extends Job.Watcher {
    /** A retry and the like, on any thread. */
    void noticed(Phrase notice);

    /** A step of a reply. */
    void happened(Event event);

    /** Whether the user or the model started it. */
    default void jobEnded(Report report) {}

    default void readingEnded(Findings findings) {}

    default Consent consent() {
        return Consent.NOBODY_TO_ASK;
    }
}
