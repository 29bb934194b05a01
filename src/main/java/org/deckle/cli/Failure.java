package org.deckle.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Ends the command with a message that names the cause and the cure. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    private final Exit exit;
    private final String code;

    Failure(Exit exit, String code, String message) {
        super(message);
        this.exit = exit;
        this.code = code;
    }

    static Failure badFile(String message) {
        return new Failure(Exit.BAD_INPUT, "bad_file", message);
    }

    Exit exit() {
        return exit;
    }

    ObjectNode json() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("status", "error")
                .put("code", code)
                .put("message", getMessage());
    }
}
