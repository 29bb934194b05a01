package org.deckle.document.format;

/** Character formatting that a model can name without an id. */
public enum Emphasis {
    BOLD,
    ITALIC,
    STRIKE,
    CODE,
    UNDERLINE,
    SUPERSCRIPT,
    SUBSCRIPT;

    /** Whether Markdown has a sign for it. The others can be written as HTML tags, and read back as spans. */
    public boolean inMarkdown() {
        return compareTo(CODE) <= 0;
    }
}
