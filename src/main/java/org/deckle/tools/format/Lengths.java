package org.deckle.tools.format;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.document.edit.Measure;
import org.deckle.tools.call.Arguments;

/** Reads lengths, into hundredths of a millimetre. */
final class Lengths {
    private static final Pattern LENGTH = Pattern.compile(
            "([-+]?(?:\\d{1,4}(?:[.,]\\d{1,6})?|\\.\\d{1,6}))\\s*(|pt|points?|cm|mm|in|inch|inches|\")");
    private static final int LONGEST = 200_000;

    private Lengths() {}

    /** A bare number is in points. */
    static int of(String argument, String typed) {
        Matcher length = LENGTH.matcher(typed.strip().toLowerCase(Locale.ROOT));
        if (!length.matches()) {
            throw Arguments.bad("\"" + argument
                    + "\" must be a number of points, or a length with its unit, such as \"2.5cm\" or \"1in\".");
        }
        double number = Double.parseDouble(length.group(1).replace(',', '.'));
        int value = switch (length.group(2)) {
            case "cm" -> (int) Math.round(number * 1000);
            case "mm" -> (int) Math.round(number * 100);
            case "in", "inch", "inches", "\"" -> (int) Math.round(number * 2540);
            default -> Measure.ofPoints(number);
        };
        if (Math.abs(value) > LONGEST) {
            throw Arguments.bad("\"" + argument + "\" can be 200 cm at most.");
        }
        return value;
    }

    static int notNegative(String argument, String typed) {
        int value = of(argument, typed);
        if (value < 0) {
            throw Arguments.bad("\"" + argument + "\" cannot be negative.");
        }
        return value;
    }

    /** The values of a list, or of one string that has several. A comma between digits, before a unit, is a decimal one. */
    static List<String> listed(String typed) {
        String joined = typed.strip().replaceAll("(?<=\\d) +(?=[\\p{L}%\"])", "");
        return List.of(joined.split("\\s*[;\\n]\\s*|,?\\s+|(?<!\\d),|,(?![\\d]+[\\p{L}\"]|\\d+\\n)", -1));
    }

    static String inCentimetres(int length) {
        return BigDecimal.valueOf(Math.round(length / 10.0), 2)
                        .stripTrailingZeros()
                        .toPlainString() + "cm";
    }
}
