package org.deckle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckTableTest {
    @Test
    void noCellCanBecomeAFormula() throws IOException {
        assertThat(CheckTable.csv(
                        List.of(List.of("=1+1", " +cmd", "-2", "@x", "\t=a", "a;=b", "plain \"words\"", "＝1"))))
                .isEqualTo("\"'=1+1\",\"' +cmd\",\"'-2\",\"'@x\",\"' =a\",\"a;'=b\",\"plain \"\"words\"\"\",\"'＝1\"\n");
    }
}
