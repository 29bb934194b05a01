package org.deckle.ui.menu;

import com.sun.star.frame.XController2;
import com.sun.star.frame.XFrame;
import com.sun.star.text.XTextDocument;
import com.sun.star.ui.XDeck;
import com.sun.star.ui.XSidebarProvider;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.Scope;
import org.deckle.office.Chats;
import org.deckle.office.FaultBox;
import org.deckle.office.Originals;
import org.deckle.ui.options.Diagnostics;
import org.deckle.ui.options.SettingsDialog;
import org.deckle.writer.uno.Uno;

/** What the entries of Tools > Deckle do in one Writer window. Call them on the main thread. */
public final class Actions {
    private static final String DECK = "DeckleDeck";

    private final XComponentContext context;
    private final Chats chats;
    private final XFrame frame;

    public Actions(XComponentContext context, Chats chats, XFrame frame) {
        this.context = context;
        this.chats = chats;
        this.frame = frame;
        ContextMenu.addTo(context, frame.getController());
    }

    /** Runs one of the others. If it fails, the sidebar says so. */
    public void carryOut(Consumer<Actions> action) {
        try {
            action.accept(this);
        } catch (RuntimeException fault) {
            chat().report(fault);
            openChat();
        }
    }

    public void openChat() {
        showDeck(chat()::wantFocus);
    }

    public void translate() {
        whenIdle(() -> translationDialogs().translate());
    }

    public void learn() {
        whenIdle(() -> translationDialogs().learn());
    }

    public void bilingual() {
        whenIdle(() -> translationDialogs().bilingual());
    }

    /** Asks where to save the terms that the last translation settled on. */
    public void saveTerms() {
        FileChoice.save(context, "CSV", "*.csv").ifPresent(chat().actions()::saveTerms);
    }

    public void attach() {
        whenIdle(() -> sourceDialogs().attach());
    }

    public void compare() {
        whenIdle(() -> sourceDialogs().compare());
    }

    public void playbook() {
        whenIdle(() -> sourceDialogs().playbook());
    }

    public void check() {
        chat().actions().checkDocument();
        openChat();
    }

    /** Their titles. */
    public List<String> otherDocuments() {
        return Originals.open(context, document());
    }

    public void rewrite() {
        whenIdle(() -> commandDialogs().rewrite());
    }

    /** Asks for the scope of "proofread" or "shorten". */
    public void ask(String command) {
        whenIdle(() -> commandDialogs().simple(command));
    }

    public void prompts() {
        whenIdle(() -> commandDialogs().prompts());
    }

    /** Runs a command, named as in its URL, with no dialog. */
    public void run(String command) {
        whenIdle(() -> launcher().run(command, Scope.HERE));
    }

    public void repeat() {
        whenIdle(() -> launcher().repeat());
    }

    public void shortcuts() {
        ShortcutsDialog.show(context, frame);
    }

    public void settings() {
        SettingsDialog.show(context, chats, frame);
    }

    public void copyDiagnostics() {
        Diagnostics.copy(context);
        chat().say(Strings.get("more.diagnostics.done"));
    }

    public void instructions() {
        dialogs().instructions();
    }

    public ChatDialogs dialogs() {
        return new ChatDialogs(context, chats, chat(), frame);
    }

    /** While something is running, the deck shows that instead, with Stop. */
    private void whenIdle(Runnable action) {
        if (chat().isBusy()) {
            openChat();
        } else {
            action.run();
        }
    }

    private CommandDialogs commandDialogs() {
        return new CommandDialogs(context, frame, launcher());
    }

    private TranslationDialogs translationDialogs() {
        return new TranslationDialogs(context, frame, document(), launcher());
    }

    private SourceDialogs sourceDialogs() {
        return new SourceDialogs(context, frame, document(), chat(), this::openChat);
    }

    private Launcher launcher() {
        return new Launcher(context, chats, document());
    }

    /** The sidebar builds itself between main-thread tasks, and throws if it is asked for a deck any sooner. */
    void showDeck(Runnable then) {
        Executor main = FaultBox.onMainThread(context, frame);
        XSidebarProvider sidebar =
                Uno.as(XController2.class, frame.getController()).getSidebar();
        sidebar.setVisible(true);
        main.execute(() -> {
            XDeck deck = Uno.as(XDeck.class, Uno.call(() -> sidebar.getDecks().getByName(DECK)));
            deck.activate(true);
            sidebar.showDecks(true);
            main.execute(then);
        });
    }

    private DocumentChat chat() {
        return chats.of(document());
    }

    private XTextDocument document() {
        return Uno.as(XTextDocument.class, frame.getController().getModel());
    }
}
