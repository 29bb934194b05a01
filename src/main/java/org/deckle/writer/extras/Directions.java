package org.deckle.writer.extras;

import com.sun.star.style.ParagraphAdjust;
import com.sun.star.text.WritingMode2;
import com.sun.star.text.XTextDocument;
import org.deckle.writer.uno.Uno;

/** Turns paragraphs and tables to run from the other side. */
public final class Directions {
    public static final String PROPERTY = "WritingMode";
    private static final String ALIGNMENT = "ParaAdjust";

    private final boolean pageIsRightToLeft;

    public Directions(XTextDocument document) {
        pageIsRightToLeft = Uno.get(Uno.named(Uno.styles(document, "PageStyles"), "Standard"), PROPERTY)
                .equals(WritingMode2.RL_TB);
    }

    /** For a paragraph or a table. */
    public boolean isRightToLeft(Object block) {
        Object mode = Uno.get(block, PROPERTY);
        return mode.equals(WritingMode2.RL_TB) || (mode.equals(WritingMode2.PAGE) && pageIsRightToLeft);
    }

    /** Whether {@link #turn} has anything to do. */
    public boolean mustTurn(Object paragraph, boolean wordsWereRightToLeft, boolean rightToLeft) {
        return isRightToLeft(paragraph) != rightToLeft || (wordsWereRightToLeft && !rightToLeft);
    }

    /**
     * Writer mirrors a paragraph's indents, numbers and tabs with its direction, but its left stays on the left.
     * Right-to-left words that were only pushed to the right margin count as a paragraph that runs their way.
     */
    public void turn(Object paragraph, boolean wordsWereRightToLeft, boolean rightToLeft) {
        short left = (short) ParagraphAdjust.LEFT_value;
        short right = (short) ParagraphAdjust.RIGHT_value;
        Object alignment = Uno.get(paragraph, ALIGNMENT);
        boolean was = isRightToLeft(paragraph) || (wordsWereRightToLeft && alignment.equals(right));
        Uno.set(paragraph, PROPERTY, mode(rightToLeft));
        if (was != rightToLeft && (alignment.equals(left) || alignment.equals(right))) {
            Uno.set(paragraph, ALIGNMENT, alignment.equals(left) ? right : left);
        }
    }

    public static short mode(boolean rightToLeft) {
        return rightToLeft ? WritingMode2.RL_TB : WritingMode2.LR_TB;
    }
}
