package org.deckle.writer.saved;

import com.sun.star.text.XRedline;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.Map;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.uno.DocumentFiles;
import org.deckle.writer.uno.Uno;

/** A tracked change from which text beside it, that has come back untracked, can take its author, time and comment. */
record Neighbour(TrackedChange change, String author, Object time, String comment) {
    static List<Neighbour> all(XTextDocument document) {
        return Redlines.of(document).stream()
                .map(it -> new Neighbour(
                        TrackedChange.of(it),
                        Uno.string(it, "RedlineAuthor"),
                        Uno.get(it, "RedlineDateTime"),
                        Uno.string(it, "RedlineComment")))
                .toList();
    }

    void spreadTo(XTextCursor text, String type) {
        track(text, type, Map.of("RedlineAuthor", author, "RedlineDateTime", time, "RedlineComment", comment));
    }

    static void track(XTextCursor text, String type, Map<String, Object> properties) {
        Uno.run(() -> Uno.as(XRedline.class, text).makeRedline(type, DocumentFiles.properties(properties)));
    }
}
