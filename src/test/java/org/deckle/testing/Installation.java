package org.deckle.testing;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jodconverter.core.util.FileUtils;
import org.jodconverter.local.office.LocalOfficeUtils;

/**
 * A throw-away profile and extension folder for one LibreOffice.
 *
 * <p>{@code -Ddeckle.office.home} names the folder that holds {@code program/}, and {@code -Ddeckle.oxt} the extension.
 */
public final class Installation implements AutoCloseable {
    private final Path home;
    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();

    private Installation(Path home, Path folder) {
        this.home = home;
        this.folder = folder;
    }

    /** A profile with no extension in it. */
    public static Installation clean() {
        try (InputStream settings = Installation.class.getResourceAsStream("registrymodifications.xcu")) {
            var installation = new Installation(officeHome(), Files.createTempDirectory("deckle-office-"));
            Path user = Files.createDirectories(installation.profileTemplate().resolve("user"));
            Files.copy(settings, user.resolve("registrymodifications.xcu"));
            Files.createDirectories(installation.folder.resolve("extensions/cache"));
            return installation;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path builtExtension() {
        Path oxt =
                Path.of(System.getProperty("deckle.oxt", "target/deckle.oxt")).toAbsolutePath();
        if (!Files.exists(oxt)) {
            throw new IllegalStateException(oxt + " is missing. Run ./mvnw package first.");
        }
        return oxt;
    }

    public void install(Path oxt) {
        unopkg("add", "--force", "--suppress-license", oxt.toString());
    }

    public void setVariable(String name, String value) {
        variables.put(name, value);
    }

    /** Installs nodes of Deckle's settings as an administrator would. */
    public void preset(String nodes) throws IOException {
        Path oxt = folder.resolve("preset.oxt");
        try (var zip = java.nio.file.FileSystems.newFileSystem(oxt, Map.of("create", "true"))) {
            Files.writeString(zip.getPath("preset.xcu"), """
<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" oor:package="org.deckle" oor:name="Settings">
%s</oor:component-data>""".formatted(nodes));
            Files.writeString(zip.getPath("description.xml"), """
<description xmlns="http://openoffice.org/extensions/description/2006">
<identifier value="org.example.preset"/><version value="1"/></description>""");
            Files.writeString(Files.createDirectory(zip.getPath("META-INF")).resolve("manifest.xml"), """
<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">
<manifest:file-entry manifest:full-path="preset.xcu" manifest:media-type="application/vnd.sun.star.configuration-data"/>
</manifest:manifest>""");
        }
        install(oxt);
    }

    /** Runs unopkg and returns what it printed. */
    public String unopkg(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(home.resolve("program/unopkg").toString());
        command.addAll(List.of(arguments));
        // Root may install only shared extensions. The environment keeps them in this installation's folder.
        command.add("--shared");
        command.add("-env:UserInstallation=" + url(folder.resolve("unopkg")));
        command.addAll(bootstrapArguments());
        return Programs.run(environment(), command);
    }

    public Path folder() {
        return folder;
    }

    /** Each office starts on a fresh copy of the template. */
    void keepForNextOffice(Path deckleFolder) {
        File kept = profileTemplate().resolve("user/deckle").toFile();
        try {
            FileUtils.delete(kept);
            if (Files.exists(deckleFolder)) {
                FileUtils.copyDirectory(deckleFolder.toFile(), kept);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void keepProfileForNextOffice(Path user) throws IOException {
        org.apache.commons.io.FileUtils.copyDirectory(
                user.toFile(), profileTemplate().resolve("user").toFile());
    }

    Path home() {
        return home;
    }

    Path profileTemplate() {
        return folder.resolve("profile");
    }

    List<String> bootstrapArguments() {
        return List.of(
                "-env:UNO_SHARED_PACKAGES=" + url(folder.resolve("extensions")),
                "-env:UNO_SHARED_PACKAGES_CACHE=" + url(folder.resolve("extensions/cache")));
    }

    /** An office unpacked outside its usual place must find its own libraries first. */
    Map<String, String> environment() {
        String inherited = System.getenv("LD_LIBRARY_PATH");
        // No test reaches the keychain of the person who runs it.
        Map<String, String> all =
                new HashMap<>(Map.of("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder.resolve("no-bus")));
        all.put("LD_LIBRARY_PATH", home.resolve("program") + (inherited == null ? "" : ":" + inherited));
        all.putAll(variables);
        return all;
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }

    private static Path officeHome() {
        String chosen = System.getProperty("deckle.office.home", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen).toAbsolutePath();
        }
        var found = LocalOfficeUtils.getDefaultOfficeHome();
        if (found == null) {
            throw new IllegalStateException("LibreOffice was not found. Install it, or set -Ddeckle.office.home.");
        }
        return found.toPath();
    }

    private static String url(Path path) {
        return path.toUri().toString().replaceAll("/$", "");
    }
}
