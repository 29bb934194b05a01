package org.deckle.chat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.deckle.chat.transcript.EffectText;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.Command;
import org.deckle.commands.Scope;
import org.deckle.commands.files.UnusableFile;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Connector;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.Checkpoint;

/** All that the sidebar holds for one open document. It outlives the panels that show it, and is safe on any thread. */
public final class DocumentChat {
    public interface SettingsSource {
        Settings current() throws BadSetting;

        /** The stored value, unchecked. */
        String text(Setting setting);
    }

    public interface ToolsFactory {
        Toolbox create(Supplier<ToolSettings> settings, Checkpoint earlier);
    }

    /** Work on the document that needs no model. It returns what there is to tell. */
    public interface Task {
        List<Entry> run(Toolbox tools) throws UnusableFile;
    }

    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private final AtomicReference<String> offered = new AtomicReference<>("");
    private final AtomicBoolean focusWanted = new AtomicBoolean();
    private final ChatSession.Owner owner = new AsOwner();
    private final ToolsFactory tools;
    private final Navigator navigator;
    private final Jobs jobs;
    private final Connector connector;
    private final SettingsSource settings;
    private final ChatKeeper keeper;
    private final EarlierConversations earlier;
    private volatile ChatSession session;

    private volatile Optional<Mode> chosenMode;
    private volatile String instructions;
    private String draft;

    public DocumentChat(
            ToolsFactory tools,
            Jobs jobs,
            Connector connector,
            SettingsSource settings,
            ChatStore archive,
            DocumentLocation home) {
        this.connector = connector;
        this.jobs = jobs;
        this.navigator = new Navigator(tools.create(() -> new ToolSettings(0, Mode.ASK, ""), Checkpoint.NEW), this);
        this.tools = tools;
        this.settings = settings;
        this.keeper = new ChatKeeper(
                archive, home, () -> Boolean.parseBoolean(settings.text(Setting.KEEP_CONVERSATIONS)), this::report);
        ChatStore.Found found = keeper.open();
        instructions = found.instructions();
        earlier = new EarlierConversations(keeper, found.earlier());
        chosenMode = found.conversation().mode();
        draft = found.conversation().draft();
        offered.set(draft);
        session = new ChatSession(
                owner,
                tools,
                Stream.concat(found.conversation().entries().stream(), found.problems().stream())
                        .toList(),
                found.conversation().memory());
    }

    /** Returns false for a blank message. One that is sent during a reply waits its turn. */
    public synchronized boolean send(String message) {
        if (message.isBlank()) {
            return false;
        }
        draft = "";
        offered.set("");
        session.send(message);
        return true;
    }

    /**
     * Sends other words in the place of a request. The edits since then are taken back first. Unless it
     * was the last, the conversation starts again from there, and is kept as it was among the earlier ones.
     */
    public synchronized boolean resend(Entry request, String message) {
        List<Entry> entries = session.entries();
        int index = entries.lastIndexOf(request);
        if (index < 0 || message.isBlank() || isBusy()) {
            return send(message);
        }
        draft = "";
        if (Entry.latest(entries).get(0).equals(request) && session.resend(message)) {
            return true;
        }
        int later = (int) entries.stream()
                .skip(index + 1L)
                .filter(it -> it.kind() == Entry.Kind.REQUEST && it.text().endsWith(request.text()))
                .count();
        ChatSession old = session;
        ModelHistory before = old.memory().before(request.text(), later);
        old.revertAfter(index, message, () -> {
            synchronized (this) {
                if (session == old) {
                    turnTo(old.branch(tools, index, before));
                    send(message);
                }
            }
        });
        return true;
    }

    public void run(Command command, Scope scope, String title) {
        session.run(command, scope, title);
    }

    public void perform(String title, Task task) {
        session.perform(title, false, (tools, model) -> task.run(tools));
    }

    /** What the user can do with answers, findings and sources. */
    public ChatActions actions() {
        return new ChatActions(this, session);
    }

    public Navigator navigator() {
        return navigator;
    }

    /** The names of the sources. */
    public List<String> sources() {
        return session.attachments().names();
    }

    public Optional<Consent.Proposal> question() {
        return session.question();
    }

    public void answer(boolean agreed) {
        session.answer(agreed);
    }

    /** How much of a job is done, from 0 to 1. */
    public Optional<Double> progress() {
        return session.progress();
    }

    /** Finds out, soon, what has become of each reply's edits. */
    public void lookAtReviews() {
        ChatSession current = session;
        if (current.hasReviews()) {
            navigator.soon(() -> {
                current.lookAtReviews();
                changed();
            });
        }
    }

    public boolean canResume() {
        return session.canResume();
    }

    public void resume() {
        session.resume();
    }

    /** Whether a translation has settled on terms, which can be saved. */
    public boolean hasTerms() {
        return session.terms().isPresent();
    }

    public Optional<Entry> repeatable() {
        return session.repeatable();
    }

    public synchronized void retry() {
        draft = "";
        session.retry();
    }

    /** Takes back the edits of the last reply, unless it is still running. */
    public void undo() {
        session.undo();
    }

    public void stop() {
        session.stop();
    }

    public boolean isBusy() {
        return session.isBusy();
    }

