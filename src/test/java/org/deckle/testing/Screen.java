package org.deckle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A private X display with a window manager, a keyboard and a mouse. */
public final class Screen implements AutoCloseable {
    private final Process server;
    private final Process windowManager;
    private final String display;

    Screen() {
        // With -displayfd the server picks a free display, and prints its number once it is ready.
        server = Programs.start(new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        System.getProperty("deckle.screen", "1280x800") + "x24",
                        "-nolisten",
                        "tcp",
                        "-noreset")
                .redirectError(Redirect.DISCARD));
        try {
            String number = server.inputReader(UTF_8).readLine();
            if (number == null) {
                throw new IOException("Xvfb ended before it opened a display.");
            }
            display = ":" + number;
            var openbox = new ProcessBuilder("openbox").redirectErrorStream(true);
            openbox.redirectOutput(Redirect.DISCARD).environment().putAll(environment());
            windowManager = Programs.start(openbox);
        } catch (IOException | UncheckedIOException e) {
            server.destroy();
            throw new IllegalStateException("Could not open a private display: " + e.getMessage(), e);
        }
    }

    public void type(String text) {
        xdotool("type", "--delay", "8", "--", text);
    }

    /** Presses keys one after another, in xdotool's spelling: {@code "alt+shift+k"}, {@code "Return"}. */
    public void press(String... keys) {
        for (String key : keys) {
            xdotool("key", "--delay", "60", key);
        }
    }

    /** The same with no pause between them, for a great many. */
    public void pressQuickly(List<String> keys) {
        xdotool(Stream.concat(Stream.of("key", "--delay", "4"), keys.stream()).toArray(String[]::new));
    }

    public void click(int x, int y) {
        xdotool("mousemove", Integer.toString(x), Integer.toString(y), "click", "1");
    }

    public String xdotool(String... arguments) {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(arguments));
        return Programs.run(environment(), command).strip();
    }

    /** Saves the screen as {@code target/screenshots/NAME.png}. */
    public Path screenshot(String name) throws IOException {
        Path file = Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png");
        Programs.run(environment(), List.of("import", "-window", "root", file.toString()));
        return file;
    }

    Map<String, String> environment() {
        return Map.of("DISPLAY", display, "GDK_BACKEND", "x11");
    }

    @Override
    public void close() {
        windowManager.destroy();
        server.destroy();
    }
}
