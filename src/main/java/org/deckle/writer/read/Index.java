package org.deckle.writer.read;

import org.deckle.writer.index.OffsetService;

/** A document as it was read. */
public record Index(OffsetService offsets, FormatReader formats) {}
