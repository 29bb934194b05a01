package org.deckle.tools;

import java.util.Optional;
import org.deckle.document.Range;

/** Words that a reply gave as a quotation, and where the document has them, if it does. */
public record Citation(String text, Optional<Range> range) {}
