package org.deckle.document.format;

/**
 * A picture's bytes, in Base64.
 *
 * @param whole as its file has them; empty for one that is in a document
 * @param preview a PNG of a size that a model can take
 */
public record Picture(String whole, String preview) {}
