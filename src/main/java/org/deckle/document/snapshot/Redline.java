package org.deckle.document.snapshot;

import java.util.Optional;

/**
 * Anyone's tracked change.
 *
 * @param key tells it from the others for as long as nobody edits or undoes it
 * @param range where it is, which is empty for a deletion; absent if that is out of sight
 * @param isDeckles whether Deckle made it, under whatever name
 * @param isBeneath whether someone's later change lies over it
 */
public record Redline(
        String key,
        String author,
        String date,
        Type type,
        String text,
        Optional<Range> range,
        boolean isDeckles,
        boolean isBeneath) {
    public enum Type {
        INSERTION,
        DELETION,
        FORMATTING
    }
}
