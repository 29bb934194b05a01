package org.deckle.settings;

import java.util.regex.Pattern;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.Vendor;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Protocol;

/**
 * The window to work in.
 *
 * @param assumed whether neither the server nor the user has told it
 */
record ContextWindow(int tokens, boolean assumed) {
    /** For a server on this computer that does not tell, and what Ollama is asked for. */
    static final int USUAL = 16_384;

    /** Nearly every hosted model has at least this, and one that has less says so. */
    static final int GENEROUS = 128_000;

    /** What LM Studio may give a model when it loads it. */
    private static final int UNLOADED = 4096;

    /** These run only at their makers', so a server on this computer that has one is a gateway. */
    private static final Pattern HOSTED_MODEL = Pattern.compile("(?i)(.*/)?(gpt-[4-9]|o[1-9]\\b|claude-|gemini-).*");

    /** {@code forwarded} is whether an Ollama passes the requests on, and so holds no model in its own memory. */
    static ContextWindow of(Settings settings, ModelCapabilities facts, boolean forwarded) {
        Connection connection = settings.connection();
        boolean ownProtocol = connection.protocol() == Protocol.OLLAMA;
        // In the other protocols Ollama tells only what it would load itself.
        int told = forwarded && !ownProtocol && facts.vendor() == Vendor.OLLAMA ? 0 : facts.window();
        int wanted;
        if (settings.window() > 0) {
            wanted = settings.window();
        } else if (ownProtocol && !forwarded) {
            // Ollama sets aside memory for all the window that it is asked for, so it is not asked for the most.
            wanted = USUAL;
        } else if (told > 0) {
            wanted = told;
        } else if (facts.vendor() == Vendor.LM_STUDIO) {
            wanted = UNLOADED;
        } else {
            boolean hosted = connection.remoteHost().isPresent()
                    || HOSTED_MODEL.matcher(connection.model()).matches();
            wanted = forwarded || (hosted && !facts.vendor().isProgram()) ? GENEROUS : USUAL;
        }
        return new ContextWindow(told > 0 ? Math.min(wanted, told) : wanted, told == 0 && settings.window() == 0);
    }
}
