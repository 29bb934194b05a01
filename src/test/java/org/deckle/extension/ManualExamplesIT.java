package org.deckle.extension;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Programs;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in the manual as they stand there. */
@ExtendWith(SharedOffice.class)
class ManualExamplesIT {
    @Test
    void theBasicExampleComments(Office office) throws Exception {
        OpenDocument cv = office.openSampleCv();
        var libraries = office.service(
                "com.sun.star.script.ApplicationScriptLibraryContainer", com.sun.star.script.XLibraryContainer.class);
        libraries.createLibrary("Manual").insertByName("Example", example("basic"));
        var scripts = cv.as(com.sun.star.script.provider.XScriptProviderSupplier.class)
                .getScriptProvider();

        Object result = scripts.getScript(
                        "vnd.sun.star.script:Manual.Example.FlagPrizes?language=Basic&location=application")
                .invoke(new Object[] {cv.model()}, new short[1][], new Object[1][]);

        assertThat(result.toString()).startsWith("{\"status\":\"ok\"");
        assertThat(cv.flatOdt()).contains("Which prizes?");
    }

    @Test
    void thePythonExampleHighlights(Office office, @TempDir Path folder) throws Exception {
        OpenDocument cv = office.openSampleCv();
        Path script = Files.writeString(folder.resolve("example.py"), example("python"));
        // The system's own Python is the one that has LibreOffice's bindings.
        String printed = Programs.run(
                Map.of("PATH", "/usr/bin:/bin"),
                List.of(
                        "env",
                        "python3",
                        script.toString(),
                        "" + office.port(),
                        cv.model().getURL()));

        assertThat(printed).containsPattern("Highlighted [2-9] places");
        assertThat(cv.flatOdt()).contains("fo:background-color=\"#ffff00\"");
    }

    private static String example(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/macro-service.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
