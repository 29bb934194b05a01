package org.deckle.testing;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays a model that "translates" by giving every word an ending, so that a test can tell what was translated. */
public final class Translator {
    private static final Pattern MARKUP_OR_WORD =
            Pattern.compile("<[^>]*>|\\[\\^\\w+]|]\\([^)]*\\)|&#?\\w+;|(\\p{L}+)");

    private Translator() {}

    public static String translate(String markdown) {
        return MARKUP_OR_WORD
                .matcher(markdown)
                .replaceAll(it -> Matcher.quoteReplacement(it.group() + (it.group(1) == null ? "" : "ø")));
    }

    public static ScriptedServer.Step step() {
        return ScriptedServer.computed(request -> ScriptedServer.say(translate(request.lastContent())));
    }
}
