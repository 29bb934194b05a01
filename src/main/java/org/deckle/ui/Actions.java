package org.deckle.ui;

import com.sun.star.frame.XController2;
import com.sun.star.frame.XFrame;
import com.sun.star.text.XTextDocument;
import com.sun.star.ui.XDeck;
import com.sun.star.ui.XSidebarProvider;
import com.sun.star.uno.XComponentContext;
import java.util.Optional;
import java.util.function.Function;
import org.deckle.chat.Chat;
import org.deckle.chat.Strings;
import org.deckle.commands.Command;
import org.deckle.ui.Form.Field;
import org.deckle.ui.Form.Objection;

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
    }

    public void openChat() {
        showDeck(chat()::wantFocus);
    }

    public void translate() {
        ask("translate", "language", Command.Translate::new);
    }

    public void rewrite() {
        ask("rewrite", "instruction", Command.Rewrite::new);
    }

    public void settings() {
        new SettingsDialog(context, chats).show(frame);
    }

    public void instructions() {
        dialogs().instructions();
    }

    ChatDialogs dialogs() {
        return new ChatDialogs(context, chats, chat(), frame);
    }

    /** Asks one question, then runs the command with the deck open, for its progress and its Stop button. */
    private void ask(String dialog, String subject, Function<String, Command> command) {
        Chat chat = chat();
        if (chat.isBusy()) {
            // The deck shows what is running, with Stop.
            showDeck(chat::wantFocus);
            return;
        }
        var configuration = new Configuration(context);
        var form = new Form(context, Strings.get(dialog + ".title"), 50);
        Field field = form.field(Strings.get(dialog + ".label"), configuration.recent(subject));
        form.hint(Strings.get(dialog + ".hint"), 2);
        form.show(frame, Strings.get(dialog + ".confirm"), field, () -> {
            String answer = field.text().strip();
            if (answer.isEmpty()) {
                return Optional.of(new Objection(field, Strings.get(dialog + ".empty")));
            }
            configuration.remember(subject, answer);
            chat.run(command.apply(answer), Strings.get(dialog + ".request", answer));
            showDeck(() -> frame.getComponentWindow().setFocus());
            return Optional.empty();
        });
    }

    /** The sidebar builds itself between main-thread tasks, and throws if it is asked for a deck any sooner. */
    private void showDeck(Runnable then) {
        var main = new MainThread(context);
        XSidebarProvider sidebar =
                Uno.as(XController2.class, frame.getController()).getSidebar();
        sidebar.setVisible(true);
        main.execute(() -> {
            XDeck deck =
                    Uno.as(XDeck.class, Uno.unchecked(() -> sidebar.getDecks().getByName(DECK)));
            deck.activate(true);
            sidebar.showDecks(true);
            main.execute(then);
        });
    }

    private Chat chat() {
        return chats.of(Uno.as(XTextDocument.class, frame.getController().getModel()));
    }
}
