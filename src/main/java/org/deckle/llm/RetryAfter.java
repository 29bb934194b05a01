package org.deckle.llm;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** Reads how long a server asks its caller to wait. */
final class RetryAfter {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d+)?");

    private RetryAfter() {}

    static Optional<Duration> of(Headers headers, String body, Instant now) {
        return millis(headers.get("retry-after-ms"), 1)
                .or(() -> millis(headers.get("Retry-After"), 1000))
                .or(() -> Optional.ofNullable(headers.getInstant("Retry-After"))
                        .map(then -> then.isBefore(now) ? Duration.ZERO : Duration.between(now, then)))
                // Gemini says it in the body, as in "37s".
                .or(() ->
                        millis(Json.parse(body).findPath("retryDelay").asText().replaceFirst("s$", ""), 1000));
    }

    private static Optional<Duration> millis(@Nullable String number, int each) {
        return Optional.ofNullable(number)
                .map(String::strip)
                .filter(NUMBER.asMatchPredicate())
                .map(it -> Duration.ofMillis(Math.round(Double.parseDouble(it) * each)));
    }
}
