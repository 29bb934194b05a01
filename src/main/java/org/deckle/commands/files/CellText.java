package org.deckle.commands.files;

import com.github.miachm.sods.OfficeCurrency;
import com.github.miachm.sods.OfficePercentage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** Writes a cell's value so that its meaning is plain: a day as 2026-12-31, a share with its sign, a sum with its currency. */
final class CellText {
    private static final Pattern CURRENCY = Pattern.compile("\\[\\$([^\\]-]+)|\"([^\"]*\\S[^\"]*)\"|([$€£¥])(?!-)");
    private static final Pattern DECIMALS = Pattern.compile("0\\.(0+)(?![#?0])");
    /** As many digits as a spreadsheet shows. */
    private static final MathContext SHOWN = new MathContext(15);

    private CellText() {}

    static String of(Cell cell) {
        String raw = Objects.toString(cell.getRawValue(), "");
        if (!(cell.getValue() instanceof BigDecimal) || !raw.matches("-?[\\d.]+([eE][-+]?\\d{1,3})?")) {
            return cell.getText();
        }
        var number = new BigDecimal(raw);
        String format = Objects.toString(cell.getDataFormatString(), "").replaceFirst(";.*", "");
        String codes =
                format.replaceAll("\"[^\"]*\"|\\[[^]]*]|\\\\.|(?i)General", "").toLowerCase(Locale.ROOT);
        if (codes.matches(".*[dyh].*") && number.signum() >= 0) {
            return codes.matches(".*[dy].*")
                    ? ofValue(cell.asDate())
                    : cell.asDate().toLocalTime().toString();
        }
        number = codes.contains("%") ? number.movePointRight(2) : number;
        Matcher decimals = DECIMALS.matcher(codes);
        String figure = decimals.find()
                ? number.setScale(decimals.group(1).length(), RoundingMode.HALF_UP)
                        .toPlainString()
                : plain(number);
        String padded =
                codes.matches("0{2,}") ? "0".repeat(Math.max(0, codes.length() - figure.length())) + figure : figure;
        return padded
                + (codes.contains("%")
                        ? "%"
                        : CURRENCY.matcher(format)
                                .results()
                                .findFirst()
                                .map(it -> " "
                                        + Stream.of(it.group(1), it.group(2), it.group(3))
                                                .filter(Objects::nonNull)
                                                .findFirst()
                                                .orElseThrow()
                                                .strip())
                                .orElse(""));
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
