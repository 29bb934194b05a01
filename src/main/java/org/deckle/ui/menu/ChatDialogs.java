package org.deckle.ui.menu;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Chats;
import org.deckle.office.Question;
import org.deckle.settings.Setting;
import org.deckle.text.Phrase;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** The dialogs behind the panel's menu. */
public final class ChatDialogs {
    private final XComponentContext context;
    private final Chats chats;
    private final DocumentChat chat;
    private final XFrame frame;

    ChatDialogs(XComponentContext context, Chats chats, DocumentChat chat, XFrame frame) {
        this.context = context;
        this.chats = chats;
        this.chat = chat;
        this.frame = frame;
    }

    void instructions() {
        var form = new Form(context, Strings.get("instructions.title"), 0);
        form.hint(Strings.get("instructions.hint"), 2);
        Field everywhere =
                form.area(Strings.get("instructions.user"), chats.settings().text(Setting.INSTRUCTIONS), 5);
        Field here = form.area(Strings.get("instructions.document"), chat.instructions(), 5);
        if (!chat.home().allowsStorage()) {
            form.hint(Strings.get(chat.home().encrypted() ? "instructions.encrypted" : "instructions.unsaved"), 2);
        }
        form.show(frame, Strings.get("dialog.ok"), everywhere, () -> {
            Optional<Objection> tooLong = Stream.of(everywhere, here)
                    .filter(field -> field.text().strip().length() > Setting.LONGEST_INSTRUCTIONS)
                    .findFirst()
                    .map(field -> new Objection(field, Strings.get("instructions.long", Setting.LONGEST_INSTRUCTIONS)));
            if (tooLong.isEmpty()) {
                chats.settings().save(Setting.INSTRUCTIONS, everywhere.text());
                chat.instruct(here.text());
            }
            return tooLong;
        });
    }

    /** As plain text, which a screen reader can read and the panel's own control cannot offer. */
    public void wholeConversation() {
        String text = chat.entries().stream()
                .map(entry -> (entry.isUsers() ? "\n" : "") + plain(entry))
                .collect(Collectors.joining("\n"))
                .strip();
        new Form(context, Strings.get("whole.title"), 0).read(frame, Strings.get("panel.transcript"), text);
    }

    public void deleteConversations() {
        if (Question.ask(frame, Strings.get("delete.title"), Strings.get("delete.question"), false)) {
            try {
                chats.deleteAll();
            } catch (IOException e) {
                chat.report(Phrase.of("problem.not_deleted", e.toString()));
            }
        }
    }

    private static String plain(Entry entry) {
        return switch (entry.kind()) {
            case REQUEST, COMMAND -> Strings.get("whole.user", entry.text());
            case REPLY -> Strings.get("whole.model", entry.text());
            case SAMPLE -> Strings.get("whole.sample", entry.was(), entry.text());
            case CITATION ->
                "[" + entry.was() + "] " + entry.text() + (entry.detail().isEmpty() ? "" : " (" + entry.detail() + ")");
            case FINDING ->
                (entry.detail().isEmpty() ? "" : Strings.get("verdict." + entry.was()) + " " + entry.detail() + " ")
                        + entry.text();
            case REVIEW -> Strings.get("fate." + entry.text().toLowerCase(Locale.ROOT));
            case ACTIVITY, PROBLEM -> entry.text();
        };
    }
}
