package org.deckle.chat.transcript;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.deckle.agent.Event;
import org.deckle.commands.Job;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Mode;

/** Turns the events of one reply into transcript entries, and says what is being waited for. */
public final class EventPresenter {
    private enum Phase {
        WAITING,
        THINKING,
        ANSWERING,
        WRITING,
        WORKING
    }

    /** A long job on a busy server would otherwise fill the transcript. */
    private static final int MOST_NOTICES = 10;

    private final Transcript transcript;
    private static final int FEW_WORDS = 20;

    private int notices;
    private int words;
    private Phase phase = Phase.WAITING;
    private long since = System.nanoTime();

    private Optional<Job.Progress> progress = Optional.empty();

    public EventPresenter(Transcript transcript) {
        this.transcript = transcript;
    }

    public synchronized void note(Event event, Mode mode) {
        if (event instanceof Event.RoundStarted) {
            enter(Phase.WAITING);
            since = System.nanoTime();
        } else if (event instanceof Event.Reasoning) {
            enter(Phase.THINKING);
        } else if (event instanceof Event.Text text && !(text.text().isBlank() && phase != Phase.ANSWERING)) {
            enter(Phase.ANSWERING);
            transcript.stream(text.text());
        } else if (event instanceof Event.Calling calling && calling.words() >= FEW_WORDS) {
            enter(Phase.WRITING);
            words = calling.words();
        } else if (event instanceof Event.TextWithdrawn) {
            transcript.withdraw();
        } else if (event instanceof Event.Shortened) {
            transcript.add(Entry.activity("notice.shortened"));
        } else if (event instanceof Event.ToolStarted) {
            enter(Phase.WORKING);
        } else if (event instanceof Event.ToolFinished finished) {
            transcript.addAll(EffectText.of(finished.result(), mode));
        }
    }

    public synchronized void note(Phrase notice) {
        phase = Phase.WAITING;
        if (notices++ < MOST_NOTICES) {
            transcript.add(new Entry(Entry.Kind.ACTIVITY, Strings.get(notice)));
        }
    }

    /** How far a job of several requests has got, or empty when it has ended. */
    public synchronized void note(Optional<Job.Progress> now) {
        progress = now;
    }

    /** How much of a job is done, from 0 to 1. */
    public synchronized Optional<Double> share() {
        return progress.map(it -> (double) it.settled() / Math.max(1, it.total()));
    }

    /** The line below the transcript. Text that is arriving needs none. */
    public synchronized Optional<Entry> status() {
        if (progress.isPresent()) {
            return Optional.of(new Entry(Entry.Kind.ACTIVITY, Strings.get(JobText.of(progress.get()))));
        }
        return phase == Phase.ANSWERING
                ? Optional.empty()
                : Optional.of(Entry.activity("status." + phase.name().toLowerCase(Locale.ROOT), seconds(), words));
    }

    private void enter(Phase next) {
        // Reasoning in the middle of an answer must not split it.
        if (phase == Phase.THINKING && next != Phase.THINKING && !transcript.endsInReply()) {
            transcript.add(Entry.activity("activity.thought", Math.max(1, seconds())));
        }
        phase = next;
    }

    private long seconds() {
        return Duration.ofNanos(System.nanoTime() - since).toSeconds();
    }
}
