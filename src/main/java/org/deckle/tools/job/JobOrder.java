package org.deckle.tools.job;

import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolSpec;

/** A model's call for a job. It has a language, an instruction or both. */
public record JobOrder(String language, String instruction, String section) {
    public static final ToolSpec SPEC = new Schema()
            .with("language", "string", "To translate into")
            .with("instruction", "string", "To rewrite by, paragraph by paragraph")
            .with("section", "string", "Omit for the whole document")
            .spec(
                    "start_job",
                    "Translate or rewrite the whole document, or a long section, in one call. No need to read it first.");

    public static JobOrder of(Arguments arguments) {
        var order = new JobOrder(
                arguments.text("language").orElse("").strip(),
                arguments.text("instruction").orElse("").strip(),
                arguments.text("section").orElse("").strip());
        if (order.language.isEmpty() && order.instruction.isEmpty()) {
            throw Arguments.bad("Give \"language\" to translate, or \"instruction\" to rewrite.");
        }
        return order;
    }
}
