package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.text.TagSyntax;
import org.deckle.text.TagSyntax.Token;
import org.jspecify.annotations.Nullable;

/**
 * Lifts Deckle's own tags out of Markdown before commonmark sees it, since models spell them more freely than HTML
 * allows. Each leaves a stub that commonmark passes through as inline HTML.
 */
public final class TagLexer {
    /** Code and link addresses, in which nothing is a tag. */
    private static final String VERBATIM = "^ {0,3}(?<fence>`{3,}+|~{3,}+)[^\\n`]*+\\n(?s:.*?)(?:^ {0,3}\\k<fence>|\\z)"
            + "|(?<ticks>`++)[^\\n]{1,2000}?(?<!`)\\k<ticks>(?!`)|`++"
            + "|\\]\\((?:<[^>\\n]{0,4000}+|[^\\s)]*+)";

    private static final String ESCAPED = "|\\\\(?<escaped>\\p{Punct})|^ {0,3}" + TagSyntax.NOTE_DEFINITION + "|";
    private static final int FLAGS = Pattern.MULTILINE | Pattern.CASE_INSENSITIVE;
    private static final Pattern FOR_REWORDING = Pattern.compile(VERBATIM + ESCAPED + TagSyntax.OWN_TAG, FLAGS);
    private static final Pattern FOR_WRITING =
            Pattern.compile(VERBATIM + "|(?<maths>" + MathsSyntax.OPENING + ")" + ESCAPED + TagSyntax.ANY_TAG, FLAGS);

    /** The name of a stub for LaTeX, whose rest is all that was sent. */
    static final String MATHS = "maths";

    private static final Pattern STUB = Pattern.compile("<deckle-(\\d{1,9})/>");
    private static final Pattern STUB_START = Pattern.compile("<deckle-\\d+[\\s/>]");

    /** Markdown up to the next tag that holds blocks, or up to the end, where there is no tag. */
    record Chunk(String markdown, @Nullable Token tag) {}

    /** What each stub stands for. A name of one sign is an escaped character. */
    private final List<Token> stubs = new ArrayList<>();

    private final List<Chunk> chunks = new ArrayList<>();

    /** Unless new objects can be made, their tags and LaTeX are left as text. So is what the predicate says is text. */
    TagLexer(String markdown, boolean makesObjects, Predicate<String> isLiteral) {
        StringBuilder chunk = new StringBuilder();
        Matcher match = (makesObjects ? FOR_WRITING : FOR_REWORDING).matcher(markdown);
        int done = 0;
        for (int from = 0; match.find(from); from = Math.max(done, match.end())) {
            if (makesObjects && match.group("maths") != null) {
                Optional<String> maths = MathsSyntax.at(markdown, match.start())
                        .filter(it -> !isLiteral.test(it) && !isLiteral.test(MathsSyntax.asText(it)));
                if (maths.isPresent()) {
                    chunk.append(markdown, done, match.start()).append(stub(new Token(MATHS, false, maths.get())));
                    done = match.start() + maths.get().length();
                }
                continue;
            }
            Token token = token(match);
            if (token == null || (TagSyntax.isMaker(token.name()) && isLiteral.test(match.group()))) {
                continue;
            }
            chunk.append(markdown, done, match.start());
            done = match.end();
            if (match.group("name") == null || TagSyntax.isInline(token.name()) || TagSyntax.isMaker(token.name())) {
                chunk.append(stub(token));
            } else {
                chunks.add(new Chunk(chunk.toString(), token));
                chunk.setLength(0);
            }
        }
        chunks.add(new Chunk(chunk.append(markdown, done, markdown.length()).toString(), null));
    }

    private String stub(Token token) {
        stubs.add(token);
        return "<deckle-" + (stubs.size() - 1) + "/>";
    }

    List<Chunk> chunks() {
        return chunks;
    }

    Optional<Token> stub(String html) {
        Matcher stub = STUB.matcher(html);
        return stub.matches() && Integer.parseInt(stub.group(1)) < stubs.size()
                ? Optional.of(stubs.get(Integer.parseInt(stub.group(1))))
                : Optional.empty();
    }

    /** Whether text that is to be taken literally holds a span, an object or a stub. */
    public static boolean holdsTag(String literal) {
        return TagSyntax.holdsSpanOrObject(literal)
                || STUB_START.matcher(literal).find();
    }

    private static @Nullable Token token(Matcher match) {
        String escaped = match.group("escaped");
        if (escaped != null) {
            // These are lifted so that an unescaped one left in the text is known to be a slip.
            return "*~".contains(escaped) ? new Token(escaped, false, "") : null;
        }
        return TagSyntax.token(match).orElse(null);
    }
}
