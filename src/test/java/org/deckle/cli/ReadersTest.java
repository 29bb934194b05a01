package org.deckle.cli;

import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadersTest {
    @ParameterizedTest
    @CsvSource({
        "rw-r--r--, rw-------, true, rw-------",
        "rw-r--r--, r--r-----, true, rw-r-----",
        "rw-r--r--, rw-r-----, false, rw-------",
        "rw-r--r--, rw----r--, false, rw-------",
        "rw-rw-r--, rw-r--r--, false, rw-r--r--",
        "rw-------, rw-rw-rw-, true, rw-------",
        "rwxr-xr-x, rw-r--r--, true, rwxr-xr-x"
    })
    void aResultHasNoReaderThatItsInputLacks(String wanted, String input, boolean sameGroup, String result) {
        assertThat(Readers.within(fromString(wanted), fromString(input), sameGroup))
                .isEqualTo(fromString(result));
    }
}
