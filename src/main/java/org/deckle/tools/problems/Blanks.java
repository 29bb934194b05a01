package org.deckle.tools.problems;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the places that a template leaves to be filled in. */
public final class Blanks {
    private static final Pattern BLANK = Pattern.compile(
            "\\{\\{[^{}]{1,80}}}|\\{\\p{L}[\\w ]{1,60}}|\\[[^\\[\\]]{1,400}]|_{3,}+|…{3,}+|\\.{6,}+|<<?\\p{L}[^<>@/=]{1,60}>>?|\\b(?:X{3,}+|x{3,}+|TB[DC])\\b|[●○〇]{2,}+");
    /** A citation, an editor's mark in a quotation, or a clause that was left out on purpose. */
    private static final Pattern NOT_ONE = Pattern.compile(
            "(?i)\\[(?:[\\d,;\\s–-]*\\d|\\p{L}|…|\\.\\.\\.|sic!?|reserved\\.?|emphasis added|.*\\b(?:intentionally|follows?|omitted)\\b.*|.*\\p{L}.*,? (?:19|20)\\d\\d\\w?|.*§.*|\\h*[x☒✓]\\h*)]");

    private Blanks() {}

    /** With what may also be a citation or a rule. */
    public static List<MatchResult> possibleIn(String text) {
        return BLANK.matcher(text).results().toList();
    }

    static List<MatchResult> in(String text) {
        // A line by itself is a rule, or a place to sign.
        return text.strip().matches("[_.…\\h]*")
                ? List.of()
                : possibleIn(text).stream()
                        .filter(it -> !NOT_ONE.matcher(it.group()).matches())
                        .toList();
    }
}
