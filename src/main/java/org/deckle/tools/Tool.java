package org.deckle.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A tool that a model can call. It answers with plain JSON, which only the gate can turn into a result. */
interface Tool {
    ToolSpec spec();

    /** Whether it is offered in Ask mode. */
    boolean servesAsking();

    /** Whether this call would change the document. */
    boolean writes(Arguments arguments);

    /** Throws a {@link Refusal} for a call that it will not carry out. */
    ObjectNode run(Session session, Arguments arguments, ToolSettings settings);
}
