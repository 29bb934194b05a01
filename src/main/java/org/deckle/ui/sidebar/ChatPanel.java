package org.deckle.ui.sidebar;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.XWindow;
import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.XDispatchHelper;
import com.sun.star.frame.XDispatchProvider;
import com.sun.star.frame.XFrame;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Entry;
import org.deckle.office.Chats;
import org.deckle.office.Debouncer;
import org.deckle.office.KeyBindings;
import org.deckle.office.LiveSettings;
import org.deckle.office.MainThread;
import org.deckle.settings.Setting;
import org.deckle.ui.menu.Actions;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;
import org.deckle.writer.WriterDocument;
import org.deckle.writer.read.Selected;
import org.deckle.writer.uno.Uno;

/** The controls of the sidebar. They show a {@link DocumentChat}, and are thrown away whenever the deck is hidden. */
final class ChatPanel {
    /** Streamed text is gathered for this long, so that the main thread stays free for typing. */
    private static final int REFRESH_MILLIS = 80;

    /** How often a clock is redrawn, and a transcript that was scrolled up is looked at. */
    private static final int TICK_MILLIS = 400;

    /** The document is looked at only once typing has paused for this long. */
    private static final int PAUSE_MILLIS = 300;

    private final MainThread main;
    private final XFrame frame;
    private final DocumentChat chat;
    private final LiveSettings settings;
    private final WriterDocument document;
    private final List<Debouncer> timers = new ArrayList<>();
    private final Debouncer refresh;
    private final Debouncer tick;
    private final Runnable watcher;
    private final Controls controls;
    private final TopBar top;
    private final TranscriptView transcript;
    private final Welcome welcome;
    private final CitationBar citations;
    private final SourceBar sources;
    private final NextSteps job;
    private final Wishes wishes;
    private final ReviewBar review;
    private final Composer composer;
    private final PanelListeners listeners;
    /** How many entries the view has been offered to follow. */
    private int followed;

    private boolean empty;
    private boolean hasModel;
    private boolean disposed;

    ChatPanel(XComponentContext context, Chats chats, XFrame frame, XWindow parent) {
        XTextDocument model = Uno.as(XTextDocument.class, frame.getController().getModel());
        var actions = new Actions(context, chats, frame);
        this.main = new MainThread(context);
        this.frame = frame;
        this.chat = chats.of(model);
        this.settings = chats.settings();
        this.document = WriterDocument.of(context, model);
        refresh = later(REFRESH_MILLIS, this::refresh);
        tick = later(TICK_MILLIS, refresh::soon);
        watcher = refresh::soon;
        controls = new Controls(context, parent, this::guarded);
        top = new TopBar(controls, chat, actions, this::startAnew, this::retry, this::addWishes);
        sources = new SourceBar(controls, chat);
        transcript = new TranscriptView(controls, this::showLatest, this::grant, this::addWishes);
        welcome = new Welcome(
                controls,
                this::propose,
                new FirstRun(
                        settings.configuration(),
                        main,
                        actions::settings,
                        controls::browse,
                        later(REFRESH_MILLIS, this::renewWelcome)));
        citations = new CitationBar(controls, chat);
        job = new NextSteps(controls, chat, actions::settings);
        review = new ReviewBar(
                controls, document, () -> settings.text(Setting.AUTHOR).strip(), this::reviewToggled);
        composer = new Composer(
                controls, chat, own -> new ModelChooser(own, chat, settings, this::later, actions::settings));
        wishes = new Wishes(controls, chat, composer);
        var bindings = new KeyBindings(context);
        var keys = new PanelKeys(
                controls,
                composer,
                transcript,
                key -> bindings.commandOf(key, model),
                command -> runAndReturn(context, command));
        controls.onKey((focus, key) ->
                stopOnEscape(key) || offerMenu(key) || citations.consume(key) || keys.consume(focus, key));
        controls.onClick(composer::focus);
        Debouncer look = later(PAUSE_MILLIS, this::lookAtDocument);
        listeners = new PanelListeners(
                frame.getController(),
                window(),
                look::afterPause,
                this::layOut,
                later(TICK_MILLIS, this::restyle)::soon);
        chat.watch(watcher);
        showWelcome(chat.entries().isEmpty());
        top.refresh(empty);
        composer.refresh();
        refresh.soon();
        look.soon();
        followed = chat.entries().size();
        composer.onFirstTyping(chat.navigator()::readAhead);
    }

    XWindow window() {
        return controls.container().as(XWindow.class);
    }

    /** In pixels. */
    int leastWidth() {
        return 19 * controls.line();
    }

    int leastHeight() {
        return 22 * controls.line();
    }

    void dispose() {
        disposed = true;
        timers.forEach(Debouncer::cancel);
        chat.unwatch(watcher);
        listeners.release();
        chat.keepDraft(composer.typed());
        controls.dispose();
    }

    private Debouncer later(int millis, Runnable work) {
        var timer = new Debouncer(main, millis, work);
        timers.add(timer);
        return timer;
    }

