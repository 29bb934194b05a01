package org.deckle.office;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;

/** The URLs of Deckle's commands, for menus and keys. */
public final class CommandUrls {
    public static final String PREFIX = "service:org.deckle.Commands?";
    private static final String PROMPT = "prompt:";

    private CommandUrls() {}

    /** What follows the prefix for a saved prompt. */
    public static String ofPrompt(String name) {
        return PROMPT + URLEncoder.encode(name, UTF_8);
    }

    /** The name of the saved prompt that a command runs, if it runs one. */
    public static Optional<String> promptOf(String command) {
        return Optional.of(command)
                .filter(it -> it.startsWith(PROMPT))
                .map(it -> URLDecoder.decode(it.substring(PROMPT.length()), UTF_8));
    }
}
