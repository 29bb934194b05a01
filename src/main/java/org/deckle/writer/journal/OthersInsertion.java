package org.deckle.writer.journal;

import com.sun.star.beans.PropertyState;
import com.sun.star.beans.PropertyValue;
import com.sun.star.text.XRedline;
import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Dates;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** Words that Deckle inserted translate another author's pending insertion, and become that once they are accepted. */
public record OthersInsertion(Place place, String author) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return place.words().isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        PropertyValue[] properties = {
            new PropertyValue("RedlineAuthor", 0, author, PropertyState.DIRECT_VALUE),
            new PropertyValue("RedlineDateTime", 0, Dates.now(), PropertyState.DIRECT_VALUE)
        };
        Uno.run(() -> Uno.as(XRedline.class, place.words().orElseThrow()).makeRedline("Insert", properties));
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }
}
