package org.deckle.markdown.diff;

import java.util.List;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Protection;

/**
 * The difference between a passage and its new Markdown.
 *
 * @param notes what was kept, left alone or repaired
 * @param barred why part of the change was left out, if any was
 */
public record EditPlan(List<Edit> edits, List<String> notes, Protection barred) {}
