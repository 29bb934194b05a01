package org.deckle.extension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.text;

import com.sun.star.configuration.ReadOnlyAccess;
import com.sun.star.container.XHierarchicalNameAccess;
import com.sun.star.container.XNameAccess;
import com.sun.star.frame.theDesktop;
import com.sun.star.lang.DisposedException;
import com.sun.star.task.XJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.deckle.testing.Installation;
import org.deckle.testing.Office;
import org.deckle.testing.Office.Windows;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Pause;
import org.deckle.testing.User;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;

/** The life of the extension in a clean profile outside the checkout. Each stage needs its own start of the office. */
class InstallIT {
    @Test
    void installsRunsQuitsAndUninstalls() throws Exception {
        try (Installation installation = Installation.clean()) {
            Path download = Files.copy(
                    Installation.builtExtension(), installation.folder().resolve("Déckle (1).oxt"));
            installation.install(download);
            Files.delete(download);

            Set<String> deckleKeys;
            try (Office office = Office.start(installation, Windows.PRIVATE_SCREEN)) {
                deckleKeys = boundKeys(office, "service:org.deckle");
                startsJavaOnlyWhenUsed(office);
                quitsInTheMiddleOfAReply(office);
            }

            installation.unopkg("remove", "org.deckle");
            assertThat(installation.unopkg("list")).doesNotContain("org.deckle");
            try (Office office = Office.start(installation, Windows.usual())) {
                assertThat(office.service("org.deckle.Assistant", XJob.class)).isNull();
                assertThat(boundKeys(office, "service:org.deckle")).isEmpty();
                // With Deckle gone, these are Writer's own keys, in all its interface languages.
                assertThat(boundKeys(office, "")).contains("S_MOD1", "B_MOD1");
                assertThat(deckleKeys).hasSize(4).doesNotContainAnyElementsOf(boundKeys(office, ""));
            }
        }
    }

    private static void startsJavaOnlyWhenUsed(Office office) throws IOException {
        var user = new User(office);
        OpenDocument cv = user.turnTo(office.openSampleCv());
        office.screen().press("alt+t", "k", "Escape", "Escape", "Escape");
        user.turnTo(cv);
        office.screen().type("Dr ");
        User.eventually().until(() -> cv.text().startsWith("Dr "));
        assertThat(runsJava(office)).isFalse();

        assertThat(cv.assistant().call("get_markdown", "{}").get("markdown").asText())
                .contains("## Summary");
        assertThat(runsJava(office)).isTrue();
    }

    private static void quitsInTheMiddleOfAReply(Office office) throws Exception {
        try (var server = new ScriptedServer()) {
            var pause = new Pause();
            server.script(text("Never").then(pause));
            office.configure(Map.of("url", server.url(), "model", "scripted"));
            var user = new User(office);
            user.openChat();
            user.send("Hello");
            pause.awaitReached();
            ProcessHandle process = office.process();

            office.closeDocuments();
            try {
                assertThat(theDesktop.get(office.context()).terminate()).isTrue();
            } catch (DisposedException goneBeforeItAnswered) {
                // The next line decides.
            }

            assertThat(process.onExit().get(30, TimeUnit.SECONDS).isAlive()).isFalse();
            assertThat(office.log()).doesNotContain("Deckle fault", "fatal error");
        }
    }

    private static boolean runsJava(Office office) throws IOException {
        return Files.readString(Path.of("/proc/" + office.process().pid() + "/maps"))
                .contains("libjvm.so");
    }

    /** The keys that any language binds, in Writer or everywhere, to a command that starts so. */
    private static Set<String> boundKeys(Office office, String commandStart) throws Exception {
        XHierarchicalNameAccess root = ReadOnlyAccess.create(office.context(), "*");
        Set<String> bound = new HashSet<>();
        for (String table : List.of("PrimaryKeys", "SecondaryKeys")) {
            for (String scope : List.of("Global", "Modules/com.sun.star.text.TextDocument")) {
                String path = "/org.openoffice.Office.Accelerators/" + table + "/" + scope;
                for (String key : node(root, path).getElementNames()) {
                    XNameAccess commands = node(root, path + "/" + key + "/Command");
                    for (String language : commands.getElementNames()) {
                        if (commands.getByName(language) instanceof String command
                                && !command.isEmpty()
                                && command.startsWith(commandStart)) {
                            bound.add(key);
                        }
                    }
                }
            }
        }
        return bound;
    }

    private static XNameAccess node(XHierarchicalNameAccess root, String path) throws Exception {
        return Uno.as(XNameAccess.class, root.getByHierarchicalName(path));
    }
}
