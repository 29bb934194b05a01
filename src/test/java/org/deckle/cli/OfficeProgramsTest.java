package org.deckle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OfficeProgramsTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'@/My Apps/LibreOffice.app/Contents/MacOS/soffice'  \"$@\"",
                "exec \"$HOME/My Apps/LibreOffice.app/Contents/MacOS/soffice\" \"$@\"",
                "# It's a wrapper.\nexec ~/My\\ Apps/LibreOffice.app/Contents/MacOS/soffice \"$@\""
            })
    void findsTheOfficeBehindAWrapper(String line) throws Exception {
        var real = new OfficePrograms(
                file("My Apps/LibreOffice.app/Contents/MacOS/soffice", ""),
                file("My Apps/LibreOffice.app/Contents/MacOS/unopkg", ""));
        Path wrapper = file("Caskroom/soffice.wrapper.sh", "#!/bin/sh\n" + line.replace("'@", "'" + folder) + "\n");
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("soffice"), wrapper);
        Map<String, String> environment = Map.of("PATH", bin.toString(), "HOME", folder.toString());

        assertThat(OfficePrograms.find("", environment)).isEqualTo(real);
        assertThat(OfficePrograms.find(bin.toString(), environment)).isEqualTo(real);
        assertThat(OfficePrograms.find(folder + "/My Apps/LibreOffice.app", Map.of()))
                .isEqualTo(real);
    }

    @Test
    void findsTheProgramsOfWindows() throws Exception {
        var real = new OfficePrograms(
                file("LibreOffice/program/soffice.exe", "MZ"), file("LibreOffice/program/unopkg.com", "MZ"));
        file("shims/soffice.exe", "MZ");

        assertThat(OfficePrograms.find("", Map.of("Path", folder + "/shims::\"" + folder + "/LibreOffice/program\"")))
                .isEqualTo(real);
        assertThat(OfficePrograms.find(folder + "/LibreOffice", Map.of())).isEqualTo(real);
        assertThat(OfficePrograms.find(real.soffice().toString(), Map.of())).isEqualTo(real);
    }

    @Test
    void aWrapperThatLeadsNowhereIsNoOffice() throws Exception {
        file("soffice", "#!/bin/sh\n" + folder + "/soffice\n");

        assertThatThrownBy(() -> OfficePrograms.find(folder.toString(), Map.of()))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("--office");
    }

    private Path file(String name, String content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content).toRealPath();
    }
}
