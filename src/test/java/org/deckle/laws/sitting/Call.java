package org.deckle.laws.sitting;

import java.util.Map;

/**
 * What a step comes to in the document as it stands.
 *
 * @param old the Markdown that it writes over
 * @param sent the Markdown that takes the place of that, which of a whole document is the rows that matter
 */
record Call(String command, Map<String, Object> arguments, String old, String sent) {
    @Override
    public String toString() {
        String what = arguments.containsKey("markdown") ? quoted(old) + " -> " + quoted(sent) : sent;
        Object target = arguments.containsKey("search")
                ? "search " + quoted(old)
                : arguments.getOrDefault("target", quoted(old));
        return command + " (" + target + ") " + what;
    }

    private static String quoted(String markdown) {
        return '"' + markdown.replace("\n", "\\n") + '"';
    }
}
