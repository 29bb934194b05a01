package org.deckle.chat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.deckle.agent.Event;
import org.deckle.agent.Reply;
import org.deckle.assistant.Assistant;
import org.deckle.assistant.Listener;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.SettledTerms;
import org.deckle.document.Refusal;
import org.deckle.document.Savepoint;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.platform.Threads;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;
import org.deckle.tools.Attempt;
import org.deckle.tools.call.Mode;
import org.jspecify.annotations.Nullable;

/** One conversation, from its first message to New Chat. It does one thing at a time, and no method blocks. */
final class ChatSession {
    /** The chat that the conversation belongs to. Any thread may call it. */
    interface Owner {
        Settings settings() throws BadSetting;

        Mode mode();

        /** The standing instructions for this document. */
        String instructions();

        Jobs jobs();

        Connector connector();

        void changed();

        /** A request has been made, and is worth storing. */
        void began(ChatSession session);

        /** A request has ended. */
        void settled(ChatSession session);

        /** Nothing came of a message. */
        void undelivered(ChatSession session, String message);
    }

    private record Running(Cancellation cancellation, EventPresenter presenter) {}

    private final Transcript transcript = new Transcript();
    private final AtomicReference<@Nullable Running> running = new AtomicReference<>();
    private final Owner owner;
    private final Assistant assistant;
    private volatile ModelHistory memory;
    private volatile @Nullable LastRequest last;

    /** How to go on with the job of the last request, if that is not complete. */
    private volatile Optional<Report.Rest> rest = Optional.empty();

    private volatile Optional<SettledTerms> terms = Optional.empty();

    ChatSession(Owner owner, DocumentChat.ToolsFactory factory, List<Entry> entries, ModelHistory memory) {
        this.owner = owner;
        this.memory = memory;
        this.assistant = new Assistant(
                settings -> factory.create(settings, memory.checkpoint()),
                settings -> settings.forTools(owner.mode()),
                owner.connector(),
                memory.history());
        this.last = LastRequest.stored(entries, memory).orElse(null);
        transcript.addAll(entries);
    }

    /** Returns false, and sends nothing, while the last request is being answered. */
    boolean send(String message) {
        return start(new Entry(Entry.Kind.REQUEST, message.strip()), Optional.empty());
    }

    boolean run(Command command, Scope scope, String title) {
        return start(new Entry(Entry.Kind.COMMAND, title), Optional.of(new LastRequest.Order(command, scope)));
    }

    /** Does something that needs no model, and that cannot be retried. */
    void perform(String title, DocumentChat.Task task) {
        claim().ifPresent(run -> {
            last = null;
            say(new Entry(Entry.Kind.COMMAND, title));
            work(() -> {
                try {
                    transcript.addAll(task.run(assistant.tools()));
                } catch (UnusableFile e) {
                    transcript.add(new Entry(Entry.Kind.PROBLEM, Strings.get(e.phrase())));
                }
            });
        });
    }

    boolean canResume() {
        return rest.isPresent() && !isBusy();
    }

    /** Does the rest of the last job, on the same text wherever the cursor is now. */
    void resume() {
        rest.ifPresent(it -> run(it.command(), it.scope(), Strings.get("panel.resume")));
    }

    Optional<SettledTerms> terms() {
        return terms;
    }

    /** The last request, if it can be made again. */
    Optional<Entry> repeatable() {
        return Optional.ofNullable(last).filter(any -> !isBusy()).map(LastRequest::entry);
    }

    /** Takes the last attempt back, and makes the request again as if for the first time. */
    void retry() {
        Optional.ofNullable(last)
                .ifPresent(request -> claim().ifPresent(run -> work(() -> {
                    if (takeBack(request) && reselect(request)) {
                        assistant.rewindTo(request.historyBefore());
                        say(request.entry());
                        perform(request, request.order().map(LastRequest.Order::retried), run);
                    }
                })));
    }

    /** Takes back the edits of the last reply, if it made any. */
    void undo() {
        Optional.ofNullable(last).ifPresent(request -> claim().ifPresent(run -> work(() -> takeBack(request))));
    }

    void stop() {
        Optional.ofNullable(running.get()).ifPresent(run -> run.cancellation.cancel());
    }

    boolean isBusy() {
        return running.get() != null;
    }

    void say(Entry entry) {
        transcript.add(entry);
        owner.changed();
    }

