package org.deckle.markdown.diff;

import java.util.List;
import org.deckle.document.edit.Intent;

/** A plan, and beside it what its request asks for. */
public record PlannedWrite(EditPlan plan, List<Intent> intents) {}
