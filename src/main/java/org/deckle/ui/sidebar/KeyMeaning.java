package org.deckle.ui.sidebar;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.deckle.office.CommandUrls;
import org.jspecify.annotations.Nullable;

/**
 * What a key means in the panel. The sidebar hands any key that a control does not use to Writer, so a key that Writer
 * has a command for is let through only if the command is known to leave the document alone.
 */
enum KeyMeaning {
    /** A character, or a key that pastes or deletes, which the input uses by itself. */
    EDIT,
    /** Moves the cursor or the focus. */
    MOVE,
    ENTER,
    COPY,
    CUT,
    ESCAPE,
    /** Writer puts the keyboard in the document after it. */
    SAVE_OR_PRINT,
    /** Another of Writer's keys for pasting, which the input does not know. */
    PASTE,
    SELECT_ALL,
    UNDO,
    OPEN_CHAT,
    /** For the window or its menus. */
    HARMLESS,
    BARRED;

    private static final Set<String> HARMLESS_COMMANDS = Set.of(
            ".uno:Open",
            ".uno:OpenFromWriter",
            ".uno:AddDirect",
            ".uno:NewDoc",
            ".uno:CloseWin",
            ".uno:CloseDoc",
            ".uno:Quit",
            ".uno:NewWindow",
            ".uno:FullScreen",
            ".uno:Sidebar",
            ".uno:Navigator",
            ".uno:DesignerDialog",
            ".uno:OptionsTreeDialog",
            ".uno:HelpIndex",
            ".uno:ExtendedHelp",
            ".uno:ActiveHelp",
            "vnd.sun.star.findbar:FocusToFindbar");

    /** @param command what Writer has bound to the key; it is not asked about typing */
    static KeyMeaning of(KeyEvent key, Supplier<Optional<String>> command) {
        return ofTextField(key)
                .orElseGet(() -> command.get().map(KeyMeaning::ofCommand).orElse(HARMLESS));
    }

    /** These keys are the same in every text field, whatever the language binds them to. */
    private static Optional<KeyMeaning> ofTextField(KeyEvent key) {
        int held = key.Modifiers & ~KeyModifier.SHIFT;
        boolean plain = held == 0;
        boolean control = key.Modifiers == KeyModifier.MOD1;
        boolean plainOrControl = plain || held == KeyModifier.MOD1;
        if (key.KeyCode >= Key.DOWN && key.KeyCode <= Key.PAGEDOWN) {
            return Optional.of(plainOrControl ? MOVE : BARRED).filter(any -> key.Modifiers != KeyModifier.MOD2);
        }
        return Optional.ofNullable(
                switch (key.KeyCode) {
                    case Key.TAB -> plain ? MOVE : null;
                    case Key.ESCAPE -> plain ? ESCAPE : null;
                    case Key.RETURN -> plain || control ? ENTER : BARRED;
                    case Key.BACKSPACE, Key.DELETE -> plainOrControl ? EDIT : BARRED;
                    case Key.INSERT -> control ? COPY : key.Modifiers == KeyModifier.SHIFT ? EDIT : BARRED;
                    default ->
                        control ? ofControlKey(key) : (plain && isPrintable(key)) || typesWithAltGr(key) ? EDIT : null;
                });
    }

    private static @Nullable KeyMeaning ofControlKey(KeyEvent key) {
        return switch (key.KeyCode) {
            case Key.A -> SELECT_ALL;
            case Key.C -> COPY;
            case Key.V -> EDIT;
            case Key.X -> CUT;
            case Key.Z -> UNDO;
            default -> null;
        };
    }

    private static KeyMeaning ofCommand(String url) {
        return switch (url) {
            case ".uno:SelectAll" -> SELECT_ALL;
            case ".uno:Copy" -> COPY;
            case ".uno:Paste", ".uno:PasteSpecial", ".uno:PasteUnformatted" -> PASTE;
            case ".uno:Undo" -> UNDO;
            case ".uno:Save", ".uno:SaveAs", ".uno:SaveAll", ".uno:SaveACopy", ".uno:Print" -> SAVE_OR_PRINT;
            case CommandUrls.PREFIX + "chat" -> OPEN_CHAT;
            default -> HARMLESS_COMMANDS.contains(url) || url.startsWith(".uno:SidebarDeck.") ? HARMLESS : BARRED;
        };
    }

    /** Windows reports AltGr as Ctrl and Alt. A shortcut with those two comes with the key's own letter or digit. */
    private static boolean typesWithAltGr(KeyEvent key) {
        boolean ownCharacter = key.KeyChar < 128 && Character.isLetterOrDigit(key.KeyChar);
        return (key.Modifiers & ~KeyModifier.SHIFT) == (KeyModifier.MOD1 | KeyModifier.MOD2)
                && isPrintable(key)
                && !ownCharacter;
    }

    private static boolean isPrintable(KeyEvent key) {
        return !Character.isISOControl(key.KeyChar);
    }
}
