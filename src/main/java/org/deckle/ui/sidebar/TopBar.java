package org.deckle.ui.sidebar;

import java.util.List;
import java.util.function.UnaryOperator;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.StoredConversation;
import org.deckle.chat.transcript.Strings;
import org.deckle.text.Excerpt;
import org.deckle.ui.menu.Actions;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;

/** New Chat, Retry, Attach, and the menu of what is seldom needed. */
final class TopBar {
    private static final int LONGEST_TITLE = 60;

    private final Controls controls;
    private final DocumentChat chat;
    private final Control anew;
    private final Control retry;
    private final Control attach;
    private final Control more;

    TopBar(
            Controls controls,
            DocumentChat chat,
            Actions actions,
            Runnable onAnew,
            Runnable onRetry,
            UnaryOperator<Menu> wishes) {
        this.controls = controls;
        this.chat = chat;
        anew = controls.button("panel.new", onAnew);
        retry = controls.button("panel.retry", onRetry);
        attach = controls.sign("+", "panel.attach", () -> offerSources(actions));
        more = controls.sign("•••", "panel.more", () -> offerMore(actions, wishes));
    }

    void refresh(boolean empty) {
        // Hidden rather than disabled, because LibreOffice 25.2 on GTK gives a disabled button no legible label.
        anew.show(!empty);
        retry.show(chat.repeatable().isPresent());
        attach.show(!chat.isBusy());
    }

    /** Returns its bottom. */
    int place(int left, int top, int width) {
        int gap = controls.gap();
        int row = controls.row();
        int anewWidth = controls.widthOf(Strings.get("panel.new"));
        int moreWidth = controls.widthOf("•••");
        anew.place(left, top, anewWidth, row);
        retry.place(left + anewWidth + gap, top, controls.widthOf(Strings.get("panel.retry")), row);
        attach.place(left + width - moreWidth - gap - row, top, row, row);
        more.place(left + width - moreWidth, top, moreWidth, row);
        return top + row;
    }

    private void offerSources(Actions actions) {
        List<String> open = actions.otherDocuments();
        if (open.isEmpty()) {
            actions.attach();
            return;
        }
        Menu menu = controls.menu()
                .item(Strings.get("source.file"), actions::attach)
                .separator();
        open.forEach(
                title -> menu.item(Menu.literal(title), () -> chat.actions().attach(title)));
        menu.showAt(attach);
    }

    private void offerMore(Actions actions, UnaryOperator<Menu> wishes) {
        Menu menu = controls.menu()
                .item(Strings.get("more.instructions"), actions::instructions)
                .item(Strings.get("more.whole"), actions.dialogs()::wholeConversation);
        menu.item(Strings.get("more.commands"), () -> offerCommands(actions));
        if (chat.hasTerms()) {
            menu.item(Strings.get("more.terms"), actions::saveTerms);
        }
        if (!chat.earlier().isEmpty()) {
            menu.item(Strings.get("more.earlier"), this::offerEarlier);
        }
        if (!chat.isBusy() && !chat.entries().isEmpty()) {
            menu.item(
                    Strings.get("more.replies"),
                    () -> wishes.apply(controls.menu()).showAt(more));
        }
        menu.item(Strings.get("more.delete"), actions.dialogs()::deleteConversations)
                .item(Strings.get("more.diagnostics"), actions::copyDiagnostics)
                .separator()
                .item(Strings.get("more.settings"), actions::settings)
                .showAt(more);
    }

    /** The tabbed interface has no Tools > Deckle. */
    private void offerCommands(Actions actions) {
        controls.menu()
                .item(Strings.get("menu.translate"), actions::translate)
                .item(Strings.get("menu.rewrite"), actions::rewrite)
                .item(Strings.get("menu.proofread"), () -> actions.ask("proofread"))
                .item(Strings.get("menu.shorten"), () -> actions.ask("shorten"))
                .item(Strings.get("prompts.title") + "…", actions::prompts)
                .separator()
                .item(Strings.get("check.title"), actions::check)
                .item(Strings.get("playbook.title") + "…", actions::playbook)
                .item(Strings.get("compare.title") + "…", actions::compare)
                .item(Strings.get("learn.title") + "…", actions::learn)
                .item(Strings.get("bilingual.title") + "…", actions::bilingual)
                .showAt(more);
    }

    private void offerEarlier() {
        Menu menu = controls.menu();
        for (StoredConversation earlier : chat.earlier()) {
            menu.item(
                    Menu.literal(Excerpt.opening(earlier.title().replaceAll("\\s+", " "), LONGEST_TITLE)),
                    () -> chat.reopen(earlier));
        }
        menu.showAt(more);
    }
}
