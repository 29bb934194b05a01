package org.deckle.document.snapshot;

/** What a paragraph is, as far as Markdown can tell. */
public enum Kind {
    PLAIN,
    HEADING,
    BULLET,
    NUMBERED,
    QUOTE,
    CODE,
    RULE;

    public boolean isListItem() {
        return this == BULLET || this == NUMBERED;
    }
}
