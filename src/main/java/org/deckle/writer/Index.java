package org.deckle.writer;

/**
 * A document as it was read.
 *
 * @param modifications how many Writer had reported by then
 */
record Index(OffsetService offsets, FormatReader formats, long modifications, UndoHistory history) {}
