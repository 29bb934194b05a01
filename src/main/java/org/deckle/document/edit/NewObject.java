package org.deckle.document.edit;

import java.util.Optional;
import org.deckle.document.format.Picture;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Slice;

/** Something other than words that Markdown can make. The list is closed. */
public sealed interface NewObject {
    /** What it is among a paragraph's atoms, if it is one. */
    default Optional<InlineObject.Type> type() {
        return Optional.empty();
    }

    /** Fields are atoms. */
    sealed interface Computed extends NewObject {
        @Override
        default Optional<InlineObject.Type> type() {
            return Optional.of(InlineObject.Type.FIELD);
        }
    }

    enum Field implements Computed {
        PAGE,
        PAGES,
        DATE,
        TITLE
    }

    /** A caption's number. */
    record Counter(String label) implements Computed {}

    enum Shown {
        NUMBER,
        TEXT,
        PAGE
    }

    /** A cross-reference as it was sent, which must be resolved before it is planned. */
    record NamedReference(String to, Optional<Shown> shown) implements Computed {}

    /** A cross-reference to a bookmark.
     *
     * @param target the old words to put the bookmark on, unless it comes with new ones */
    record Reference(String bookmark, Shown shown, Optional<Slice> target) implements Computed {}

    /** LaTeX, with the signs that it was sent between, which must be resolved before it is planned. */
    record Latex(String source, String sent, boolean displayed) implements NewObject {}

    /** A native formula.
     *
     * @param source in the language of LibreOffice Math */
    record Formula(String source, boolean displayed) implements NewObject {
        @Override
        public Optional<InlineObject.Type> type() {
            return Optional.of(InlineObject.Type.FORMULA);
        }
    }

    /** A second one of the cross-reference or the citation that is at an atom. */
    record Copy(int paragraph, int atom, InlineObject.Type of) implements NewObject {
        @Override
        public Optional<InlineObject.Type> type() {
            return Optional.of(of);
        }
    }

    /** A picture as it was sent, which must be resolved before it is planned. */
    record NamedImage(String source, String alternativeText) implements NewObject {}

    record Image(Picture picture, String alternativeText) implements NewObject {
        @Override
        public Optional<InlineObject.Type> type() {
            return Optional.of(InlineObject.Type.IMAGE);
        }
    }

    /** What a bookmark covers of all that stands before it. */
    enum Cover {
        NOTHING,
        OBJECT,
        PARAGRAPH
    }

    record Bookmark(String name, Cover cover) implements NewObject {}

    /** Each has a paragraph to itself. */
    enum Divider implements NewObject {
        PAGE_BREAK,
        CONTENTS
    }
}
