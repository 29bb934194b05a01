package org.deckle.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/** The exit codes, which scripts rely on. */
enum Exit {
    DONE(0),
    NOTHING_DONE(1),
    BAD_INPUT(2),
    PARTLY_DONE(3),
    MODEL_SERVER(4),
    OFFICE(5);

    private static final Set<String> OF_INPUT = Set.of(
            "bad_arguments",
            "bad_settings",
            "bad_glossary",
            "bad_memory",
            "bad_file",
            "bad_source",
            "bad_playbook",
            "bad_address",
            "not_configured",
            "no_section",
            "several_sections");
    private static final Set<String> OF_SERVER = Set.of(
            "unreachable",
            "local_only",
            "not_approved",
            "tls",
            "dropped",
            "bad_response",
            "no_credit",
            "rate_limited",
            "unauthorized",
            "no_tool_support",
            "unknown_model",
            "not_found",
            "bad_request",
            "server_error");

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }

    /** For a result of the macro service, which has "output" if it was saved. */
    static Exit of(JsonNode result) {
        if (!result.path("status").asText().equals("error")) {
            return DONE;
        }
        String code = result.path("code").asText();
        return result.has("output") || result.has("table")
                ? PARTLY_DONE
                : OF_INPUT.contains(code) ? BAD_INPUT : OF_SERVER.contains(code) ? MODEL_SERVER : NOTHING_DONE;
    }
}
