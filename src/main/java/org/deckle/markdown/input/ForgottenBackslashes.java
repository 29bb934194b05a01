package org.deckle.markdown.input;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Slice;

/** Mends the backslashes that a model has doubled or dropped, where the meaning is plain. It leaves code alone. */
public final class ForgottenBackslashes {
    static final String FENCE = "^ {0,3}(?<fence>`{3,}+|~{3,}+)[^\\n`]*+\\n(?s:.*?)(?:^ {0,3}\\k<fence>|\\z)";
    private static final String CODE = "(?<ticks>`{1,2}+)(?!`)[^\\n]{1,2000}?\\k<ticks>|`++";
    private static final String PATH =
            "(?:\\b[A-Z]:|(?<!\\S)\\\\\\\\\\w++)(?:\\\\++(?!n\\\\n|n[-#>|*] )\\w[\\w.]*+){1,40}";

    private static final Pattern ESCAPE = Pattern.compile(
            FENCE + "|" + CODE + "|" + PATH + "|\\\\\\\\|(?<end>(?:\\\\r)?\\\\n)|(?<tab>\\\\t(?!\\p{Ll}))",
            Pattern.MULTILINE);
    /** What follows a line end that can be nothing else. */
    private static final Pattern NEXT_BLOCK =
            Pattern.compile("(?:\\\\r)?\\\\n| {0,8}(?:[-+*>]|#{1,6}|\\d{1,3}[.)]) |\\|");

    private static final Pattern NEXT_LINE = Pattern.compile("[\\p{Lu}\\p{Lo}\\d*\\[<]|\\z");

    private static final Pattern IN_ITEM_OR_CELL = Pattern.compile(
            FENCE
                    + "|(?<lead>^\\h*+(?:[-+*]|\\d{1,9}[.)])\\h++|^>\\h++(?=\\d.*+(?!\\n> ?\\S))|"
                    + "<t[dh](?: [^<>]{0,80})?>\\h*+(?=[^\\n]{0,2000}?</t[dh]>))"
                    + "(?:(?<number>\\d{1,9})(?=[.)](?:\\s|<|$))|(?=[-+>]\\h\\d))",
            Pattern.MULTILINE);

    /** What Markdown reads as markup within a line, and what else must be passed over whole. */
    private static final Pattern MARKUP = Pattern.compile(
            FENCE + "|\\\\\\p{Punct}|^\\h*+(?:[-*_=]\\h*+){3,200}$|" + CODE
                    + "|(?<signs>\\*{1,3}+|~~|(?<![\\p{L}\\p{N}_])_{1,2}+)(?=\\S)[^*~_\\n]{1,500}+\\k<signs>"
                    + "|\\[[^\\[\\]\\n]{0,500}+\\]\\([^()\\n]{0,2000}+\\)|\\]\\([^\\s)]*+|"
                    + "<(?<tag>\\w{1,9})>[^<>\\n]{0,500}+</\\k<tag>>|<[^<>\\n]{1,2000}+>|&#?\\w{1,32};",
            Pattern.MULTILINE);

    private ForgottenBackslashes() {}

    /** Makes line ends of those that were escaped twice, unless the passage has such text. */
    public static String lineEnds(String text, List<Paragraph> passage) {
        if (!text.contains("\\n") || ParsedMarkdown.isInText("\\n", passage)) {
            return text;
        }
        boolean oneLine = text.strip().indexOf('\n') < 0;
        Matcher escape = ESCAPE.matcher(text);
        boolean plain = false;
        while (!plain && escape.find()) {
            plain = escape.group("end") != null
                    && escape.start() > 0
                    && (follows(NEXT_BLOCK, text, escape.end())
                            || (oneLine
                                    && text.charAt(escape.start() - 1) != ' '
                                    && follows(NEXT_LINE, text, escape.end())));
        }
        return !plain
                ? text
                : escape.replaceAll(
                        unused -> escape.group("end") != null ? "\n" : escape.group("tab") != null ? "\t" : "$0");
    }

    /** The number that an item, a cell or a quoted paragraph starts with is part of its text, as in "- 4. Mai", and starts no list. */
    static String leadingNumbers(String markdown) {
        Matcher match = IN_ITEM_OR_CELL.matcher(markdown);
        return match.replaceAll(unused -> match.group("lead") == null ? "$0" : "$0\\\\");
    }

    /** In the place of words, "+ 44 20" by itself is no item, and "***" is a redaction and no rule. */
    static String loneSigns(String markdown, List<Paragraph> target) {
        if (target.size() != 1 || target.get(0).text().isBlank()) {
            return markdown;
        }
        return markdown.matches("\\*{3,}")
                ? markdown.replace("*", "\\*")
                : markdown.matches("\\+ .*") ? "\\" + markdown : markdown;
    }

    /** Signs that the passage has as text stay text, such as "*see note*" or a row of asterisks. */
    static String literalSigns(String markdown, List<Slice> passage) {
        Set<String> literal = passage.stream()
                .filter(slice -> slice.paragraph().role().kind() != Kind.CODE)
                .flatMap(slice -> MARKUP.matcher(slice.typed()).results())
                .map(match -> match.group().strip())
                // One tag by itself is as likely to be markup, and one that Deckle does not know is text anyway.
                .filter(text -> !text.matches("<[^<>:@]*>|`+|\\].*"))
                // Where some of a sign's backslashes are there, the others were not forgotten.
                .filter(text -> !text.startsWith("\\") && !markdown.contains("\\" + text.charAt(0)))
                .collect(Collectors.toCollection(HashSet::new));
        if (literal.isEmpty()) {
            return markdown;
        }
        if (passage.stream().anyMatch(slice -> slice.paragraph().role().kind() == Kind.RULE)) {
            literal.remove("---");
        }
        // Signs within code have no backslashes in the first place.
        MARKUP.matcher(markdown)
                .results()
                .map(MatchResult::group)
                .filter(found -> found.startsWith("`"))
                .forEach(code -> literal.removeIf(text -> !text.equals(code) && code.contains(text)));
        return MARKUP.matcher(markdown)
                .replaceAll(match -> literal.contains(match.group().strip())
                        ? Matcher.quoteReplacement(match.group().replaceAll("[*_~`\\[\\]<&=]|^-", "\\\\$0"))
                        : "$0");
    }

    private static boolean follows(Pattern pattern, String text, int at) {
        return pattern.matcher(text).region(at, text.length()).lookingAt();
    }
}
