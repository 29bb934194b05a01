package org.deckle.commands.check;

import java.util.List;
import java.util.regex.Pattern;
import org.deckle.markdown.job.SegmentText;

/** Finds web and e-mail addresses, which no translation may change. */
public final class WebAddresses {
    /** Only Latin letters, since Chinese and Japanese put no space after an address. */
    private static final String LETTER = "\\p{IsLatin}\\d";

    private static final String PATH = "[" + LETTER + "\\-._~:/?#@!$&+,;=%]*+";
    private static final String LABEL = "[" + LETTER + "-]++";
    private static final Pattern ADDRESS =
            Pattern.compile("(?<![" + LETTER + "._%+@-])(?:(?i:https?://|ftp://|www\\.)" + PATH
                    + "|[" + LETTER + "._%+-]++@" + LABEL + "(?:\\." + LABEL + "){1,8}"
                    + "|(?:" + LABEL + "\\.){1,8}(?:com|org|net|edu|gov|int|info|eu|io|de|fr|es|uk|jp|ch)(?![" + LETTER
                    + "])(?:/" + PATH + ")?)");

    private WebAddresses() {}

    static List<String> in(String text) {
        return ADDRESS.matcher(text)
                .results()
                .map(found -> found.group().replaceFirst("[.,;:!?]+$", ""))
                .distinct()
                .toList();
    }

    /** The text with a space for each of them. */
    public static String without(String text) {
        return ADDRESS.matcher(text).replaceAll(" ");
    }

    /** Those of one text that another lacks. */
    static List<String> missing(String text, String other) {
        List<String> present = in(other);
        return in(text).stream()
                .filter(address -> present.stream().noneMatch(address::equalsIgnoreCase))
                .toList();
    }

    /** Puts the old addresses back, where as many new ones have taken their places. */
    public static SegmentText restored(String was, SegmentText now) {
        List<String> lost = missing(was, now.text());
        List<String> invented = lost.isEmpty() ? lost : missing(now.text(), was);
        SegmentText words = now;
        for (int i = 0; lost.size() == invented.size() && i < lost.size(); i++) {
            words = words.replacing(invented.get(i), lost.get(i));
        }
        return words;
    }
}
