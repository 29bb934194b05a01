package org.deckle.commands.check;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.deckle.document.Linguistics;
import org.deckle.text.Folding;
import org.deckle.text.Words;
import org.jspecify.annotations.Nullable;

/** Finds numbers where a text in one language has them without digits: in words, as months, or in Roman numerals. */
final class SpelledNumbers {
    private static final int MONTHS = 12;
    private static final int ENDING = 2;
    private static final int LONG_STEM = 6;
    private static final List<String> ROMAN_UNITS = List.of("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX");
    private static final int LAST_ROMAN = 39;
    private static final int LAST_LISTED = 99;
    private static final int MOST_WORDS = 4;

    /** Arabic declines its numbers and joins words to them, so only their roots can be looked for. */
    private static final List<String> ARABIC_UNITS = List.of(
            "",
            "[وأإ]ا?حد|أول|حادي",
            "اثن|ثاني|(?:ان|ين|تا|فا)(?!\\p{L})",
            "ثلاث|ثالث",
            "[أا]ربع|رابع",
            "خمس|خامس",
            "ست|سادس",
            "سبع|سابع",
            "ثمان|ثامن",
            "تسع|تاسع");

    private final Linguistics linguistics;
    private final Locale language;
    private @Nullable Map<List<String>, Long> cardinals;

    SpelledNumbers(Linguistics linguistics, Locale language) {
        this.linguistics = linguistics;
        this.language = language;
    }

    /** In any form, and so leniently. */
    boolean has(String text, long number) {
        List<String> words = Words.of(text);
        return forms(number).anyMatch(form -> has(text, words, form))
                || (number == 1 && words.stream().anyMatch(word -> word.matches("an?|once|single|per|each|annual\\w*")))
                || (number > 1 && number <= LAST_ROMAN && hasRoman(text, (int) number))
                || (language.getLanguage().equals("ar") && hasInArabic(text, number));
    }

    /** The numbers from 2 to 99 that a text has as plain words. "One" is too often an article. */
    Set<Long> counts(String text) {
        List<String> words = Words.of(text);
        Map<List<String>, Long> known = cardinals();
        Set<Long> found = new TreeSet<>();
        int at = 0;
        while (at < words.size()) {
            int length = Math.min(MOST_WORDS, words.size() - at);
            while (length > 1 && !known.containsKey(words.subList(at, at + length))) {
                length--;
            }
            Optional.ofNullable(known.get(words.subList(at, at + length))).ifPresent(found::add);
            at += length;
        }
        return found;
    }

    /** The months that a text names beside a figure, as in a date. */
    Set<Long> months(String text) {
        List<String> words = Words.of(text).stream()
                .filter(word -> !word.matches("of|de|del"))
                .toList();
        List<String> inDates = IntStream.range(0, words.size())
                .filter(i -> IntStream.of(i - 1, i + 1)
                        .anyMatch(j -> j >= 0
                                && j < words.size()
                                && Character.isDigit(words.get(j).charAt(0))))
                .mapToObj(words::get)
                .toList();
        return LongStream.rangeClosed(1, inDates.isEmpty() ? 0 : MONTHS)
                .filter(month -> Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE)
                        .map(style -> Folding.name(monthName(month, style)))
                        .anyMatch(inDates::contains))
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }

    String monthName(long month, TextStyle style) {
        return Month.of((int) month).getDisplayName(style, language);
    }

    private synchronized Map<List<String>, Long> cardinals() {
        if (cardinals == null) {
            Map<List<String>, Long> all = new HashMap<>();
            LongStream.rangeClosed(2, LAST_LISTED)
                    .forEach(number -> linguistics.inWords(number, language).stream()
                            .limit(1)
                            .filter(form -> form.codePoints()
                                    .noneMatch(point -> Words.isUnspaced(point) || Character.isDigit(point)))
                            .forEach(form -> all.put(Words.of(form), number)));
            cardinals = all;
        }
        return cardinals;
    }

    private Stream<String> forms(long number) {
        Stream<String> month = number < 1 || number > MONTHS
                ? Stream.empty()
                : Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
                        .map(style -> monthName(number, style));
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

    private static boolean hasInArabic(String text, long number) {
        int tens = (int) (number / 10 % 10);
        int hundreds = (int) (number / 100 % 10);
        int thousands = (int) (number / 1000 % 10);
        Stream<String> roots = Stream.of(
                ARABIC_UNITS.get((int) (number % 10)),
                tens == 0
                        ? ""
                        : tens == 1 ? "عشر|عاشر" : "(?:" + (tens == 2 ? "عشر" : ARABIC_UNITS.get(tens)) + ")[وي]ن",
                hundreds == 0 ? "" : "ما?ئ",
                hundreds < 2 ? "" : ARABIC_UNITS.get(hundreds),
                thousands == 0 ? "" : "ألف|آلاف",
                thousands < 2 ? "" : ARABIC_UNITS.get(thousands));
        String bare = text.replaceAll("\\p{M}", "");
        return number > 0
                && number < 10_000
                && roots.allMatch(root -> Pattern.compile(root).matcher(bare).find());
    }
}