    /** Puts the conversation among the earlier ones, and starts another. */
    public synchronized void startAnew() {
        turnTo(new ChatSession(owner, tools, List.of(), ModelHistory.NONE));
    }

    /** Latest first. */
    public synchronized List<StoredConversation> earlier() {
        return earlier.latestFirst();
    }

    /** Goes on with one of the earlier conversations, in exchange for this one. */
    public synchronized void reopen(StoredConversation chosen) {
        turnTo(earlier.takeSession(chosen)
                .orElseGet(() -> new ChatSession(owner, tools, chosen.entries(), chosen.memory())));
        lookAtReviews();
        // Only now, so that a crash in between leaves it twice and not nowhere.
        earlier.remove(chosen);
    }

    /** Ends this conversation and the earlier ones, and deletes what was stored of them. */
    public synchronized void deleteAll() {
        session.stop();
        session = new ChatSession(owner, tools, List.of(), ModelHistory.NONE);
        draft = "";
        earlier.clear();

        store();
        changed();
    }

    /** The transcript, and below it what is being waited for. */
    public List<Entry> entries() {
        ChatSession current = session;
        return Stream.of(
                        current.entries().stream(),
                        current.status().stream(),
                        current.waiting().stream().map(it -> Entry.activity("status.queued", Excerpt.opening(it, 80))))
                .flatMap(some -> some)
                .toList();
    }

    public void report(Phrase problem) {
        session.say(new Entry(Entry.Kind.PROBLEM, Strings.get(problem)));
    }

    /** Tells of a refusal, or of a fault of Deckle's own. */
    public void report(RuntimeException failure) {
        report(failure instanceof Refusal refusal ? EffectText.refused(refusal) : Faults.told(failure));
    }

    /** Until the user chooses one for this document, it follows the setting. */
    public Mode mode() {
        return chosenMode.orElseGet(
                () -> Boolean.parseBoolean(settings.text(Setting.TRACK_CHANGES)) ? Mode.SUGGEST : Mode.EDIT);
    }

    public void choose(Mode mode) {
        chosenMode = Optional.of(mode);
        store();
        changed();
    }

    /** The models that the server offers. Blocks. */
    public List<String> models() throws BadSetting, ModelException {
        return connector.models(settings.current(), new Cancellation());
    }

    public void say(String remark) {
        session.say(new Entry(Entry.Kind.ACTIVITY, remark));
    }

    public DocumentLocation home() {
        return keeper.home();
    }

    /** The standing instructions for this document. */
    public String instructions() {
        return instructions;
    }

    public synchronized void instruct(String text) {
        instructions = text.strip();
        keeper.keepInstructions(instructions);
    }

    /** After a save. What was stored for the old name stays with that file. */
    public synchronized void savedAs(DocumentLocation now) {
        if (!now.equals(home())) {
            keeper.moveTo(now);
            instruct(instructions);
            earlier.store();
            store();
        }
    }

    public synchronized void close() {
        session.stop();
        if (session.isBusy()) {
            session.say(Entry.activity("failure.stopped"));
            store();
        }
        keeper.close();
    }

    /** Holds unsent text for the next panel. */
    public synchronized void keepDraft(String text) {
        if (!text.isEmpty() || "".equals(offered.get())) {
            offered.set(text);
            if (!text.equals(draft)) {
                draft = text;
                store();
            }
        }
    }

    /** What was left unsent, or could not be delivered, for the input. */
    public String takeDraft() {
        return offered.getAndSet("");
    }

    public void wantFocus() {
        focusWanted.set(true);
        changed();
    }

    public boolean takeFocus() {
        return focusWanted.getAndSet(false);
    }

    /** The watcher is called on any thread, after any change. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public void unwatch(Runnable watcher) {
        watchers.remove(watcher);
    }

    public void changed() {
        watchers.forEach(Runnable::run);
    }

    private void turnTo(ChatSession next) {
        session.stop();
        earlier.add(session);
        session = next;
        store();
        changed();
    }

    private synchronized void noteSettled(ChatSession which) {
        if (which == session) {
            store();
        } else {
            earlier.update(which);
        }
    }

    synchronized void store() {
        keeper.keep(new StoredConversation(session.entries(), session.memory(), draft, chosenMode));
    }

    private final class AsOwner implements ChatSession.Owner {
        @Override
        public Settings settings() throws BadSetting {
            return settings.current();
        }

        @Override
        public Mode mode() {
            return DocumentChat.this.mode();
        }

        @Override
        public String instructions() {
            return instructions;
        }

        @Override
        public Jobs jobs() {
            return jobs;
        }

        @Override
        public Connector connector() {
            return connector;
        }

        @Override
        public void changed() {
            DocumentChat.this.changed();
        }

        @Override
        public Snapshot text() {
            return navigator.text();
        }

        @Override
        public void began(ChatSession which) {
            if (which == session) {
                store();
            }
        }

        @Override
        public void settled(ChatSession which) {
            noteSettled(which);
        }

        @Override
        public void undelivered(ChatSession which, String message) {
            if (which == session) {
                String unsent = offered.get();
                keepDraft(unsent == null || unsent.isEmpty() ? message : message + "\n" + unsent);
            }
        }
    }
}
