package org.deckle.writer.uno;

import com.sun.star.util.DateTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writer's times, which have no zone. */
public final class Dates {
    private Dates() {}

    /** Empty where a file gave none. */
    public static String iso(@Nullable Object value) {
        return value instanceof DateTime it && it.Year > 0 && it.Month > 0
                ? String.format(
                        Locale.ROOT,
                        "%04d-%02d-%02dT%02d:%02d:%02d",
                        it.Year,
                        it.Month,
                        it.Day,
                        it.Hours,
                        it.Minutes,
                        it.Seconds)
                : "";
    }

    public static DateTime now() {
        var now = LocalDateTime.now(ZoneId.systemDefault());
        return new DateTime(
                0,
                (short) now.getSecond(),
                (short) now.getMinute(),
                (short) now.getHour(),
                (short) now.getDayOfMonth(),
                (short) now.getMonthValue(),
                (short) now.getYear(),
                false);
    }
}
