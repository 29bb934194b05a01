package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.session.Session;

/** A tool that a model can call. It answers with plain JSON, which only the gate can turn into a result. */
public interface Tool {
    ToolSpec spec();

    /** Whether it is offered in Ask mode. */
    boolean servesAsking();

    /** Whether this call would change the document. */
    boolean writes(Arguments arguments);

    /** Throws a {@link Refusal} for a call that it will not carry out. */
    ObjectNode run(Session session, Arguments arguments, ToolSettings settings);

    /** Arguments that it understands, though its schema leaves them out to keep the prompt short. */
    default List<String> unlisted() {
        return List.of();
    }

    /** Arguments that it knows and was given, but that mean nothing in this kind of call. */
    default List<String> idle(Arguments arguments) {
        return List.of();
    }

    /** The arguments, and those of each further call that they hold. */
    default List<Arguments> calls(Arguments arguments) {
        return List.of(arguments);
    }

    /** How it is offered in a small window, if at all, until the guide has told of it. */
    default Optional<ToolSpec> brief() {
        return Optional.of(spec());
    }
}
