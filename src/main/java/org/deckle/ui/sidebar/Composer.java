package org.deckle.ui.sidebar;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import com.sun.star.awt.Selection;
import com.sun.star.awt.XListBox;
import com.sun.star.awt.XTextComponent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.text.Excerpt;
import org.deckle.tools.call.Mode;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Typing;
import org.deckle.writer.read.Selected;
import org.deckle.writer.uno.Uno;

/** The foot of the panel: the selection that will go with a message, the input, the mode, the model and Send. */
final class Composer {
    private static final List<Mode> MODES = List.of(Mode.values());

    private static final int LONGEST_QUOTE = 120;

    private final Controls controls;
    private final DocumentChat chat;
    private final Control selection;
    private final Control input;
    private final Control mode;
    private final ModelChooser model;
    private final Control send;
    private final InputHistory edits = new InputHistory();
    private Optional<Entry> edited = Optional.empty();
    private long requests;
    private Selected selected = new Selected.Nothing();

    Composer(Controls controls, DocumentChat chat, Function<Controls, ModelChooser> chooser) {
        this.controls = controls;
        this.chat = chat;
        selection = controls.label(true);
        input = controls.input("panel.input");
        mode = controls.choice(
                "panel.mode",
                MODES.stream()
                        .map(each -> Strings.get("mode." + each.name().toLowerCase(Locale.ROOT)))
                        .toList(),
                index -> chat.choose(MODES.get(index)));
        model = chooser.apply(controls);
        send = controls.button("panel.send", () -> {
            if (chat.isBusy()) {
                chat.stop();
            } else {
                send();
            }
            focus();
        });
        text().addTextListener((Typing) event -> {
            edits.note(typed());
            if (edited.isPresent() && typed().isEmpty()) {
                edit(Optional.empty());
            }
        });
    }

    /** Puts a request back in the input, so that what is sent next takes its place. */
    void edit(Entry request) {
        type(request.text());
        edit(Optional.of(request));
        focus();
    }

    /** Returns whether a request was being edited. Its words stay in the input. */
    boolean stopEditing() {
        boolean was = edited.isPresent();
        edit(Optional.empty());
        return was;
    }

    private void edit(Optional<Entry> request) {
        edited = request;
        show(selected);
    }

    /** Runs each time that the user starts to type a message. */
    void onFirstTyping(Runnable action) {
        text().addTextListener((Typing) event -> {
            if (typed().length() == 1) {
                action.run();
            }
        });
    }

    String typed() {
        return text().getText();
    }

    void type(String message) {
        text().setText(message);
        text().setSelection(new Selection(message.length(), message.length()));
    }

    /** For a message that has been sent. */
    void clear() {
        type("");
        edits.clear();
    }

    void focus() {
        input.focus();
    }

    void selectAll() {
        focus();
        text().setSelection(new Selection(0, typed().length()));
    }

    boolean hasFocus() {
        return controls.hasFocus(input);
    }

    boolean hasSelection() {
        return !text().getSelectedText().isEmpty();
    }

    void copy() {
        if (hasSelection()) {
            controls.clipboard().put(text().getSelectedText());
        }
    }

    void paste() {
        focus();
        controls.clipboard().text().ifPresent(pasted -> text().insertText(text().getSelection(), pasted));
    }

    /** Takes back the last edit of the input, and once it is empty for good, the last reply. */
    void undo() {
        edits.note(typed());
        Optional<String> earlier = edits.back();
        if (earlier.isPresent()) {
            type(earlier.get());
        } else if (typed().isEmpty()) {
            chat.undo();
        }
    }

    void refresh() {
        String action = chat.isBusy() ? "panel.stop" : "panel.send";
        send.set("Label", Strings.get(action));
        send.set("HelpText", Strings.get(action + ".help"));
        XListBox modes = mode.as(XListBox.class);
        if (modes.getSelectedItemPos() != MODES.indexOf(chat.mode())) {
            // Through the model, since the control would report it as the user's choice.
            Uno.set(mode.control().getModel(), "SelectedItems", new short[] {(short) MODES.indexOf(chat.mode())});
        }
        model.refresh();
        long asked = chat.entries().stream().filter(Entry::isUsers).count();
        if (asked != requests && typed().isEmpty()) {
            // A command from the menu is newer than any draft that was erased before it.
            edits.clear();
        }
        requests = asked;
        String draft = chat.takeDraft();
        if (!draft.isEmpty() && !draft.equals(typed())) {
            type(typed().isEmpty() ? draft : draft + "\n" + typed());
        }
    }

    void show(Selected now) {
        selected = now;
        String line = edited.isPresent()
                ? Strings.get("selection.editing")
                : now instanceof Selected.Text words
                        ? Strings.get(
                                "selection.text", Excerpt.opening(words.text().replaceAll("\\s+", " "), LONGEST_QUOTE))
                        : now instanceof Selected.Cells cells
                                ? Strings.get("selection.cells", cells.range())
                                : Strings.get("selection.none");
        selection.set("Label", controls.fit(line, selection.bounds().Width - controls.gap()));
        selection.set("HelpText", line);
    }

    /** Lays it out upwards from the bottom, and returns its top. */
    int place(int left, int foot, int width) {
        int gap = controls.gap();
        model.placeLine(left, foot - controls.line(), width);
        int bottom = foot - controls.line() - gap / 2;
        int row = Math.max(controls.row(), mode.preferredHeight());
        int sendWidth =
                Math.max(controls.widthOf(Strings.get("panel.send")), controls.widthOf(Strings.get("panel.stop")));
        int modeWidth = mode.preferredWidth();
        int modelWidth = width - modeWidth - sendWidth - 2 * gap;
        int top = bottom - row;
        if (modelWidth < 5 * controls.line()) {
            model.place(left, bottom - controls.row(), width, controls.row());
            top -= gap + controls.row();
        } else {
            model.place(left + modeWidth + gap, top, Math.min(modelWidth, 12 * controls.line()), row);
        }
        mode.place(left, top, modeWidth, row);
        send.place(left + width - sendWidth, top, sendWidth, row);
        int inputHeight = 7 * controls.line() / 2;
        top -= gap + inputHeight;
        input.place(left, top, width, inputHeight);
        top -= controls.line() + gap / 2;
        selection.place(left, top, width, controls.line());
        show(selected);
        return top;
    }

    private void send() {
        if (edited.map(it -> chat.resend(it, typed())).orElseGet(() -> chat.send(typed()))) {
            stopEditing();
            clear();
        }
    }

    /** Returns whether the key is used up. An input method keeps the Enter that ends a composition. */
    boolean enter(KeyEvent key) {
        boolean sends = (key.Modifiers & KeyModifier.SHIFT) == 0;
        if (sends) {
            controls.guarded(this::send);
        }
        return sends;
    }

    /** Returns whether the key has brought back an earlier message. */
    boolean recall(KeyEvent key) {
        if ((key.KeyCode != Key.UP && key.KeyCode != Key.DOWN) || key.Modifiers != 0) {
            return false;
        }
        Optional<String> recalled = Recall.step(chat.entries(), typed(), key.KeyCode == Key.UP)
                .filter(any -> text().getSelection().Min >= typed().length());
        recalled.ifPresent(this::type);
        return recalled.isPresent();
    }

    private XTextComponent text() {
        return input.as(XTextComponent.class);
    }
}
