package org.deckle.tools.call;

import java.util.Optional;
import org.deckle.document.snapshot.Range;

/**
 * Words that a reply gave as a quotation, and where they are, if anywhere.
 *
 * @param source the name of the source that has them; empty for the document
 */
public record Citation(String text, Optional<Range> range, String source) {}
