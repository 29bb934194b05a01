package org.deckle.tools.job;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolSpec;

/** A model's call for a job. It has a language, an instruction or both; or else a question or a playbook. */
public record JobOrder(
        String language, String instruction, String section, String question, String playbook, String source) {
    public static final ToolSpec SPEC = spec(true, false);

    /** It is offered only to a model that can see. */
    public static final ToolSpec LOOK = new Schema()
            .with("id", "string", "An image's tag, such as o2")
            .with("source", "string", "")
            .spec("look", "Get a description of a picture.");

    public static ToolSpec spec(boolean mayWrite, boolean hasSources) {
        var schema = new Schema();
        if (mayWrite) {
            schema.with("language", "string", "To translate into")
                    .with("instruction", "string", "To rewrite by, paragraph by paragraph");
        }
        schema.with("question", "string", "To put to every part")
                .with("section", "string", "Omit for the whole document");
        if (hasSources) {
            schema.with("source", "string", "")
                    .with("playbook", "string", "A source of rules to check the document against");
        }
        return schema.spec(
                "start_job",
                (mayWrite ? "Translate, rewrite or examine" : "Examine")
                        + " the whole document, or a long section. No need to read it first.");
    }

    public static boolean onlyReads(Arguments arguments) {
        return arguments.given("language").isEmpty()
                && arguments.given("instruction").isEmpty();
    }

    public static JobOrder of(Arguments arguments) {
        UnaryOperator<String> text = name -> arguments.text(name).orElse("").strip();
        var order = new JobOrder(
                text.apply("language"),
                text.apply("instruction"),
                text.apply("section"),
                text.apply("question"),
                text.apply("playbook"),
                text.apply("source"));
        if (Stream.of(order.language + order.instruction, order.question, order.playbook)
                        .filter(it -> !it.isEmpty())
                        .count()
                != 1) {
            throw Arguments.bad(
                    "Give \"language\" to translate, or \"instruction\" to rewrite; or else one of \"question\" and \"playbook\".");
        }
        if (!order.source.isEmpty() && order.question.isEmpty()) {
            throw Arguments.bad(
                    "\"source\" goes only with \"question\". A source is never changed, and a playbook is checked against the document.");
        }
        return order;
    }

    public boolean writes() {
        return !(language + instruction).isEmpty();
    }
}
