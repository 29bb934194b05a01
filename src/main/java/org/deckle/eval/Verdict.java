package org.deckle.eval;

import java.util.List;

/** How a task ended. The damage is all that changed outside it. */
public record Verdict(boolean passed, List<String> damage) {}
