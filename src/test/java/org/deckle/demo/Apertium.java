package org.deckle.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates English Markdown to Spanish with Apertium, a rule-based translator. Apertium sees only the stretches of
 * plain words between the markup, one by one. That costs some grammar, but no tag can be lost or leave its words.
 */
final class Apertium {
    private static final String MARKUP = String.join(
            "|",
            "(?s:(?<fence>`+).+?\\k<fence>)",
            "\\\\.",
            "<(?:\"[^\"]*+\"|[^<>\"]++)*+>",
            "\\[\\^[^\\]]++]",
            "]\\((?:<[^>]*+>|\\\\.|\\([^()]*+\\)|[^()\\\\]++)*+\\)",
            "&#?\\w++;",
            "(?:https?://|www\\.|[\\w.+-]++@)[^\\s<|*\\]]++");
    /** A word that starts an address or a file name ends the stretch. */
    private static final String WORD = "(?!https?://|www\\.|[\\w.+-]++@)[\\p{L}\\p{M}\\p{N}]++";

    private static final Pattern PIECE =
            Pattern.compile(MARKUP + "|(?<words>(?=\\p{L})" + WORD + "(?:[ ,.'’-]++" + WORD + ")*+)");
    private static final int WORDS_GROUP = 2;

    private Apertium() {}

    static String toSpanish(String markdown) {
        List<String> stretches = PIECE.matcher(markdown)
                .results()
                .map(piece -> piece.group(WORDS_GROUP))
                .filter(Objects::nonNull)
                .toList();
        if (stretches.isEmpty()) {
            return markdown;
        }
        Iterator<String> translations = translate(stretches).iterator();
        return PIECE.matcher(markdown)
                .replaceAll(piece -> Matcher.quoteReplacement(
                        piece.group(WORDS_GROUP) == null ? piece.group() : fitted(translations.next(), piece.group())));
    }

    /** Apertium takes each stretch for a sentence, marks its doubts with symbols, and may drop a lone pronoun. */
    private static String fitted(String translation, String original) {
        String words =
                translation.replaceAll("[*#@\\\\]", "").replaceAll(" +", " ").strip();
        if (words.isEmpty()) {
            return original;
        }
        char first = words.charAt(0);
        boolean lower = Character.isLowerCase(original.charAt(0));
        return (lower ? Character.toLowerCase(first) : Character.toUpperCase(first)) + words.substring(1);
    }

    private static List<String> translate(List<String> stretches) {
        List<String> translated = List.of(run(String.join("\n\n", stretches)).split("\n\n", -1));
        if (translated.size() != stretches.size()) {
            throw new IllegalStateException(
                    "Apertium returned " + translated.size() + " passages for " + stretches.size() + ".");
        }
        return translated;
    }

    private static String run(String text) {
        try {
            Path input = Files.writeString(Files.createTempFile("deckle-apertium", ".txt"), text);
            try {
                Process process = new ProcessBuilder("apertium", "-u", "eng-spa")
                        .redirectInput(input.toFile())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                if (process.onExit().join().exitValue() != 0) {
                    throw new IOException("Apertium failed");
                }
                return output;
            } finally {
                Files.delete(input);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Apertium could not translate. Is apertium-eng-spa installed?", e);
        }
    }
}
