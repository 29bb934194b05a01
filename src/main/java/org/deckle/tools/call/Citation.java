package org.deckle.tools.call;
import org.deckle.document.snapshot.Range;
import java.util.Optional;

/**
 * Words that a reply gave as a quotation, and where they are, if anywhere.
 *
 * @param source the name of the source that has them; empty for the document
 */
public record Citation(String text, Optional<Range> range, String source) {}
