package org.deckle.writer.preserve;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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
        XTextCursor first = Cursors.next(Cursors.startOf(words), true);
        XTextCursor rest = Cursors.between(first.getEnd(), words.getEnd());
        List<String> lost = FormatReader.PROPERTIES.stream()
                .filter(name -> values.containsKey(name) && !Values.same(values.get(name), Uno.get(words, name)))
                .toList();
        Stream.of(first, rest)
                .filter(part -> !part.isCollapsed())
                .forEach(part -> lost.forEach(name -> Uno.set(part, name, Objects.requireNonNull(values.get(name)))));
    }

    private static XTextCursor wordsOf(Object paragraph) {
        XTextRange whole = Uno.as(XTextRange.class, paragraph);
        return Cursors.between(whole.getStart(), whole.getEnd());
    }
}
