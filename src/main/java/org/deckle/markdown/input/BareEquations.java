package org.deckle.markdown.input;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.document.snapshot.Paragraph;

/** Puts the signs of a formula around a LaTeX environment that was sent without them, as it would stand in a paper. */
final class BareEquations {
    private static final Pattern ENVIRONMENT = Pattern.compile(
            ForgottenBackslashes.FENCE + "|\\$\\$[^$]{1,10000}+\\$\\$|\\\\\\[(?s:.{1,10000}?)\\\\\\]"
                    + "|^(?<start>\\\\begin\\{(?<name>(?:equation|align|eqnarray|gather)\\*?)})[^$]{1,10000}?\\\\end\\{\\k<name>}$",
            Pattern.MULTILINE);

    private BareEquations() {}

    static String delimited(String markdown, List<Paragraph> target) {
        if (!markdown.contains("\\begin{")) {
            return markdown;
        }
        Matcher found = ENVIRONMENT.matcher(markdown);
        return found.replaceAll(unused -> found.group("start") == null
                        || found.group().contains("\n\n")
                        || ParsedMarkdown.isInText(found.group("start"), target)
                ? "$0"
                : "\\$\\$$0\\$\\$");
    }
}
