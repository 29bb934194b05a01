package org.deckle.chat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.deckle.agent.Conversation;
import org.deckle.agent.Reply;
import org.deckle.commands.Command;
import org.deckle.commands.CommandRunner;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ChatModel;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;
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

        void changed();

        /** Something worth storing has happened. */
        void settled(Dialogue dialogue);

        /** Nothing came of a message. */
        void undelivered(Dialogue dialogue, String message);
    }

    private record Running(Cancellation cancellation, Narrator narrator) {}

    private interface Work {
        void run(ChatModel model, Settings settings, Running running);
    }

    private final Transcript transcript = new Transcript();
    private final AtomicReference<@Nullable Running> running = new AtomicReference<>();
    private final Owner owner;
    private final Toolbox tools;
    private final Conversation conversation;
    private volatile Settings settings = Settings.NONE;
    private volatile Memory memory;
    private volatile @Nullable Command lastCommand;

    Dialogue(Owner owner, Chat.ToolsFactory factory, List<Entry> entries, Memory memory) {
        this.owner = owner;
        this.memory = memory;
        // The mode is read at each call, so that choosing Ask bars a reply that is under way.
        this.tools = factory.create(() -> settings.forTools(owner.mode()), memory.checkpoint());
        this.conversation = new Conversation(tools, memory.history());
        transcript.addAll(entries);
    }

    /** Returns false, and sends nothing, while the last request is being answered. */
    boolean send(String message) {
        return start(new Entry(Entry.Kind.REQUEST, message.strip()), (model, now, run) -> {
            Reply reply = conversation.send(
                    message,
                    model,
                    now.maxRounds(),
                    event -> {
                        run.narrator.note(event, owner.mode());
                        owner.changed();
                    },
                    run.cancellation);
            transcript.addAll(Activity.ending(reply));
            if (reply.failed() && reply.rounds() <= 1 && reply.edits() == 0 && !run.cancellation.isCancelled()) {
                owner.undelivered(this, message);
            }
        });
    }

    /** Runs a command on the selection, or else on the cursor's section. */
    boolean run(Command command, String title) {
        return start(new Entry(Entry.Kind.COMMAND, title), (model, now, run) -> {
            lastCommand = command;
            transcript.addAll(
                    owner.mode() == Mode.ASK
                            ? List.of(Entry.problem("activity.refused", Phrase.of("refusal.asking")))
                            : Activity.ending(
                                    new CommandRunner(tools, model).run(command, "", "", run.cancellation),
                                    owner.mode()));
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
                run(Objects.requireNonNull(lastCommand), last.text());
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
            settings = owner.settings();
            work.run(settings.model(owner.instructions()), settings, run);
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
