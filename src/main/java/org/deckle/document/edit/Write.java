package org.deckle.document.edit;

import java.util.List;

/** Edits, and what they are meant to achieve. */
public record Write(List<Edit> edits, List<Intent> intents) {}
