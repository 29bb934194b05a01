package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;

/**
 * How to take back one thing that Writer does not track. These records are stored by their names and those of their
 * components, so changing one needs a new format of the journal's file.
 */
public sealed interface Reversal
        permits Formatted,
                WordsFormatted,
                CommentAdded,
                CommentResolved,
                CommentMoved,
                BookmarkMoved,
                BookmarkRenamed,
                CitationMoved,
                DrawingReworded,
                PropertiesSet,
                ContentsUpdated,
                EmptyRowMark,
                OldParagraphEnd,
                NewEnd,
                NewParagraphs,
                Entry.Witness,
                Surplus,
                FormulaEdited,
                FieldFilled,
                Relabelled,
                ContentsUpdated.StaleContents,
                OthersInsertion {
    /** Whether there is something to take back, and it is as Deckle left it. */
    boolean stands(XTextDocument document);

    /** Only for one that stands. Changes are not being recorded. */
    void restore(SelectionScope window);

    Stream<Place> places();
}
