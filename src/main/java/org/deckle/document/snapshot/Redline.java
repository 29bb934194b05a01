package org.deckle.document.snapshot;

import java.util.Optional;

/**
 * Anyone's tracked change.
 *
 * @param range where it is, which is empty for a deletion; absent if that is out of sight
 */
public record Redline(String author, String date, Type type, String text, Optional<Range> range) {
    public enum Type {
        INSERTION,
        DELETION,
        FORMATTING
    }
}
