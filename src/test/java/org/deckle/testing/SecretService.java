package org.deckle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real gnome-keyring on a session bus of its own, unlocked. */
public final class SecretService implements AutoCloseable {
    private final Map<String, String> environment;
    private final Process bus;
    private final Process keyring;

    public SecretService(Path home) throws IOException {
        Path socket = home.resolve("bus");
        environment = Map.of(
                "DBUS_SESSION_BUS_ADDRESS",
                "unix:path=" + socket,
                "HOME",
                home.toString(),
                "XDG_DATA_HOME",
                home.toString(),
                "XDG_RUNTIME_DIR",
                home.toString());
        // It lists no services, so that the bus starts none by itself.
        Path configuration = Files.writeString(home.resolve("bus.conf"), """
                <busconfig><type>session</type><listen>%s</listen><auth>EXTERNAL</auth>
                <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
                </busconfig>""".formatted(address()));
        bus = start("dbus-daemon", "--nofork", "--config-file=" + configuration);
        User.eventually().until(() -> Files.exists(socket));
        keyring = start("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets");
        try (var password = keyring.getOutputStream()) {
            password.write("password".getBytes(UTF_8));
        }
        User.eventually()
                .ignoreException(IllegalStateException.class)
                .until(() -> secrets("any", "thing").isEmpty());
    }

    public String address() {
        return environment.get("DBUS_SESSION_BUS_ADDRESS");
    }

    public String secrets(String attribute, String value) {
        return Programs.run(environment, List.of("secret-tool", "search", "--all", attribute, value));
    }

    public void clear(String attribute, String value) {
        Programs.run(environment, List.of("secret-tool", "clear", attribute, value));
    }

    @Override
    public void close() {
        keyring.destroyForcibly().onExit().join();
        bus.destroyForcibly().onExit().join();
    }

    private Process start(String... command) {
        var builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(environment);
        return Programs.start(builder);
    }
}
