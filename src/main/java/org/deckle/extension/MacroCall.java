package org.deckle.extension;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.star.beans.NamedValue;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.AnyConverter;
import com.sun.star.uno.UnoRuntime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Settings;

/** The values passed to the macro service, checked. */
record MacroCall(XTextDocument document, String command, String arguments, Settings settings) {
    private static final List<String> NAMES = List.of("Document", "Command", "Arguments", "Settings");
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static MacroCall of(NamedValue[] passed) throws BadCall, BadSetting {
        Map<String, Object> values = byName(passed);
        XTextDocument document = UnoRuntime.queryInterface(XTextDocument.class, values.get("Document"));
        if (document == null) {
            throw new BadCall("bad_call", "Document must be a Writer document, such as ThisComponent in Basic.");
        }
        String command = string(values, "Command", "");
        if (command.isEmpty()) {
            throw new BadCall("bad_call", "Command is missing. Pass a tool's name, or a command such as chat.");
        }
        JsonNode settings = object(string(values, "Settings", "{}"), "Settings", "bad_settings");
        return new MacroCall(document, command, string(values, "Arguments", "{}"), Settings.from(settings));
    }

    /** The arguments of a command that is not a tool. */
    Map<String, String> textArguments(String... allowed) throws BadCall {
        Map<String, String> texts = new HashMap<>();
        for (Map.Entry<String, JsonNode> argument :
                object(arguments, "Arguments", "bad_arguments").properties()) {
            if (!List.of(allowed).contains(argument.getKey())) {
                String cure = allowed.length == 0 ? "It takes none." : "It takes: " + String.join(", ", allowed) + ".";
                throw new BadCall("bad_arguments", command + " has no argument \"" + argument.getKey() + "\". " + cure);
            }
            if (argument.getValue().isContainerNode()) {
                throw new BadCall("bad_arguments", "The argument " + argument.getKey() + " must be a string.");
            }
            texts.put(argument.getKey(), argument.getValue().asText(""));
        }
        return texts;
    }

    private static Map<String, Object> byName(NamedValue[] passed) throws BadCall {
        Map<String, Object> values = new HashMap<>();
        for (NamedValue value : passed) {
            // Basic's Dim args(3) has four elements, and people leave the last one unfilled.
            if (value.Name.isEmpty() && AnyConverter.isVoid(value.Value)) {
                continue;
            }
            if (!NAMES.contains(value.Name)) {
                throw new BadCall(
                        "bad_call",
                        "There is no value \"" + value.Name + "\". Use these names: " + String.join(", ", NAMES) + ".");
            }
            if (values.put(value.Name, value.Value) != null) {
                throw new BadCall("bad_call", value.Name + " was passed twice. Pass it once.");
            }
        }
        return values;
    }

    private static String string(Map<String, Object> values, String name, String otherwise) throws BadCall {
        Object value = values.get(name);
        if (value == null || AnyConverter.isVoid(value)) {
            return otherwise;
        }
        if (value instanceof String text) {
            return text.isBlank() ? otherwise : text.strip();
        }
        throw new BadCall("bad_call", name + " must be a string. Write Arguments and Settings as JSON text.");
    }

    /** The parser's own message is left out, because it can quote a key. */
    private static JsonNode object(String json, String name, String code) throws BadCall {
        String fault;
        try {
            JsonNode parsed = JSON.readTree(json);
            if (parsed.isObject()) {
                return parsed;
            }
            fault = " is not a JSON object.";
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            fault = " is not valid JSON" + (place == null ? "" : " near character " + place.getCharOffset()) + ".";
        }
        throw new BadCall(code, name + fault + " Write it as {\"name\": \"value\"}; in Basic, double each quote.");
    }
}