    /** What the user asked for failed, so the transcript says why. */
    private void guarded(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException failure) {
            chat.report(failure);
        } finally {
            document.release();
        }
    }

    private boolean stopOnEscape(KeyEvent key) {
        boolean stops = key.KeyCode == Key.ESCAPE && chat.isBusy();
        if (stops) {
            chat.stop();
        }
        return stops || (key.KeyCode == Key.ESCAPE && composer.stopEditing());
    }

    /** In the input, the key is for the input's own menu. */
    private boolean offerMenu(KeyEvent key) {
        boolean asks =
                (key.KeyCode == Key.CONTEXTMENU || (key.KeyCode == Key.F10 && key.Modifiers == KeyModifier.SHIFT))
                        && (!composer.hasFocus() || composer.typed().isEmpty());
        if (asks) {
            main.execute(() -> guarded(() -> transcript.offerMenu(controls.row(), controls.row())));
        }
        return asks;
    }

    private Menu addWishes(Menu menu) {
        return wishes.addTo(menu);
    }

    private void grant(Wish wish) {
        wishes.grant(wish);
        refresh.soon();
    }

    /** Shows a request's first edit, unless the user is at work in the document or has selected the passage there. */
    private void followFirstEdit(List<Entry> entries) {
        List<Entry> latest = Entry.latest(entries);
        Optional<Entry> first = latest.stream().filter(Entry::isEdit).findFirst();
        int position = first.map(it -> entries.size() - latest.size() + latest.indexOf(it) + 1)
                .orElse(entries.size() - latest.size());
        if (first.isPresent()
                && position > followed
                && composer.hasFocus()
                && document.selected() instanceof Selected.Nothing) {
            chat.navigator().goTo(first.get());
        }
        followed = position;
    }

    /** Not within the key's own handling, since the command may open a dialog. */
    private void runAndReturn(XComponentContext context, String command) {
        main.execute(() -> guarded(() -> {
            Uno.service(context, "com.sun.star.frame.DispatchHelper", XDispatchHelper.class)
                    .executeDispatch(Uno.as(XDispatchProvider.class, frame), command, "_self", 0, new PropertyValue[0]);
            if (!disposed) {
                composer.focus();
            }
        }));
    }

    private void startAnew() {
        chat.startAnew();
        composer.focus();
    }

    private void retry() {
        if (chat.repeatable()
                .filter(last -> last.text().equals(composer.typed().strip()))
                .isPresent()) {
            composer.clear();
        }
        chat.retry();
        composer.focus();
    }

    private void propose(String request) {
        String typed = composer.typed();
        composer.type(typed.isBlank() ? request : typed + "\n" + request);
        composer.focus();
    }

    private void showLatest() {
        composer.focus();
        refresh.soon();
    }

    private void reviewToggled() {
        if (review.hasFocus()) {
            composer.focus();
        }
        layOut();
    }

    private void lookAtDocument() {
        Selected selected = document.selected();
        composer.show(selected);
        if (review.recount(selected)) {
            chat.lookAtReviews();
        }
        document.release();
    }

    private void restyle() {
        if (controls.followTheme()) {
            transcript.redraw();
            layOut();
        }
    }

    private void refresh() {
        List<Entry> entries = chat.entries();
        if (entries.isEmpty() != empty || hasModel == settings.text(Setting.URL).isBlank()) {
            showWelcome(entries.isEmpty());
            layOut();
        }
        followFirstEdit(entries);
        if (sources.show()) {
            layOut();
        }
        if (citations.show(entries)) {
            layOut();
        }
        boolean onJobBar = job.hasFocus();
        if (job.show(entries)) {
            // Writer would pass the keyboard from a hidden button to the document.
            if (onJobBar) {
                composer.focus();
            }
            layOut();
        }
        top.refresh(empty);
        composer.refresh();
        if (!transcript.show(entries, frame.isActive() && !empty, chat.isBusy()) || chat.isBusy()) {
            tick.soon();
        }
        if (frame.isActive() && chat.takeFocus()) {
            composer.focus();
        }
    }

    private void renewWelcome() {
        showWelcome(empty);
        layOut();
    }

    private void showWelcome(boolean visible) {
        empty = visible;
        hasModel = !settings.text(Setting.URL).isBlank();
        welcome.show(empty, hasModel);
        transcript.setVisible(!empty);
    }

    private void layOut() {
        Rectangle whole = window().getPosSize();
        int gap = controls.gap();
        int width = whole.Width - 2 * gap;
        int above = sources.place(gap, top.place(gap, gap, width), width) + gap;
        int reviewTop = review.place(gap, composer.place(gap, whole.Height - gap, width), width);
        int below = citations.place(gap, job.place(gap, reviewTop, width), width) - gap;
        var middle = new Rectangle(gap, above, width, below - above);
        transcript.place(middle);
        welcome.place(middle);
        refresh.soon();
    }
}
