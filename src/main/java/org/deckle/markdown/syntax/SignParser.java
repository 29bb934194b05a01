package org.deckle.markdown.syntax;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.deckle.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Takes the underscores and asterisks of one paragraph that are plainly text, before commonmark pairs them as emphasis
 * and they vanish. Commonmark does not ask within code, link addresses or tags.
 */
final class SignParser implements InlineContentParser {
    static final class Factory implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('_', '*');
        }

        @Override
        public InlineContentParser create() {
            return new SignParser();
        }
    }

    /** Kept apart from the text around them, where {@link InlineReader} would pair them after all. */
    static final class Asterisks extends CustomNode {
        final String run;

        Asterisks(String run) {
            this.run = run;
        }
    }

    /** Keeps the work on a paragraph full of signs linear. */
    private static final int LOOKAHEAD = 500;

    /** What follows a blank and starts no emphasis, as in "__/__", "[__]" and "the __th day". */
    private static final Pattern AFTER_BLANK =
            Pattern.compile("[\\s/,;:)\\]%-]|\\.(?!\\.)|[\"'”’](?![\\p{L}\\p{N}])|\\p{Punct}+_|(?:st|nd|rd|th)\\b");

    /** Asterisks at the start of a word, which is the group, or at its end. */
    private static final Pattern AT_WORD_EDGE =
            Pattern.compile("(?<![^\\s(])(\\*++)(?=\\S)|(?<=[^\\s*])\\*++(?![\\p{L}\\p{N}])");

    /** The runs that have started emphasis which has not ended. */
    private final Set<String> open = new HashSet<>();

    @Override
    public @Nullable ParsedInline tryParse(InlineParserState state) {
        Scanner scanner = state.scanner();
        int before = orSpace(scanner.peekPreviousCodePoint());
        char sign = scanner.peek();
        String run = String.valueOf(sign).repeat(scanner.matchMultiple(sign));
        int after = orSpace(scanner.peekCodePoint());
        Position end = scanner.position();
        if (sign == '_') {
            return isBlank(before, run, after, ahead(scanner))
                    ? ParsedInline.of(new Text(run), end)
                    : ParsedInline.none();
        }
        if (isSign(before, run, after, ahead(scanner))) {
            return ParsedInline.of(new Asterisks(run), end);
        }
        boolean closes = !Words.isSpace(before) && open.remove(run);
        if (!closes && (Character.isLetterOrDigit(after) || (Words.isSpace(before) && !Words.isSpace(after)))) {
            open.add(run);
        }
        return ParsedInline.none();
    }

    private boolean isBlank(int before, String run, int after, String rest) {
        if (!Words.isSpace(before) && !Character.isLetterOrDigit(after) && open.remove(run)) {
            return false;
        }
        boolean opens = run.length() <= 2
                && !Character.isLetterOrDigit(before)
                && !AFTER_BLANK.matcher(rest).lookingAt();
        if (opens) {
            open.add(run);
        }
        return !opens;
    }

    private boolean isSign(int before, String run, int after, String rest) {
        if (Character.isDigit(before) && Character.isDigit(after)) {
            return true;
        }
        // Scripts without spaces have no inside of a word: there, all emphasis stands between letters.
        boolean inWord = Words.splitsWord(new int[] {before, after}, 1);
        boolean product = (before == ')' || Character.isDigit(before)) && (after == '(' || Character.isDigit(after));
        if (!inWord && !product) {
            return false;
        }
        if (open.contains(run)) {
            // "*un*likely" ends here, and "*Lehrer*innen*" later.
            return run.length() == 1 && endsLater(run, rest);
        }
        boolean power = Character.isDigit(after) && !rest.split("\\s", 2)[0].contains(run);
        return run.length() == 1 || power;
    }

    private static boolean endsLater(String run, String rest) {
        return AT_WORD_EDGE
                .matcher(rest)
                .results()
                .filter(edge -> edge.group().equals(run))
                .findFirst()
                .filter(SignParser::endsWord)
                .isPresent();
    }

    private static boolean endsWord(MatchResult edge) {
        return edge.group(1) == null;
    }

    private static String ahead(Scanner scanner) {
        StringBuilder rest = new StringBuilder();
        for (; scanner.hasNext() && rest.length() < LOOKAHEAD; scanner.next()) {
            rest.append(scanner.peek());
        }
        return rest.toString();
    }

    private static int orSpace(int point) {
        return point == Scanner.END ? ' ' : point;
    }
}
