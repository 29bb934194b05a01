package org.deckle.tools.call;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Builds a flat JSON schema from the few keywords that every model server takes. */
public final class Schema {
    private final ObjectNode schema = JsonNodeFactory.instance.objectNode().put("type", "object");
    private final ObjectNode properties = schema.putObject("properties");

    public Schema with(String name, String type, String description) {
        ObjectNode property = properties.putObject(name).put("type", type);
        if (!description.isEmpty()) {
            property.put("description", description);
        }
        if (type.equals("array")) {
            property.putObject("items").put("type", "string");
        }
        return this;
    }

    public Schema withList(String name, Schema items, String description) {
        properties
                .putObject(name)
                .put("type", "array")
                .put("description", description)
                .set("items", items.schema);
        return this;
    }

    public Schema withChoice(String name, List<String> choices) {
        ArrayNode values = properties.putObject(name).put("type", "string").putArray("enum");
        choices.forEach(values::add);
        return this;
    }

    public Schema requiring(String name) {
        schema.withArrayProperty("required").add(name);
        return this;
    }

    public ToolSpec spec(String name, String description) {
        return new ToolSpec(name, description, schema);
    }
}
