package org.deckle.ui.sidebar;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.KeyTrap;

/** Decides who gets each key while the keyboard is in the panel, so that none reaches the document. */
final class PanelKeys {
    private final Controls controls;
    private final Composer composer;
    private final TranscriptView transcript;
    private final Function<KeyEvent, Optional<String>> commands;
    private final Consumer<String> runAndReturn;

    /**
     * For one panel.
     *
     * @param commands what Writer has bound to a key
     * @param runAndReturn runs one of those, and then brings the keyboard back
     */
    PanelKeys(
            Controls controls,
            Composer composer,
            TranscriptView transcript,
            Function<KeyEvent, Optional<String>> commands,
            Consumer<String> runAndReturn) {
        this.runAndReturn = runAndReturn;
        this.controls = controls;
        this.composer = composer;
        this.transcript = transcript;
        this.commands = commands;
    }

    /** Returns whether the key is used up. One that is not goes to the control that has the focus afterwards. */
    boolean consume(KeyTrap.Focus focus, KeyEvent key) {
        boolean inInput = focus.kind() == KeyTrap.Kind.INPUT;
        boolean inTranscript = focus.kind() == KeyTrap.Kind.TEXT;
        // After a click the user means to type, so only a button that was reached by key can be pressed by key.
        boolean onButton = focus.kind() == KeyTrap.Kind.BUTTON && focus.reachedByKey();
        return switch (KeyMeaning.of(key, () -> commands.apply(key))) {
            case EDIT -> {
                if (!inInput && !(onButton && key.KeyCode == Key.SPACE)) {
                    composer.focus();
                }
                yield false;
            }
            case MOVE -> {
                if (inInput) {
                    yield composer.recall(key);
                }
                // The formatted control keeps Tab for itself.
                yield inTranscript
                        && key.KeyCode == Key.TAB
                        && used(() -> controls.focusBeside(focus.control(), key.Modifiers == 0));
            }
            case ENTER -> {
                if (inInput) {
                    yield composer.enter(key);
                }
                yield !((onButton || focus.kind() == KeyTrap.Kind.LIST) && key.Modifiers == 0) && used(composer::focus);
            }
            case COPY -> used(inTranscript ? transcript::copy : composer::copy);
            // With nothing selected, the input would empty the clipboard.
            case CUT -> !(inInput && composer.hasSelection());
            // Esc that comes just too late to stop a reply must not take the keyboard to the document.
            case ESCAPE -> used(composer::focus);
            case SAVE_OR_PRINT -> used(() -> commands.apply(key).ifPresent(runAndReturn));
            case PASTE -> used(composer::paste);
            case SELECT_ALL -> used(inTranscript ? transcript::selectAll : composer::selectAll);
            case UNDO -> used(inInput ? composer::undo : composer::focus);
            case OPEN_CHAT -> used(composer::focus);
            case HARMLESS -> false;
            case BARRED -> true;
        };
    }

    private static boolean used(Runnable action) {
        action.run();
        return true;
    }
}
