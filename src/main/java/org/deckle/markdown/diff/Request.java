package org.deckle.markdown.diff;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.view.Extent;

/**
 * What a write asks for, besides its Markdown.
 *
 * @param remove the ids of the objects and spans that are to go
 * @param exact whether a change of quote, dash or space is the very point of the write
 * @param wholeWords whether a change within a word may be made as a change of the word
 * @param mustRetype whether words in a paragraph must be written anew to change their emphasis
 * @param translates whether the words are in another language, and so do not follow the document's typography
 * @param neighbouringClause the clause or item that new paragraphs were asked to go before or after */
public record Request(
        Extent extent,
        Function<Paragraph, ShownFormatting> seen,
        Set<String> remove,
        boolean exact,
        boolean wholeWords,
        Predicate<Paragraph> mustRetype,
        boolean translates,
        Optional<Paragraph> neighbouringClause) {
    Request unseen() {
        return new Request(
                extent,
                paragraph -> ShownFormatting.NOTHING,
                remove,
                exact,
                wholeWords,
                mustRetype,
                translates,
                neighbouringClause);
    }
}
