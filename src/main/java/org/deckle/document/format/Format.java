package org.deckle.document.format;

import java.util.Set;

/**
 * The formatting of some words.
 *
 * @param emphasis what a reader sees, whether it comes from a style or not
 * @param link the address, or empty
 */
public record Format(Set<Emphasis> emphasis, String link, SpanStyle look, FormatHandle template) {}
