package org.deckle.chat;

import java.util.Optional;
import java.util.function.Consumer;
import org.deckle.agent.Event;
import org.deckle.assistant.Listener;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.EventPresenter;
import org.deckle.chat.transcript.FindingText;
import org.deckle.chat.transcript.JobText;
import org.deckle.chat.transcript.Strings;
import org.deckle.chat.transcript.Transcript;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.reading.Findings;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Consent;

/** Tells the user how one request is going. */
final class RequestReporter implements Listener {
    private final ChatSession.Owner owner;
    private final Transcript transcript;
    private final EventPresenter presenter;
    private final Consent consent;
    private final Consumer<Report> onJobEnded;
    private final boolean resumes;
    private boolean severalRequests;

    /** @param resumes whether it goes on with a job that the user has agreed to */
    RequestReporter(
            ChatSession.Owner owner,
            Transcript transcript,
            EventPresenter presenter,
            Consent consent,
            Consumer<Report> onJobEnded,
            boolean resumes) {
        this.owner = owner;
        this.transcript = transcript;
        this.presenter = presenter;
        this.consent = consent;
        this.onJobEnded = onJobEnded;
        this.resumes = resumes;
    }

    @Override
    public Consent consent() {
        return consent;
    }

    @Override
    public void readingEnded(Findings findings) {
        presenter.note(Optional.empty());
        transcript.addAll(FindingText.of(findings));
    }

    @Override
    public void noticed(Phrase notice) {
        presenter.note(notice);
        owner.changed();
    }

    @Override
    public void happened(Event event) {
        if (event instanceof Event.ToolFinished) {
            // A job that met a fault has sent no report.
            presenter.note(Optional.empty());
        }
        presenter.note(event, owner.mode());
        owner.changed();
    }

    @Override
    public boolean allows(Job.Size size) {
        severalRequests = size.requests() > 1;
        if (severalRequests) {
            transcript.add(new Entry(Entry.Kind.ACTIVITY, Strings.get(JobText.of(size))));
            owner.changed();
        }
        return resumes || !size.isLarge() || owner.jobs().confirm(size);
    }

    @Override
    public void progressed(Job.Progress progress) {
        presenter.note(Optional.of(progress).filter(unused -> severalRequests));
        owner.changed();
    }

    @Override
    public String word(Phrase phrase) {
        return Strings.get(phrase);
    }

    @Override
    public void jobEnded(Report report) {
        onJobEnded.accept(report);
        presenter.note(Optional.empty());
        transcript.addAll(JobText.of(report, owner.mode()));
    }
}
