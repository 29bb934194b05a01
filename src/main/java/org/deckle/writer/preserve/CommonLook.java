package org.deckle.writer.preserve;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.deckle.writer.read.FormatReader;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * The formatting that all of a paragraph's words have. When it joins or parts paragraphs, Writer can make that the
 * paragraph's own, and putting the paragraph's format back then takes it from the words.
 */
public record CommonLook(Map<String, Object> values) {
    public static CommonLook of(Object paragraph) {
        XTextCursor words = wordsOf(paragraph);
        return new CommonLook(
                words.isCollapsed() ? Map.of() : RunFormat.of(words).setByHand(FormatReader.PROPERTIES));
    }

    /** Comes after the paragraph's format. Set on all the words at once, a value would be the paragraph's again. */
    public void restore(Object paragraph) {
        if (values.isEmpty() || wordsOf(paragraph).isCollapsed()) {
            return;
        }
        XTextCursor words = wordsOf(paragraph);
        if (lostIn(words).isEmpty()) {
            return;
        }
        XTextCursor first = Cursors.next(Cursors.startOf(words), true);
        restoreIn(first);
        // A part of a font that is set across unlike portions gives them all the rest of the default font.
        RunFormat.portionsOf(Cursors.between(first.getEnd(), words.getEnd())).forEach(this::restoreIn);
    }

    private void restoreIn(XTextCursor words) {
        lostIn(words).forEach(name -> Uno.set(words, name, Objects.requireNonNull(values.get(name))));
    }

    private List<String> lostIn(XTextCursor words) {
        Values now = FormatReader.OF_PARAGRAPH.of(words);
        return FormatReader.PROPERTIES.stream()
                .filter(name -> values.containsKey(name) && !Values.same(values.get(name), now.get(name)))
                .toList();
    }

    private static XTextCursor wordsOf(Object paragraph) {
        XTextRange whole = Uno.as(XTextRange.class, paragraph);
        return Cursors.between(whole.getStart(), whole.getEnd());
    }
}
