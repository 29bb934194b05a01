package org.deckle.writer.read;

import org.deckle.writer.history.UndoHistory;
import org.deckle.writer.index.OffsetService;

/**
 * A document as it was read.
 *
 * @param modifications how many Writer had reported by then
 */
public record Index(OffsetService offsets, FormatReader formats, long modifications, UndoHistory history) {}
