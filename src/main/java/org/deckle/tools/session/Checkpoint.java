package org.deckle.tools.session;

/**
 * How far a conversation's numbering had got, so that it can go on in a reopened document without reusing any.
 *
 * @param revisions how many revisions it has had; 0 for a new conversation
 */
public record Checkpoint(int revisions, int tags, int notes) {
    public static final Checkpoint NEW = new Checkpoint(0, 0, 0);
}
