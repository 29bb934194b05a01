package org.deckle.laws.sitting;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds words in Markdown without Deckle's parser. */
final class Phrases {
    private static final Pattern MARKUP = Pattern.compile("<[^>]*>|\\[\\^\\w+\\]:?|\\]\\([^)]*\\)|&#?\\w+;");
    private static final Pattern PHRASE =
            Pattern.compile("(?<![\\p{L}\\p{M}\\p{N}'’])\\p{L}{2,}(?: \\p{L}{2,}){0,2}(?![\\p{L}\\p{M}\\p{N}'’])");
    private static final Pattern LEAD = Pattern.compile("^\\s*(?:#+ |[-*] |\\d+[.)] |> )*(?:<n [^>]*/> ?)?");

    private Phrases() {}

    /** The runs of one to three words with no markup in them. */
    static List<MatchResult> in(String markdown) {
        String masked = MARKUP.matcher(markdown)
                .replaceAll(markup -> "§".repeat(markup.group().length()));
        return PHRASE.matcher(masked).results().toList();
    }

    /** What stands before a line's text: the signs of a heading, a list or a quotation, and an automatic number. */
    static String lead(String line) {
        return LEAD.matcher(line).results().findFirst().orElseThrow().group();
    }

    /** The kind and the letters of each block, which stay when ids and numbers are given out afresh. */
    static List<String> blocks(String markdown) {
        return markdown.lines()
                .map(line -> lead(line).replaceAll("<.*|\\s|\\d", "")
                        + MARKUP.matcher(line).replaceAll("").replaceAll("\\P{L}", ""))
                .filter(block -> !block.isEmpty())
                .toList();
    }
}
