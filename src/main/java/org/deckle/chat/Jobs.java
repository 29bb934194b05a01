package org.deckle.chat;

import org.deckle.commands.AnswerStore;
import org.deckle.commands.Job;
import org.deckle.commands.sources.Attachments;
import org.deckle.settings.Settings;

/** What a document's jobs and sources need from the office. */
public interface Jobs {
    AnswerStore store(Settings settings);

    /** Asks the user whether to send so much, and waits for the answer. */
    boolean confirm(Job.Size size);

    Attachments.Opener sources();
}
