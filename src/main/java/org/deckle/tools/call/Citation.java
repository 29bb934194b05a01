package org.deckle.tools.call;

import java.util.Optional;
import org.deckle.document.snapshot.Range;

/** Words that a reply gave as a quotation, and where the document has them, if it does. */
public record Citation(String text, Optional<Range> range) {}
