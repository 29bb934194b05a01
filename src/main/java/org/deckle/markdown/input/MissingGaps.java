package org.deckle.markdown.input;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;

/** Puts in the blank line or the space without which Markdown would run two blocks into one, or miss a heading. */
final class MissingGaps {

    private static final String ITEM_OR_QUOTE = "\\h*+(?:[-+*]\\h|\\d{1,9}[.)]\\h|>)";

    /** Prose that is wrapped has longer lines, or ends no sentence there. Scripts without capitals wrap sooner. */
    private static final String BEFORE_PARAGRAPH = "(?:[^\\n]{1,50}+(?<!,)\\n(?=(?:\\*\\*|<\\w++>)?\\p{Lu})"
            + "|[^\\n]*+(?<=[.!?。])\\n(?=(?:\\*\\*|<\\w++>)?[\\p{Lu}\\p{Lo}]))";

    private static final Pattern GAP = Pattern.compile(
            ForgottenBackslashes.FENCE
                    + "|(?<item>^" + ITEM_OR_QUOTE + BEFORE_PARAGRAPH + ")"
                    + "|(?<rule>(?<=[.!。]\\n)---$)"
                    + "|(?<heading>^#{1,6}+)(?=(?<title>\\p{L}[^\\n]*+))",
            Pattern.MULTILINE);

    private MissingGaps() {}

    static String filled(String markdown, List<Paragraph> target) {
        boolean hasLineBreaks = ParsedMarkdown.isInText("\n", target);
        Matcher gap = GAP.matcher(markdown);
        return gap.replaceAll(unused -> {
            if (gap.group("heading") != null) {
                return isHeading(gap.group("heading"), gap.group("title").strip(), target) ? "$0 " : "$0";
            }
            return gap.group("rule") != null ? "\n$0" : gap.group("item") != null && !hasLineBreaks ? "$0\n" : "$0";
        });
    }

    /** One sign before a word is as likely a hashtag. */
    private static boolean isHeading(String signs, String title, List<Paragraph> target) {
        return signs.length() > 1
                ? !ParsedMarkdown.isInText(signs, target)
                : target.stream()
                        .anyMatch(it -> it.role().kind() == Kind.HEADING
                                && it.text().strip().equals(title));
    }
}
