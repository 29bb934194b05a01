package org.deckle.chat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.deckle.agent.Conversation;
import org.deckle.agent.Reply;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.commands.WithJobs;
import org.deckle.document.Refusal;
import org.deckle.faults.Faults;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ModelException;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Connector;
import org.deckle.settings.Link;
import org.deckle.settings.Settings;
import org.deckle.tools.Mode;
import org.deckle.tools.Toolbox;
import org.jspecify.annotations.Nullable;

/** One conversation, from its first message to New Chat. It does one thing at a time, and no method blocks. */
final class Dialogue {
    /** The chat that the conversation belongs to. Any thread may call it. */
    interface Owner {
        Settings settings() throws BadSetting;

        Mode mode();

        /** The standing instructions for this document. */
        String instructions();

        Jobs jobs();

        Connector connector();

        void changed();

        /** Something worth storing has happened. */
        void settled(Dialogue dialogue);

        /** Nothing came of a message. */
        void undelivered(Dialogue dialogue, String message);
    }

    private record Running(Cancellation cancellation, Narrator narrator) {}

    private record Order(Command command, Scope scope) {}

    private interface Work {
        void run(Link link, Running running);
    }

    private final Transcript transcript = new Transcript();
    private final AtomicReference<@Nullable Running> running = new AtomicReference<>();
    private final Owner owner;
    private final Toolbox tools;
    private final Conversation conversation;
    private final Connector connector;
    private volatile Settings settings = Settings.NONE;
    private volatile Memory memory;
    private volatile @Nullable Order lastCommand;
    private volatile Job.@Nullable Setup setup;

    Dialogue(Owner owner, Chat.ToolsFactory factory, List<Entry> entries, Memory memory) {
        this.owner = owner;
        this.memory = memory;
        this.connector = owner.connector();
        // The mode is read at each call, so that choosing Ask bars a reply that is under way.
        this.tools = factory.create(() -> settings.forTools(owner.mode()), memory.checkpoint());
        this.conversation = new Conversation(
                new WithJobs(tools, order -> job(Command.of(order), Scope.of(order))), memory.history());
        transcript.addAll(entries);
    }

    /** Returns false, and sends nothing, while the last request is being answered. */
    boolean send(String message) {
        return start(new Entry(Entry.Kind.REQUEST, message.strip()), (link, run) -> {
            Reply reply = conversation.send(
                    message,
                    link.model(),
                    link.forChat(),
                    event -> {
                        run.narrator.note(event, owner.mode());
                        owner.changed();
                    },
                    run.cancellation);
            try {
                transcript.addAll(Activity.of(conversation.citations(reply)));
            } catch (Refusal refusal) {
                transcript.add(Entry.problem("citation.unchecked"));
            }
            transcript.addAll(Activity.ending(reply));
            if (reply.failed() && reply.rounds() <= 1 && reply.edits() == 0 && !run.cancellation.isCancelled()) {
                owner.undelivered(this, message);
            }
        });
    }

    boolean run(Command command, Scope scope, String title) {
        return start(new Entry(Entry.Kind.COMMAND, title), (link, run) -> {
            lastCommand = new Order(command, scope);
            tools.beginTurn();
            job(command, scope);
        });
    }

    /** The last request, if it can be made again. A command from before a restart cannot. */
    Optional<Entry> repeatable() {
        return transcript.entries().stream()
                .filter(Entry::isUsers)
                .reduce((earlier, later) -> later)
                .filter(last -> !isBusy() && (last.kind() == Entry.Kind.REQUEST || lastCommand != null));
    }

    void retry() {
        repeatable().ifPresent(last -> {
            if (last.kind() == Entry.Kind.REQUEST) {
                send(last.text());
            } else {
                Order order = Objects.requireNonNull(lastCommand);
                run(order.command, order.scope, last.text());
            }
        });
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
        return Optional.ofNullable(running.get()).flatMap(run -> run.narrator.status());
    }

    /** As of the last request that ended. */
    Memory memory() {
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
                    say(new Entry(Entry.Kind.ACTIVITY, Strings.get(JobAccount.of(size))));
                }
                return !size.isLarge() || owner.jobs().confirm(size);
            }

            @Override
            public void progressed(Job.Progress progress) {
                run.narrator.note(Optional.of(progress).filter(unused -> severalRequests));
                owner.changed();
            }
        };
        Report report = Job.run(tools, command, scope, Objects.requireNonNull(setup), watcher, run.cancellation);
        run.narrator.note(Optional.empty());
        transcript.addAll(JobAccount.of(report, owner.mode()));
        // The user declined, so the model must not go on to do it by other means.
        if (report.failure()
                .filter(cause -> cause.code().equals(ModelException.STOPPED))
                .isPresent()) {
            run.cancellation.cancel();
        }
        return report;
    }

    private boolean start(Entry request, Work work) {
        var run = new Running(new Cancellation(), new Narrator(transcript));
        if (!running.compareAndSet(null, run)) {
            return false;
        }
        say(request);
        Workers.start("Deckle chat", () -> perform(work, run), fault -> {
            transcript.add(new Entry(Entry.Kind.PROBLEM, Strings.get(Faults.told(fault))));
            finish();
        });
        return true;
    }

    private void perform(Work work, Running run) {
        owner.settled(this);
        try {
            Settings stored = owner.settings();
            AnswerStore store = owner.jobs().store(stored);
            Link link = connector.connect(
                    stored,
                    owner.instructions(),
                    notice -> {
                        run.narrator.note(notice);
                        owner.changed();
                    },
                    run.cancellation);
            settings = link.settings();
            setup = link.forJobs(store);
            work.run(link, run);
        } catch (BadSetting e) {
            transcript.add(Entry.problem("problem.settings", String.valueOf(e.getMessage())));
        }
        finish();
    }

    private void finish() {
        memory = new Memory(conversation.history(), tools.checkpoint());
        owner.settled(this);
        running.set(null);
        owner.changed();
    }
}
