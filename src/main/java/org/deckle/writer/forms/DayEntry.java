package org.deckle.writer.forms;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a date field is to hold. Word lets a person type other words into one, which then holds no day.
 *
 * @param shown in the field's own format
 */
record DayEntry(Optional<LocalDate> day, String shown) {
    static DayEntry of(String value, String pattern, String language) {
        Optional<DateTimeFormatter> format = format(pattern, language);
        Optional<LocalDate> day = Stream.concat(Stream.of(DateTimeFormatter.ISO_LOCAL_DATE), format.stream())
                .flatMap(it -> parsed(value, it).stream())
                .findFirst();
        return new DayEntry(
                day,
                day.flatMap(it -> format.map(own -> own.format(it.atStartOfDay())))
                        .orElse(value));
    }

    /** Word's pattern is Java's but for the days of the week. */
    private static Optional<DateTimeFormatter> format(String word, String language) {
        String pattern = word.replace("dddd", "EEEE")
                .replace("ddd", "EEE")
                .replace('Y', 'y')
                .replace('D', 'd')
                .replace("am/pm", "a");
        try {
            return pattern.isBlank()
                    ? Optional.empty()
                    : Optional.of(DateTimeFormatter.ofPattern(pattern, Locale.forLanguageTag(language)));
        } catch (IllegalArgumentException unknownLetter) {
            return Optional.empty();
        }
    }

    private static Optional<LocalDate> parsed(String value, DateTimeFormatter format) {
        try {
            return Optional.of(LocalDate.parse(value, format));
        } catch (DateTimeParseException otherWords) {
            return Optional.empty();
        }
    }
}
