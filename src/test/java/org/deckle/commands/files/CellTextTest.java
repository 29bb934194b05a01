package org.deckle.commands.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1500000 | #,##0,"k" | 1500k
            42 | "INV-"0000 | INV-0042
            12345678 | 00000\\-0000 | 01234-5678
            1234.567 | $#,##0.00 | $1234.57
            -1234.5 | #,##0.00\\ [$€-407] | -1234.50 €
            1200 | _("$"* #,##0.00_) | $1200.00
            0.33333 | 0% | 33%
            0.125 | 0.0% | 12.5%
            2.50 | General | 2.5
            7 | General" days" | 7 days
            1234.5 | 0.00E+00 | 1234.5
            1.5 | # ?/? | 1.5
            """)
    void aNumberReadsAsItsFormatShowsIt(BigDecimal number, String format, String shown) {
        assertThat(CellText.shown(number, format)).isEqualTo(shown);
    }
}
