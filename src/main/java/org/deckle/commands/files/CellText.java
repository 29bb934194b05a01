package org.deckle.commands.files;

import com.github.miachm.sods.OfficeCurrency;
import com.github.miachm.sods.OfficePercentage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Writes a cell's value so that its meaning is plain: a day as 2026-12-31, a share with its sign, a sum with its currency. */
final class CellText {
    /** Words in quotes, a currency, an escaped sign, what is only padding or colour, and any other sign. */
    private static final Pattern PIECE =
            Pattern.compile("\"([^\"]*)\"|\\[\\$([^\\]-]*)[^\\]]*]|\\\\(.)|[_*].|\\[[^\\]]*]|((?i:General)|.)");

    /** As many digits as a spreadsheet shows. */
    private static final MathContext SHOWN = new MathContext(15);

    private CellText() {}

    static String of(Cell cell) {
        String raw = Objects.toString(cell.getRawValue(), "");
        if (cell.getFormula() != null
                && raw.isEmpty()
                && cell.getType() != CellType.STRING
                && cell.getValue() == null) {
            return "[a formula with no stored result]";
        }
        if (!(cell.getValue() instanceof BigDecimal) || !raw.matches("-?[\\d.]+([eE][-+]?\\d{1,3})?")) {
            return cell.getText();
        }
        var number = new BigDecimal(raw);
        String format = Objects.toString(cell.getDataFormatString(), "").replaceFirst(";.*", "");
        String codes = codes(format).toLowerCase(Locale.ROOT).replace("general", "");
        if (format.matches("(?i).*\\[h+].*")) {
            return ofValue(Duration.ofSeconds(
                    Math.round(number.doubleValue() * Duration.ofDays(1).toSeconds())));
        }
        if (codes.matches(".*[dyh].*") && number.signum() >= 0) {
            return codes.contains("d")
                    ? ofValue(cell.asDate())
                    : codes.contains("y")
                            ? YearMonth.from(cell.asDate()).toString()
                            : cell.asDate().toLocalTime().toString();
        }
        return shown(number, format);
    }

    /** With the format's own signs and words, but no separators of thousands, which differ by the reader's locale. */
    static String shown(BigDecimal value, String format) {
        String codes = codes(format);
        if (!codes.replaceFirst("(?i)General", "0").matches("[^eE/]*[0#][^eE/]*")) {
            return plain(value);
        }
        String figures = codes.replaceAll("[^0#?.,]", "");
        int thousands = figures.length() - figures.replaceFirst(",+$", "").length();
        BigDecimal number =
                value.abs().movePointRight(codes.contains("%") ? 2 : 0).movePointLeft(3 * thousands);
        String fraction = figures.replaceFirst("^[^.]*\\.?", "").replace(",", "");
        String digits = figures.isEmpty() || fraction.matches(".*[#?].*")
                ? plain(figures.isEmpty() ? number : number.setScale(fraction.length(), RoundingMode.HALF_UP))
                : number.setScale(fraction.length(), RoundingMode.HALF_UP).toPlainString();
        var whole = new StringBuilder(digits.replaceFirst("\\..*", ""));
        long places = figures.replaceFirst("\\..*", "")
                .chars()
                .filter(it -> it != ',')
                .count();
        long left = Math.max(1, places);
        var text = new StringBuilder(value.signum() < 0 ? "-" : "");
        for (MatchResult piece : PIECE.matcher(format).results().toList()) {
            String code = Objects.toString(piece.group(4), "");
            if (code.matches("[0#?]|(?i:General)") && left > 0) {
                int count = (int) Math.max(0, whole.length() - --left);
                text.append(count == 0 && code.equals("0") ? "0" : whole.substring(0, count));
                text.append(left == 0 ? digits.replaceFirst("^[^.]*", "") : "");
                whole.delete(0, count);
            } else if (!code.matches("[0#?.,]")) {
                IntStream.rangeClosed(1, 4)
                        .mapToObj(piece::group)
                        .filter(Objects::nonNull)
                        .forEach(text::append);
            }
        }
        return text.toString().strip();
    }

    private static String codes(String format) {
        return PIECE.matcher(format)
                .results()
                .map(it -> Objects.toString(it.group(4), ""))
                .collect(Collectors.joining());
    }

    static String ofValue(@Nullable Object value) {
        if (value instanceof Double number) {
            return plain(BigDecimal.valueOf(number));
        }
        if (value instanceof OfficePercentage share) {
            return plain(BigDecimal.valueOf(share.getValue()).movePointRight(2)) + "%";
        }
        if (value instanceof OfficeCurrency sum) {
            return ofValue(sum.getValue()) + " " + Objects.toString(sum.getCurrency(), "");
        }
        if (value instanceof LocalDateTime moment) {
            return moment.toString().replace("T00:00", "").replace('T', ' ');
        }
        return value instanceof Duration time
                ? "%d:%02d".formatted(time.toHours(), time.toMinutesPart())
                : Objects.toString(value, "");
    }

    private static String plain(BigDecimal number) {
        return number.round(SHOWN).stripTrailingZeros().toPlainString();
    }
}
