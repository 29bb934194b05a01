package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.deckle.office.CommandUrls;
import org.deckle.office.Desktop;
import org.deckle.office.KeyBindings;
import org.deckle.testing.Installation;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each kind of system gets the default keys that work there, and no others. */
class DesktopKeysIT {
    private static final Map<Short, String> COMMANDS =
            Map.of(Key.K, "chat", Key.T, "translate", Key.R, "rewrite", Key.L, "repeat");

    @Test
    @ExtendWith(SharedOffice.class)
    void thisSystemHasItsOwn(Office office) {
        assertHasOnly(Desktop.current(), office);
    }

    /** The office goes by the manifest, so exchanging the systems' names there stands in for running on a Mac. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void macOsHasCommandAndOption() throws IOException {
        try (Installation installation = Installation.clean()) {
            Path oxt = Files.copy(
                    Installation.builtExtension(), installation.folder().resolve("deckle.oxt"));
            try (var zip = FileSystems.newFileSystem(oxt)) {
                Path manifest = zip.getPath("META-INF/manifest.xml");
                Files.writeString(
                        manifest,
                        Files.readString(manifest).replace("linux,", "").replace("=macosx", "=linux"));
            }
            installation.install(oxt);
            try (Office office = Office.start(installation, Office.Windows.usual())) {
                assertHasOnly(Desktop.MACOS, office);
            }
        }
    }

    private static void assertHasOnly(Desktop expected, Office office) {
        var bindings = new KeyBindings(office.context());
        for (Desktop desktop : Desktop.values()) {
            COMMANDS.forEach((code, command) -> {
                var key = new KeyEvent();
                key.KeyCode = code;
                key.Modifiers = desktop.modifiers();
                assertThat(bindings.commandOf(key))
                        .isEqualTo(Optional.of(CommandUrls.PREFIX + command).filter(url -> desktop == expected));
            });
        }
    }
}
