package org.deckle.writer.places;

import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Optional;
import org.deckle.text.Digest;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * Names a comment by what DOCX keeps of it, which is neither its name nor its exact time.
 *
 * @param digest of its author and its words
 * @param place tells it from others that say the same
 */
public record KnownComment(String digest, Place place) {
    public static KnownComment of(Object comment, XTextRange end) {
        return new KnownComment(digest(comment), Place.of(end));
    }

    public Optional<XTextContent> find(XTextDocument document) {
        Optional<XTextCursor> at = place.range();
        List<XTextContent> near = Comments.all(document).stream()
                .filter(comment -> digest(comment).equals(digest))
                .map(comment -> Uno.as(XTextContent.class, comment))
                .filter(comment -> at.isPresent() && endsInParagraph(comment, at.get(), document))
                .toList();
        return near.stream()
                .filter(comment -> Cursors.touch(Uno.anchor(comment), at.orElseThrow()))
                .findFirst()
                .or(() -> near.stream().findFirst());
    }

    private static boolean endsInParagraph(XTextContent comment, XTextCursor at, XTextDocument document) {
        return Optional.ofNullable(Uno.anchor(comment))
                .flatMap(words -> Cursors.at(words.getEnd(), document))
                .filter(end -> Uno.same(Cursors.paragraph(end), Cursors.paragraph(at.getEnd())))
                .isPresent();
    }

    private static String digest(Object comment) {
        return Digest.of((Uno.string(comment, "Author") + Uno.string(comment, "Content")).replaceAll("\\s", ""));
    }
}
