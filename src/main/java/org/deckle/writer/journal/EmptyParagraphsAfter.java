package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * From a file, 7.4 and 25.2 open a deleted paragraph that has a field from Word with an empty one after it.
 *
 * @param count how many empty ones followed it when it was saved
 */
public record EmptyParagraphsAfter(Place place, int count) implements Reversal {
    public static EmptyParagraphsAfter of(Object paragraph) {
        return new EmptyParagraphsAfter(
                Place.ofParagraph(paragraph), emptyAfter(paragraph).size());
    }

    @Override
    public boolean stands(XTextDocument document) {
        return found().size() == count + 1;
    }

    @Override
    public void restore(SelectionScope window) {
        Paragraphs.remove(found().get(0), new Bookmarks(window.document()), window);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    private List<Object> found() {
        return place.paragraphs().stream()
                .limit(1)
                .flatMap(it -> emptyAfter(it).stream())
                .toList();
    }

    private static List<Object> emptyAfter(Object paragraph) {
        return Stream.iterate(
                        Paragraphs.justAfter(paragraph),
                        it -> it.filter(EmptyParagraphsAfter::isEmpty).isPresent(),
                        it -> it.flatMap(Paragraphs::justAfter))
                .map(Optional::orElseThrow)
                .toList();
    }

    private static boolean isEmpty(Object paragraph) {
        return Uno.as(XTextRange.class, paragraph).getString().isEmpty();
    }
}
