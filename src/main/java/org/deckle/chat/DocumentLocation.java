package org.deckle.chat;

/**
 * Where a document is saved.
 *
 * @param url empty if it never has been
 */
public record DocumentLocation(String url, boolean encrypted) {
    /** Whether anything about the document may be stored. */
    public boolean allowsStorage() {
        return !url.isEmpty() && !encrypted;
    }
}
