package org.deckle.llm.http;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** Reads how long a server asks its caller to wait. */
final class RetryAfter {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d+)?");
    private static final Pattern FIELD = Pattern.compile(
            "(?i)\"retry[-_]?(?:after|delay)(?:([-_]?ms)|_seconds)?\\\\?\" ?: ?\\\\?\"?(\\d{1,9}(?:\\.\\d+)?)");
    private static final Pattern AMOUNT = Pattern.compile(
            "(?i)(\\d{1,9}(?:\\.\\d+)?) ?(ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hours?)(?![a-z]) ?");
    /** "Try again in 1m20.5s", "retry after 7 seconds". */
    private static final Pattern WORDS =
            Pattern.compile("(?i)(?:(?:try again|retry) (?:in|after)|wait) ((?:" + AMOUNT.pattern() + "){1,3})");

    private RetryAfter() {}

    static Optional<Duration> of(Headers headers, String body, Instant now) {
        return millis(headers.get("retry-after-ms"), 1)
                .or(() -> millis(headers.get("Retry-After"), 1000))
                .or(() -> Optional.ofNullable(headers.getInstant("Retry-After"))
                        .map(then -> then.isBefore(now) ? Duration.ZERO : Duration.between(now, then)))
                .or(() -> in(body));
    }

    /** As a field of the error, such as Gemini's "37s" or a copy of the header, or in its words. */
    static Optional<Duration> in(String body) {
        Matcher field = FIELD.matcher(body);
        if (field.find()) {
            return millis(field.group(2), field.group(1) == null ? 1000 : 1);
        }
        Matcher words = WORDS.matcher(body);
        return !words.find()
                ? Optional.empty()
                : AMOUNT.matcher(words.group(1))
                        .results()
                        .flatMap(it -> millis(it.group(1), millisIn(it.group(2))).stream())
                        .reduce(Duration::plus);
    }

    private static int millisIn(String unit) {
        String name = unit.toLowerCase(Locale.ROOT);
        if (name.equals("ms") || name.startsWith("milli")) {
            return 1;
        }
        return name.startsWith("s") ? 1000 : name.startsWith("m") ? 60_000 : 3_600_000;
    }

    private static Optional<Duration> millis(@Nullable String number, int each) {
        return Optional.ofNullable(number)
                .map(String::strip)
                .filter(NUMBER.asMatchPredicate())
                .map(it -> Duration.ofMillis(Math.round(Double.parseDouble(it) * each)));
    }
}
