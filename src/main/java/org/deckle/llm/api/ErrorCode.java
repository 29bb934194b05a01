package org.deckle.llm.api;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** Why a request gave no answer. The keys are stable across releases, and docs/models.md lists them. */
public enum ErrorCode {
    NOT_CONFIGURED,
    BAD_ADDRESS,
    LOCAL_ONLY,
    NOT_APPROVED,
    UNREACHABLE,
    TLS,
    UNAUTHORIZED,
    NO_CREDIT,
    RATE_LIMITED,
    UNKNOWN_MODEL,
    NOT_FOUND,
    NO_TOOL_SUPPORT,
    TOO_LONG,
    BAD_REQUEST,
    SERVER_ERROR,
    BAD_RESPONSE,
    DROPPED,
    CUT_OFF,
    FILTERED,
    EMPTY_ANSWER,
    ROUND_LIMIT,
    STOPPED,
    EMPTY_MESSAGE;

    private static final Set<ErrorCode> OF_THE_SET_UP = EnumSet.of(
            NOT_CONFIGURED,
            BAD_ADDRESS,
            UNREACHABLE,
            TLS,
            LOCAL_ONLY,
            NOT_APPROVED,
            UNAUTHORIZED,
            NO_CREDIT,
            UNKNOWN_MODEL,
            NOT_FOUND,
            BAD_RESPONSE);

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether any other request would fail in the same way, after a result with this key. */
    public static boolean isOfTheSetUp(String key) {
        return OF_THE_SET_UP.stream().anyMatch(code -> code.key().equals(key));
    }
}
