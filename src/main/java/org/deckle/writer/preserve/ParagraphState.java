package org.deckle.writer.preserve;

import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** All that belongs to one paragraph and not to its words. A new paragraph copies only the format. */
public record ParagraphState(ParagraphFormat format, Paragraphs.Break pageBreak, Restart restart) {
    /** A list starts again with a number, or with its first for -1. */
    public record Restart(boolean on, short from) {
        public static final Restart NONE = new Restart(false, (short) -1);

        public static Restart of(Object paragraph) {
            return Uno.flag(paragraph, "ParaIsNumberingRestart")
                    ? new Restart(true, ((Number) Uno.get(paragraph, "NumberingStartValue")).shortValue())
                    : NONE;
        }

        public void applyTo(Object paragraph) {
            if (!equals(of(paragraph))) {
                Uno.set(paragraph, "ParaIsNumberingRestart", on);
            }
            if (!equals(of(paragraph))) {
                Uno.set(paragraph, "NumberingStartValue", from);
            }
        }
    }

    public static ParagraphState of(Object paragraph) {
        return new ParagraphState(ParagraphFormat.of(paragraph), Paragraphs.Break.of(paragraph), Restart.of(paragraph));
    }

    public ParagraphState with(ParagraphFormat other) {
        return new ParagraphState(other, pageBreak, restart);
    }

    public ParagraphState with(Paragraphs.Break other) {
        return new ParagraphState(format, other, restart);
    }

    public boolean isLike(ParagraphState other) {
        return format.isLike(other.format) && pageBreak.equals(other.pageBreak) && restart.equals(other.restart);
    }

    public void applyTo(Object paragraph, SelectionScope window) {
        format.applyTo(paragraph, window);
        if (!pageBreak.equals(Paragraphs.Break.of(paragraph))) {
            pageBreak.applyTo(paragraph);
        }
        restart.applyTo(paragraph);
    }
}
