package org.deckle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.deckle.testing.FlatOdt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlatLinksTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "é b.png, ../R&amp;D/é b.png",
        "./annex/, ../R&amp;D/annex/",
        "../out/a.odt#x/../y, a.odt#x/../y",
        "../out/a:b.odt, ./a:b.odt",
        "file:///home/ann/a.odt, ../a.odt",
        "/srv/a.odt, file:///srv/a.odt",
        "'#Rent', '#Rent'",
        "https://example.org/../a, https://example.org/../a",
        "file://server/share/a.odt, file://server/share/a.odt"
    })
    void aLinkKeepsItsTarget(String before, String after) throws IOException {
        assertThat(rebased(linking(before))).isEqualTo(linking(after));
    }

    @Test
    void textChartsAndOtherFormatsStay() throws IOException {
        String flat = FlatOdt.of("<text:p>Write xlink:href=\"a.png\"</text:p><chart:chart xlink:href=\"..\"/>")
                .xml();
        String other = "<svg><image xlink:href=\"a.png\"/></svg>";

        assertThat(rebased(flat)).isEqualTo(flat);
        assertThat(rebased(other)).isEqualTo(other);
    }

    private static String linking(String address) {
        return FlatOdt.of("<text:p><text:a xlink:href=\"" + address + "\">Été</text:a></text:p>")
                .xml();
    }

    private String rebased(String xml) throws IOException {
        Path file = Files.writeString(folder.resolve("copy"), xml);
        FlatLinks.rebase(file, Path.of("/home/ann/R&D/in.fodt"), Path.of("/home/ann/out/out.fodt"));
        return Files.readString(file);
    }
}
