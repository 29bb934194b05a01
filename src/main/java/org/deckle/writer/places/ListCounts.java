package org.deckle.writer.places;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.preserve.ParagraphFormat;
import org.deckle.writer.uno.Uno;

/**
 * Keeps the numbers that items show and print right through Undo and Redo, by {@link ParagraphFormat#relist}. The items go by
 * their text, since Writer makes paragraphs anew.
 */
public final class ListCounts {
    private ListCounts() {}

    /** Comes before the paragraphs are changed. */
    public static void keepThroughUndo(XTextDocument document, Stream<Object> paragraphs) {
        Set<String> items = items(paragraphs);
        if (!items.isEmpty()) {
            UndoSteps.add(document, () -> relist(items, document), () -> {});
        }
    }

    /** Comes after they have been changed. */
    public static void keepThroughRedo(XTextDocument document, Stream<Object> paragraphs) {
        Set<String> items = items(paragraphs);
        if (!items.isEmpty()) {
            UndoSteps.add(document, () -> {}, () -> relist(items, document));
        }
    }

    private static Set<String> items(Stream<Object> paragraphs) {
        return paragraphs.filter(ListCounts::isNumbered).map(ListCounts::text).collect(Collectors.toSet());
    }

    private static void relist(Set<String> items, XTextDocument document) {
        AllParagraphs.of(document).stream()
                .filter(it -> items.contains(text(it)) && isNumbered(it))
                .forEach(ParagraphFormat::relist);
    }

    private static boolean isNumbered(Object paragraph) {
        return Uno.has(paragraph, "ListLabelString")
                && !Uno.string(paragraph, "ListLabelString").isEmpty();
    }

    private static String text(Object paragraph) {
        return Uno.as(XTextRange.class, paragraph).getString();
    }
}
