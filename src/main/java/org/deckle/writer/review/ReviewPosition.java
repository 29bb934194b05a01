package org.deckle.writer.review;

/**
 * How far a review has got.
 *
 * @param position that of the change just gone to, from 1; 0 if none was
 * @param untracked whether Writer shows no mark for that change
 */
public record ReviewPosition(int count, int position, boolean untracked) {
    public static final ReviewPosition NONE = new ReviewPosition(0, 0, false);
}
