package org.deckle.chat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.deckle.agent.AgentLoop;
import org.deckle.agent.Reply;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.commands.WithJobs;
import org.deckle.document.Refusal;
import org.deckle.document.Savepoint;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.settings.BadSetting;
import org.deckle.settings.ConnectedModel;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;
import org.deckle.tools.Attempt;
import org.deckle.tools.Toolbox;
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
    private final Toolbox tools;

    private final Connector connector;
    private volatile Settings settings = Settings.NONE;
    private volatile ModelHistory memory;
    private volatile AgentLoop conversation;
    private volatile @Nullable LastRequest last;
    private volatile Job.@Nullable Setup setup;

    ChatSession(Owner owner, DocumentChat.ToolsFactory factory, List<Entry> entries, ModelHistory memory) {
        this.owner = owner;
        this.memory = memory;
        this.connector = owner.connector();
        // The mode is read at each call, so that choosing Ask bars a reply that is under way.
        this.tools = factory.create(() -> settings.forTools(owner.mode()), memory.checkpoint());
        this.conversation = goOnFrom(memory.history());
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

    /** The last request, if it can be made again. */
    Optional<Entry> repeatable() {
        return Optional.ofNullable(last).filter(any -> !isBusy()).map(LastRequest::entry);
    }

    /** Takes the last attempt back, and makes the request again as if for the first time. */
    void retry() {
        Optional.ofNullable(last)
                .ifPresent(request -> claim().ifPresent(run -> work(() -> {
                    if (takeBack(request) && reselect(request)) {
                        forget(request);
                        say(request.entry());
                        perform(request, run);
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

    /** Runs within the request that is under way. */
    private Report job(Command command, Scope scope) {
        Running run = Objects.requireNonNull(running.get());
        var watcher = new Job.Watcher() {
            private boolean severalRequests;

            @Override
            public boolean allows(Job.Size size) {
                severalRequests = size.requests() > 1;
                if (severalRequests) {
                    say(new Entry(Entry.Kind.ACTIVITY, Strings.get(JobText.of(size))));
                }
                return !size.isLarge() || owner.jobs().confirm(size);
            }

            @Override
            public void progressed(Job.Progress progress) {
                run.presenter.note(Optional.of(progress).filter(unused -> severalRequests));
                owner.changed();
            }
        };
        Report report = Job.run(tools, command, scope, Objects.requireNonNull(setup), watcher, run.cancellation);
        run.presenter.note(Optional.empty());
        transcript.addAll(JobText.of(report, owner.mode()));
        // The user declined, so the model must not go on to do it by other means.
        if (report.failure()
                .filter(cause -> cause.code().equals(ErrorCode.STOPPED.key()))
                .isPresent()) {
            run.cancellation.cancel();
        }
        return report;
    }

    private AgentLoop goOnFrom(List<Message> history) {
        return new AgentLoop(new WithJobs(tools, order -> job(Command.of(order), Scope.of(order))), history);
    }

    private boolean start(Entry entry, Optional<LastRequest.Order> order) {
        Optional<Running> claimed = claim();
        claimed.ifPresent(run -> {
            var request = new LastRequest(entry, order, memory.history());
            last = request;
            say(entry);
            work(() -> perform(request, run));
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
        Workers.start(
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

    /** The model must neither see its last attempt, nor count as having read what it read for it. */
    private void forget(LastRequest request) {
        tools.forget(ModelHistory.results(conversation.history()), ModelHistory.results(request.historyBefore()));
        conversation = goOnFrom(request.historyBefore());
    }

    private void perform(LastRequest request, Running run) {
        owner.began(this);
        ConnectedModel link;
        try {
            link = connect(run);
        } catch (BadSetting e) {
            transcript.add(Entry.problem("problem.settings", String.valueOf(e.getMessage())));
            return;
        }
        Attempt attempt = tools.attempt();
        request.attempted(attempt);
        try {
            request.order()
                    .ifPresentOrElse(
                            order -> {
                                tools.beginTurn();
                                job(order.command(), order.scope());
                            },
                            () -> converse(request.entry().text(), link, run));
        } finally {
            attempt.end();
        }
    }

    private ConnectedModel connect(Running run) throws BadSetting {
        Settings stored = owner.settings();
        AnswerStore store = owner.jobs().store(stored);
        ConnectedModel link = connector.connect(
                stored,
                owner.instructions(),
                notice -> {
                    run.presenter.note(notice);
                    owner.changed();
                },
                run.cancellation);
        settings = link.settings();
        setup = link.forJobs(store);
        return link;
    }

    private void converse(String message, ConnectedModel link, Running run) {
        Reply reply = conversation.send(
                message,
                link.model(),
                link.forChat(),
                event -> {
                    run.presenter.note(event, owner.mode());
                    owner.changed();
                },
                run.cancellation);
        try {
            transcript.addAll(EffectText.of(conversation.citations(reply)));
        } catch (Refusal refusal) {
            transcript.add(Entry.problem("citation.unchecked"));
        }
        transcript.addAll(EffectText.ending(reply));
        if (reply.failed() && reply.rounds() <= 1 && reply.edits() == 0 && !run.cancellation.isCancelled()) {
            owner.undelivered(this, message);
        }
    }

    private void finish() {
        memory = new ModelHistory(conversation.history(), tools.checkpoint());
        owner.settled(this);
        running.set(null);
        owner.changed();
    }
}
