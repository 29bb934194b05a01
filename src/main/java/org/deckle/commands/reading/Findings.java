package org.deckle.commands.reading;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.deckle.commands.Cause;
import org.deckle.text.Phrase;

/**
 * How a reading job ended.
 *
 * @param source the name of the source that it read; empty for the document
 * @param failure what ended it early. Running it again asks only for what is missing.
 */
public record Findings(String source, String reply, List<Finding> all, Optional<Cause> failure, List<Phrase> notes) {
    static Findings failed(String source, Cause cause) {
        return new Findings(source, "", List.of(), Optional.of(cause), List.of());
    }

    /** For macros, the command line and models. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("status", failure.isPresent() ? "error" : "ok");
        failure.ifPresent(cause ->
                json.put("code", cause.code()).put("message", cause.phrase().inEnglish()));
        if (!reply.isEmpty()) {
            json.put("reply", reply);
        }
        ArrayNode lines = json.putArray("notes");
        notes.forEach(note -> lines.add(note.inEnglish()));
        ArrayNode rows = json.putArray("findings");
        all.forEach(it -> it.addTo(rows));
        return json;
    }
}
