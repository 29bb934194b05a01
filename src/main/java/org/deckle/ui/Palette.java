package org.deckle.ui;

import com.sun.star.awt.FontDescriptor;
import com.sun.star.awt.XStyleSettings;
import com.sun.star.awt.XStyleSettingsSupplier;

/** Colours, as 0xRRGGBB, and the font that suit the office's theme. */
record Palette(
        int surround, int frame, int background, int text, int quiet, int accent, int problem, FontDescriptor font) {
    static Palette of(Object window) {
        XStyleSettings style = Uno.as(XStyleSettingsSupplier.class, window).getStyleSettings();
        int surround = style.getDialogColor();
        int background = style.getFieldColor();
        int text = style.getFieldTextColor();
        FontDescriptor font = style.getApplicationFont();
        if (style.getHighContrastMode()) {
            return new Palette(surround, text, background, text, text, text, text, font);
        }
        boolean dark = (background >> 8 & 0xFF) < 0x80;
        return dark
                ? new Palette(surround, 0x707070, background, text, 0xB0B0B0, 0x8CBEF5, 0xFF9A8F, font)
                : new Palette(surround, 0xB0B0B0, background, text, 0x5F5F5F, 0x1A5FA8, 0xB3261E, font);
    }
}
