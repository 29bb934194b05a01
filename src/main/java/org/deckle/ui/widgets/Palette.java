package org.deckle.ui.widgets;

import com.sun.star.awt.FontDescriptor;
import com.sun.star.awt.Size;
import com.sun.star.awt.XStyleSettings;
import com.sun.star.awt.XStyleSettingsSupplier;
import com.sun.star.awt.XUnitConversion;
import com.sun.star.util.MeasureUnit;
import org.deckle.writer.uno.Uno;

/** Colours, as 0xRRGGBB, and the font that suit the office's theme. */
record Palette(int surround, int label, int frame, int background, int text, Accents accents, FontDescriptor font) {
    /** LibreOffice brings it along, or substitutes another of fixed width. */
    static final String FIXED_FONT = "Liberation Mono";

    private static final Accents ON_LIGHT = new Accents(0x5A5A5A, 0x1A5FA8, 0xB3261E, 0x1B6E2D, 0x8A5300);
    private static final Accents ON_DARK = new Accents(0xB8B8B8, 0x8CBEF5, 0xFF9A8F, 0x8FD99A, 0xF2C069);

    record Accents(int quiet, int user, int problem, int added, int warning) {}

    static Palette of(Object window) {
        XStyleSettings style = Uno.as(XStyleSettingsSupplier.class, window).getStyleSettings();
        int background = style.getFieldColor();
        int text = style.getFieldTextColor();
        boolean dark = (background >> 8 & 0xFF) < 0x80;
        boolean plain = style.getHighContrastMode();
        return new Palette(
                style.getDialogColor(),
                style.getLabelTextColor(),
                plain ? text : dark ? 0x707070 : 0xB0B0B0,
                background,
                text,
                plain ? new Accents(text, text, text, text, text) : dark ? ON_DARK : ON_LIGHT,
                style.getApplicationFont());
    }

    int quiet() {
        return accents.quiet;
    }

    int of(Run.Tone tone) {
        return switch (tone) {
            case TEXT -> text;
            case USER -> accents.user;
            case QUIET -> accents.quiet;
            case PROBLEM -> accents.problem;
            case ADDED -> accents.added;
            case WARNING -> accents.warning;
        };
    }

    /** The font's own height is in points. */
    FontDescriptor fontInPixels(Control on) {
        var pixels = new FontDescriptor();
        pixels.Name = font.Name;
        pixels.Height = (short) Uno.as(XUnitConversion.class, on.control().getPeer())
                .convertSizeToPixel(new Size(0, font.Height), MeasureUnit.POINT)
                .Height;
        return pixels;
    }

    /** A font descriptor has no {@code equals}. */
    boolean looksLike(Palette other) {
        return new Palette(surround, label, frame, background, text, accents, other.font).equals(other)
                && font.Name.equals(other.font.Name)
                && font.Height == other.font.Height;
    }
}
