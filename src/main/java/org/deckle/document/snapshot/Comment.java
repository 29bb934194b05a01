package org.deckle.document.snapshot;

import java.util.List;
import java.util.Optional;

/**
 * A comment in the margin.
 *
 * @param key tells it from the others for as long as nobody edits it
 * @param date as ISO 8601, or empty
 * @param range the words that it is on; absent if they are hidden or deleted
 */
public record Comment(
        String key,
        String author,
        String date,
        String text,
        boolean resolved,
        Optional<Range> range,
        List<Comment> replies) {}
