package org.deckle.markdown.syntax;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.document.edit.NewObject;
import org.deckle.text.TagSyntax;

/** Tells LaTeX from prices, and from the brackets that Markdown escapes in the same way. */
final class MathsSyntax {
    static final String OPENING = "\\\\[(\\[]|\\$\\$?";

    private static final int LONGEST = 10_000;
    private static final Pattern DELIMITED =
            Pattern.compile("\\\\\\(((?s:.+?))\\\\\\)|\\\\\\[((?s:.+?))(?<!\\\\)\\\\\\]|\\$\\$((?s:[^$]+?))\\$\\$");
    private static final Pattern DOLLARS =
            Pattern.compile("(?<![\\p{IsLatin}\\d$])\\$([^\\s$][^$\\n]{0,500}+)(?<![\\s\\\\])\\$(?![\\d$])");
    /** A bracket that another follows before it is closed. */
    private static final Pattern UNCLOSED = Pattern.compile("\\A\\\\\\[(?s:.*?)(?<!\\\\)\\\\\\[");

    private static final Pattern SIGN = Pattern.compile("\\\\[a-zA-Z]{2}|[\\^=]|(?<!\\\\)_[\\w{\\\\]");
    private static final Pattern WORDS = Pattern.compile("(?<![\\\\\\p{L}])\\p{L}{4}|\\p{L}{2} \\p{L}{2}");

    private MathsSyntax() {}

    /** The LaTeX that starts at a place, with its delimiters. */
    static Optional<String> at(String markdown, int start) {
        int end = Math.min(markdown.length(), start + LONGEST);
        Matcher delimited = DELIMITED.matcher(markdown).region(start, end);
        if (delimited.lookingAt()) {
            String sent = delimited.group();
            boolean ownLine = (start == 0 || markdown.charAt(start - 1) == '\n')
                    && (delimited.end() == markdown.length() || markdown.charAt(delimited.end()) == '\n');
            // "\[Name\]" is a blank to fill in, and "\(see above\)" a remark.
            boolean plain = sent.startsWith("\\[")
                    ? ownLine
                            && inside(sent).matches("(?s).*\\w\\s*[-+*/<>]\\s*\\w.*")
                            && !WORDS.matcher(sent).find()
                    : !WORDS.matcher(sent).find();
            return Optional.of(sent)
                    .filter(it -> !it.contains("\n\n")
                            && !UNCLOSED.matcher(it).find()
                            && !inside(it).startsWith("^")
                            && !TagSyntax.holdsSpanObjectOrNote(it)
                            && (plain || SIGN.matcher(it).find()));
        }
        Matcher dollars = DOLLARS.matcher(markdown).region(start, end).useTransparentBounds(true);
        return dollars.lookingAt() && isMaths(dollars.group(1)) ? Optional.of(dollars.group()) : Optional.empty();
    }

    /** Whether a dollar sign of a document's own text could be taken for the start of LaTeX. */
    static boolean needsEscape(String text, int at) {
        return text.startsWith("$$", at) || at(text, at).isPresent();
    }

    /** Whether an escaped bracket after some Markdown could be taken for the end of LaTeX. */
    static boolean mightCloseMaths(StringBuilder written) {
        int start = written.lastIndexOf("\\[");
        return start < 0 || at(written.substring(start) + "\\]", 0).isPresent() || written.indexOf("]", start) >= 0;
    }

    static NewObject.Latex read(String sent) {
        return new NewObject.Latex(inside(sent).strip(), sent, sent.startsWith("\\[") || sent.startsWith("$$"));
    }

    /** What Markdown would make of it if it were no LaTeX. */
    static String asText(String sent) {
        return sent.replaceAll("\\\\(\\p{Punct})", "$1");
    }

    private static boolean isMaths(String inside) {
        return !TagSyntax.holdsSpanObjectOrNote(inside)
                && (SIGN.matcher(inside).find()
                        || !(inside.contains(" | ")
                                || inside.matches("(?s)\\d.*\\s.*")
                                || WORDS.matcher(inside).find()));
    }

    private static String inside(String sent) {
        int width = sent.startsWith("$") && !sent.startsWith("$$") ? 1 : 2;
        return sent.substring(width, sent.length() - width);
    }
}
