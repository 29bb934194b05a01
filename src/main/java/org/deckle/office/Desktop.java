package org.deckle.office;

import com.sun.star.awt.KeyModifier;
import java.util.stream.IntStream;
import org.deckle.chat.transcript.Strings;

/** Deckle's keys on a kind of system. The manifest gives each kind its own default bindings. */
public enum Desktop {
    /** Option and Shift type a character there. The system keeps Command+Option with D, H, M and W for itself. */
    MACOS((short) (KeyModifier.MOD1 | KeyModifier.MOD2), "DHMW"),
    /** Ctrl+Alt is AltGr there. */
    OTHER((short) (KeyModifier.SHIFT | KeyModifier.MOD2), "");

    private final short modifiers;
    private final String reserved;

    Desktop(short modifiers, String reserved) {
        this.modifiers = modifiers;
        this.reserved = reserved;
    }

    public static Desktop current() {
        return System.getProperty("os.name", "").startsWith("Mac") ? MACOS : OTHER;
    }

    /** What is held down with a letter for one of Deckle's commands. */
    public short modifiers() {
        return modifiers;
    }

    String modifiersName() {
        return this == MACOS ? "⌥⌘" : Strings.get("key.alt_shift");
    }

    /** The name of the modifier that the office calls MOD1. */
    public String controlName() {
        return this == MACOS ? "⌘" : Strings.get("key.control");
    }

    IntStream letters() {
        return IntStream.rangeClosed('A', 'Z').filter(letter -> reserved.indexOf(letter) < 0);
    }
}
