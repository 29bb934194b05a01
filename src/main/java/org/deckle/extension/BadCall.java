package org.deckle.extension;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.deckle.commands.files.UnusableFile;

/** A macro call that is not carried out. The code is stable, and the message gives the cure. */
final class BadCall extends Exception {
    private static final long serialVersionUID = 1;

    private final String code;

    BadCall(String code, String message) {
        super(message);
        this.code = code;
    }

    ObjectNode json() {
        return error(code, String.valueOf(getMessage()));
    }

    static ObjectNode error(String code, String message) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("status", "error")
                .put("code", code)
                .put("message", message);
    }

    static BadCall of(UnusableFile file) {
        return new BadCall(file.code(), file.phrase().inEnglish());
    }
}
