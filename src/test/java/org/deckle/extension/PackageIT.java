package org.deckle.extension;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.star.deployment.PackageInformationProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.deckle.testing.Installation;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class PackageIT {
    @Test
    void theOfficeHasTheExtensionAndOpensDocuments(Office office) {
        assertThat(PackageInformationProvider.get(office.context()).getPackageLocation("org.deckle"))
                .endsWith("deckle.oxt");
        var first = office.openBlank();
        first.model().getText().setString("Hyvää päivää");
        assertThat(office.openFlat(first.flatOdt()).text()).isEqualTo("Hyvää päivää");
    }

    @Test
    void everyLibraryIsOnTheClassPathAndInTheNotices() throws IOException {
        try (var oxt = new ZipFile(Installation.builtExtension().toFile());
                var jar = new JarInputStream(oxt.getInputStream(oxt.getEntry("deckle.jar")))) {
            List<String> libraries = oxt.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches("lib/.*\\.jar"))
                    .toList();
            String classPath = jar.getManifest().getMainAttributes().getValue("Class-Path");
            String notices = new String(
                    oxt.getInputStream(oxt.getEntry("licenses/NOTICES.txt")).readAllBytes(), UTF_8);

            assertThat(libraries).isNotEmpty().containsExactlyInAnyOrder(classPath.split(" "));
            assertThat(libraries)
                    .allSatisfy(library -> assertThat(notices).contains(library.replaceAll("lib/|-[0-9].*", "")));
        }
    }

    @Test
    void onlyTheCommandLinesArchiveHasTheCommandLine() throws IOException {
        List<String> inExtension = new ArrayList<>();
        try (var oxt = new ZipFile(Installation.builtExtension().toFile());
                var jar = new JarInputStream(oxt.getInputStream(oxt.getEntry("deckle.jar")));
                var archive = new ZipFile("target/deckle-cli.jar")) {
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                inExtension.add(entry.getName());
            }

            assertThat(inExtension)
                    .contains("org/deckle/extension/Registration.class", "org/deckle/strings.properties")
                    .noneMatch(name -> name.matches("org/deckle/(cli|eval)/.*"));
            assertThat(archive.stream().map(ZipEntry::getName))
                    .contains(
                            "deckle.oxt",
                            "org/deckle/cli/Main.class",
                            "org/deckle/cli/offline.xcu",
                            "org/deckle/eval/Tasks.class",
                            "org/deckle/eval/template.fodt");
        }
    }

    /** With Java 8 or none, no code of Deckle's can run to say so. */
    @Test
    void theReadmesFirstScreenNamesTheCureForAMissingJava() throws IOException {
        assertThat(String.join(" ", Files.readAllLines(Path.of("README.md")).subList(0, 20)))
                .contains("Java 17", "LibreOffice > Advanced", "libreoffice-java-common");
    }
}
