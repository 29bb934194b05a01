package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private static final Pattern SPECIAL = Pattern.compile(
            // Code and link addresses, in which nothing is a tag.
            "^ {0,3}(?<fence>`{3,}+|~{3,}+)[^\\n`]*+\\n(?s:.*?)(?:^ {0,3}\\k<fence>|\\z)"
                    + "|(?<ticks>`++)[^\\n]{1,2000}?(?<!`)\\k<ticks>(?!`)|`++"
                    + "|\\]\\((?:<[^>\\n]{0,4000}+|[^\\s)]*+)"
                    + "|\\\\(?<escaped>\\p{Punct})"
                    + "|^ {0,3}" + TagSyntax.NOTE_DEFINITION
                    + "|" + TagSyntax.OWN_TAG,
            Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
    private static final Pattern STUB = Pattern.compile("<deckle-(\\d{1,9})/>");
    private static final Pattern STUB_START = Pattern.compile("<deckle-\\d+[\\s/>]");

    /** Markdown up to the next tag that holds blocks, or up to the end, where there is no tag. */
    record Chunk(String markdown, @Nullable Token tag) {}

    /** What each stub stands for. A name of one sign is an escaped character. */
    private final List<Token> stubs = new ArrayList<>();

    private final List<Chunk> chunks = new ArrayList<>();

    TagLexer(String markdown) {
        StringBuilder chunk = new StringBuilder();
        Matcher match = SPECIAL.matcher(markdown);
        int done = 0;
        while (match.find()) {
            Token token = token(match);
            if (token == null) {
                continue;
            }
            chunk.append(markdown, done, match.start());
            done = match.end();
            if (match.group("name") == null || TagSyntax.isInline(token.name())) {
                chunk.append("<deckle-").append(stubs.size()).append("/>");
                stubs.add(token);
            } else {
                chunks.add(new Chunk(chunk.toString(), token));
                chunk.setLength(0);
            }
        }
        chunks.add(new Chunk(chunk.append(markdown, done, markdown.length()).toString(), null));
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
