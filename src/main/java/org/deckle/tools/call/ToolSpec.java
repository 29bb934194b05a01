package org.deckle.tools.call;

import com.fasterxml.jackson.databind.JsonNode;

/** A tool as a model is told of it. {@code parameters} is a JSON schema. */
public record ToolSpec(String name, String description, JsonNode parameters) {}
