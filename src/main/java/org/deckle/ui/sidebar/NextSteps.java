package org.deckle.ui.sidebar;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.JobText;
import org.deckle.chat.transcript.Strings;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;

/** A job's progress, and the buttons for what the last request has left to do. Each shows only while it has a use. */
final class NextSteps {
    private final Controls controls;
    private final DocumentChat chat;
    private final Control progress;
    private final Control agree;
    private final Map<Control, Predicate<List<Entry>>> buttons = new LinkedHashMap<>();

    NextSteps(Controls controls, DocumentChat chat, Runnable openSettings) {
        this.controls = controls;
        this.chat = chat;
        progress = controls.progressBar("panel.progress");
        agree = add(
                "settle.agree",
                () -> chat.answer(true),
                entries -> chat.question().isPresent());
        add(
                "settle.decline",
                () -> chat.answer(false),
                entries -> chat.question().isPresent());
        add("panel.resume", chat::resume, entries -> chat.canResume());
        add("panel.check", chat.navigator()::goToNextDoubt, JobText::hasDoubts);
        add(
                "playbook.comment_all",
                () -> chat.actions().comment(open(chat.entries())),
                entries -> !open(entries).isEmpty());
        add(
                "playbook.fix_all",
                () -> chat.actions().fix(open(chat.entries())),
                entries -> !open(entries).isEmpty());
        add(
                "panel.settings",
                openSettings,
                entries -> !chat.isBusy()
                        && Entry.latest(entries).stream()
                                .anyMatch(it -> it.kind() == Entry.Kind.PROBLEM
                                        && it.text().contains(" > Deckle > ")));
    }

    /** Returns whether a control has come or gone. */
    boolean show(List<Entry> entries) {
        List<Control> before = shown();
        chat.question()
                .ifPresent(it -> agree.set(
                        "Label",
                        Strings.get(
                                it.accept() ? "settle.accept" : "settle.reject",
                                it.items().size())));
        buttons.forEach((button, applies) -> button.show(applies.test(entries)));
        Optional<Double> share = chat.progress();
        boolean toggles = share.isPresent() != progress.isShown();
        progress.show(share.isPresent());
        share.ifPresent(it -> progress.set("ProgressValue", (int) (100 * it)));
        return toggles || !before.equals(shown());
    }

    boolean hasFocus() {
        return buttons.keySet().stream().anyMatch(controls::hasFocus);
    }

    /** Lays it out upwards from the bottom, two buttons to a row, and returns its top. */
    int place(int left, int bottom, int width) {
        List<Control> shown = shown();
        int gap = controls.gap();
        int step = controls.row() + gap;
        int top = bottom - (shown.size() + 1) / 2 * step;
        for (int i = 0; i < shown.size(); i++) {
            int each = (width + gap) / Math.min(2, shown.size() - i / 2 * 2);
            shown.get(i).place(left + i % 2 * each, top + i / 2 * step, each - gap, controls.row());
        }
        if (progress.isShown()) {
            top -= gap + controls.line() / 2;
            progress.place(left, top, width, controls.line() / 2);
        }
        return top;
    }

    private Control add(String key, Runnable action, Predicate<List<Entry>> applies) {
        Control button = controls.button(key, action);
        button.show(false);
        buttons.put(button, applies);
        return button;
    }

    private List<Entry> open(List<Entry> entries) {
        return chat.isBusy()
                ? List.of()
                : Entry.latest(entries).stream().filter(Entry::needsWork).toList();
    }

    private List<Control> shown() {
        return buttons.keySet().stream().filter(Control::isShown).toList();
    }
}