    List<Entry> entries() {
        return transcript.entries();
    }

    Optional<Entry> status() {
        return Optional.ofNullable(running.get()).flatMap(run -> run.presenter.status());
    }

    /** As of the last request that ended. */
    ModelHistory memory() {
        return memory;
    }

    private boolean start(Entry entry, Optional<LastRequest.Order> order) {
        Optional<Running> claimed = claim();
        claimed.ifPresent(run -> {
            var request = new LastRequest(entry, order, memory.history());
            last = request;
            say(entry);
            work(() -> perform(request, order, run));
        });
        return claimed.isPresent();
    }

    /** Empty while something else is running. */
    private Optional<Running> claim() {
        var run = new Running(new Cancellation(), new EventPresenter(transcript));
        return running.compareAndSet(null, run) ? Optional.of(run) : Optional.empty();
    }

    private void work(Runnable work) {
        owner.changed();
        Threads.start(
                "Deckle chat",
                () -> {
                    try {
                        work.run();
                    } catch (Refusal refusal) {
                        transcript.add(new Entry(Entry.Kind.PROBLEM, Strings.get(EffectText.refused(refusal))));
                    }
                    finish();
                },
                fault -> {
                    transcript.add(new Entry(Entry.Kind.PROBLEM, Strings.get(Faults.told(fault))));
                    finish();
                });
    }

    /** Returns whether the document is now free of the request's edits. */
    private boolean takeBack(LastRequest request) {
        Savepoint.Outcome outcome = request.attempt().map(Attempt::takeBack).orElse(Savepoint.Outcome.NOTHING_TO_DO);
        switch (outcome) {
            case RESTORED -> say(Entry.activity("attempt.taken_back"));
            case BLOCKED -> say(Entry.problem("attempt.blocked"));
            case NOTHING_TO_DO -> {}
        }
        return outcome != Savepoint.Outcome.BLOCKED;
    }

    private boolean reselect(LastRequest request) {
        boolean found = request.attempt().map(Attempt::reselect).orElse(true);
        if (!found) {
            say(Entry.problem("attempt.passage_changed"));
        }
        return found;
    }

    private void perform(LastRequest request, Optional<LastRequest.Order> order, Running run) {
        owner.began(this);
        Assistant.Request connected;
        try {
            connected = connect(run, order.flatMap(it -> it.scope().earlier()).isPresent());
        } catch (BadSetting e) {
            transcript.add(Entry.problem("problem.settings", String.valueOf(e.getMessage())));
            return;
        }
        rest = Optional.empty();
        Attempt attempt = assistant.tools().attempt();
        request.attempted(attempt);
        try {
            order.ifPresentOrElse(
                    it -> connected.run(it.command(), it.scope()),
                    () -> converse(request.entry().text(), connected, run));
        } finally {
            attempt.end();
        }
    }

    private Assistant.Request connect(Running run, boolean resumes) throws BadSetting {
        Settings stored = owner.settings();
        return assistant.connect(
                stored,
                owner.instructions(),
                owner.jobs().store(stored),
                new Reporter(run.presenter, resumes),
                run.cancellation);
    }

    private void converse(String message, Assistant.Request connected, Running run) {
        Reply reply = connected.chat(message);
        try {
            transcript.addAll(EffectText.of(assistant.citations(reply)));
        } catch (Refusal refusal) {
            transcript.add(Entry.problem("citation.unchecked"));
        }
        transcript.addAll(EffectText.ending(reply));
        if (reply.failed() && reply.rounds() <= 1 && reply.edits() == 0 && !run.cancellation.isCancelled()) {
            owner.undelivered(this, message);
        }
    }

    private void finish() {
        memory = new ModelHistory(assistant.history(), assistant.tools().checkpoint());
        owner.settled(this);
        running.set(null);
        owner.changed();
    }

    /** Tells the user how one request is going. */
    private final class Reporter implements Listener {
        private final EventPresenter presenter;
        private final boolean resumes;
        private boolean severalRequests;

        Reporter(EventPresenter presenter, boolean resumes) {
            this.resumes = resumes;
            this.presenter = presenter;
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
                say(new Entry(Entry.Kind.ACTIVITY, Strings.get(JobText.of(size))));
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
            rest = report.rest();
            terms = report.review().terms().or(() -> terms);
            presenter.note(Optional.empty());
            transcript.addAll(JobText.of(report, owner.mode()));
        }
    }
}
