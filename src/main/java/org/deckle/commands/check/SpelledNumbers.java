package org.deckle.commands.check;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.Linguistics;
import org.deckle.text.Words;

/** Finds a number where a text has it without digits: in words, as a month, or in Roman numerals. */
record SpelledNumbers(Linguistics linguistics, List<Locale> languages) {
    private static final int MONTHS = 12;
    private static final int ENDING = 2;
    private static final int LONG_STEM = 6;
    private static final List<String> ROMAN_UNITS = List.of("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX");
    private static final int LAST_ROMAN = 39;

    boolean has(String text, long number) {
        List<String> words = Words.of(text);
        return languages.stream().flatMap(language -> forms(number, language)).anyMatch(form -> has(text, words, form))
                || (number == 1 && words.stream().anyMatch(word -> word.matches("an?|once|single|per|each|annual\\w*")))
                || (number > 1 && number <= LAST_ROMAN && hasRoman(text, (int) number));
    }

    private Stream<String> forms(long number, Locale language) {
        Stream<String> month = number < 1 || number > MONTHS
                ? Stream.empty()
                : Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
                        .map(style -> Month.of((int) number).getDisplayName(style, language));
        return Stream.concat(linguistics.inWords(number, language).stream(), month)
                .filter(form -> form.codePoints().noneMatch(Character::isDigit));
    }

    /** Endings differ, and a long number may start a compound. */
    private static boolean has(String text, List<String> words, String form) {
        if (form.codePoints().anyMatch(Words::isUnspaced)) {
            return text.contains(form);
        }
        List<String> parts = Words.of(form);
        return !parts.isEmpty()
                && parts.stream().allMatch(part -> {
                    String stem = part.length() <= 3 ? part : part.substring(0, part.length() - 1);
                    return words.stream()
                            .anyMatch(word -> word.startsWith(stem)
                                    && (stem.length() >= LONG_STEM || word.length() <= stem.length() + ENDING));
                });
    }

    private static boolean hasRoman(String text, int number) {
        return Pattern.compile("(?<!\\p{L})" + "X".repeat(number / 10) + ROMAN_UNITS.get(number % 10) + "e?(?!\\p{L})")
                .matcher(text)
                .find();
    }
}
