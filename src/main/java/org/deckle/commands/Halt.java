package org.deckle.commands;

import org.deckle.llm.api.ModelException;

/** Ends a job before all its parts are done. */
final class Halt extends Exception {
    private static final long serialVersionUID = 1;

    final transient Cause reason;

    Halt(Cause reason) {
        super(reason.code());
        this.reason = reason;
    }

    static Halt stopped() {
        return new Halt(Cause.of(ModelException.stopped()));
    }
}
