package org.deckle.document.format;

/**
 * One of a document's styles.
 *
 * @param name the same in every language
 * @param shownName as Writer's interface has it
 * @param level the outline level that it gives a paragraph, or 0
 */
public record Style(String name, String shownName, boolean ofParagraphs, boolean inUse, boolean custom, int level) {}
