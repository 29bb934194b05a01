package org.deckle.ui;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.agent.Conversation;
import org.deckle.agent.Event;
import org.deckle.agent.Reply;
import org.deckle.commands.Command;
import org.deckle.commands.CommandRunner;
import org.deckle.commands.Outcome;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ModelException;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Settings;
import org.deckle.tools.ToolSettings;
import org.deckle.tools.Tools;
import org.deckle.ui.Transcript.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One document's conversation, which outlives the panels that show it. It does one thing at a time, on a worker thread,
 * and no method blocks.
 */
final class Chat {
    interface SettingsSource {
        Settings current() throws BadSetting;
    }

    private interface Work {
        void run(Settings settings, Cancellation cancellation) throws BadSetting;
    }

    private final Transcript transcript = new Transcript();
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private final AtomicReference<@Nullable Cancellation> running = new AtomicReference<>();
    private final AtomicReference<String> draft = new AtomicReference<>("");
    private final AtomicBoolean focusWanted = new AtomicBoolean();
    private final SettingsSource settingsSource;
    private final Tools tools;
    private final Conversation conversation;
    private volatile @Nullable ToolSettings toolSettings;
    private volatile String status = "";

    Chat(Function<Supplier<ToolSettings>, Tools> toolsFactory, SettingsSource settingsSource) {
        this.settingsSource = settingsSource;
        this.tools = toolsFactory.apply(() -> Objects.requireNonNull(toolSettings));
        this.conversation = new Conversation(tools);
    }

    /** Returns false, and sends nothing, if the message is blank or the last one is still being answered. */
    boolean send(String message) {
        return !message.isBlank()
                && start(message, (settings, cancellation) -> {
                    Reply reply = conversation.send(
                            message, settings.model(), settings.maxRounds(), this::note, cancellation);
                    if (!reply.notice().isEmpty()) {
                        transcript.add(kindOfEnding(reply.code()), reply.notice());
                    }
                    if (reply.failed() && reply.rounds() <= 1 && reply.edits() == 0 && !cancellation.isCancelled()) {
                        keepDraft(message);
                    }
                });
    }

    /** Runs a command on the selection, or else on the cursor's section. */
    void run(Command command, String title) {
        start(title, (settings, cancellation) -> {
            Outcome outcome = new CommandRunner(tools, settings.model()).run(command, "", "", cancellation);
            if (outcome instanceof Outcome.Applied applied) {
                transcript.add(Kind.ACTIVITY, Activity.edit(Strings.get("place.target"), applied.result()));
            } else if (outcome instanceof Outcome.Failed failed) {
                transcript.add(kindOfEnding(failed.code()), failed.message());
            }
        });
    }

    void sayBusy() {
        status = Strings.get("status.busy");
        changed();
    }

    void stop() {
        Cancellation cancellation = running.get();
        if (cancellation != null) {
            cancellation.cancel();
        }
    }

    boolean isBusy() {
        return running.get() != null;
    }

    String status() {
        return isBusy() ? status : "";
    }

    List<Transcript.Entry> entries() {
        return transcript.entries();
    }

    /** Holds text for the next panel with an empty input: what was left unsent, or could not be delivered. */
    void keepDraft(String text) {
        if (!text.isBlank()) {
            draft.set(text);
        }
    }

    String takeDraft() {
        return Objects.requireNonNull(draft.getAndSet(""));
    }

    void wantFocus() {
        focusWanted.set(true);
        changed();
    }

    boolean takeFocus() {
        return focusWanted.getAndSet(false);
    }

    /** The watcher is called on any thread, after any change. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    void unwatch(Runnable watcher) {
        watchers.remove(watcher);
    }

    private boolean start(String request, Work work) {
        var cancellation = new Cancellation();
        if (!running.compareAndSet(null, cancellation)) {
            sayBusy();
            return false;
        }
        draft.set("");
        transcript.add(Kind.REQUEST, request);
        status = Strings.get("status.waiting");
        changed();
        var worker = new Thread(() -> perform(work, cancellation), "Deckle chat");
        worker.setDaemon(true);
        worker.setContextClassLoader(Chat.class.getClassLoader());
        worker.setUncaughtExceptionHandler((thread, fault) -> {
            Faults.log(fault);
            transcript.add(Kind.PROBLEM, Strings.get("problem.internal", fault));
            finish();
        });
        worker.start();
        return true;
    }

    private void perform(Work work, Cancellation cancellation) {
        try {
            Settings settings = settingsSource.current();
            toolSettings = settings.forTools();
            work.run(settings, cancellation);
        } catch (BadSetting e) {
            transcript.add(Kind.PROBLEM, Strings.get("problem.settings", e.getMessage()));
        }
        finish();
    }

    private void finish() {
        running.set(null);
        changed();
    }

    private void note(Event event) {
        if (event instanceof Event.RoundStarted) {
            status = Strings.get("status.waiting");
        } else if (event instanceof Event.Reasoning) {
            status = Strings.get("status.thinking");
        } else if (event instanceof Event.Text text) {
            status = Strings.get("status.answering");
            transcript.stream(text.text());
        } else if (event instanceof Event.TextWithdrawn) {
            transcript.withdraw();
        } else if (event instanceof Event.ToolStarted) {
            status = Strings.get("status.working");
        } else if (event instanceof Event.ToolFinished finished) {
            transcript.add(Kind.ACTIVITY, Activity.of(finished.call(), finished.result()));
        }
        changed();
    }

    private static Kind kindOfEnding(String code) {
        return code.equals(ModelException.STOPPED) ? Kind.ACTIVITY : Kind.PROBLEM;
    }

    private void changed() {
        watchers.forEach(Runnable::run);
    }
}
