package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.deckle.platform.Threads;
import org.deckle.text.Excerpt;
import org.jspecify.annotations.Nullable;

/** An office with a profile and a copy of the extension of its own, so that it never meets a running Writer. */
final class HeadlessOffice implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration LONGEST_START = Duration.ofMinutes(3);

    private final OfficePrograms programs;
    private final Workspace workspace;
    private @Nullable Process running;
    private boolean closed;

    /** The home is LibreOffice's folder, or empty to look for it. */
    HeadlessOffice(String home) throws Failure, IOException {
        this.programs = OfficePrograms.find(home, System.getenv());
        this.workspace = new Workspace();
        Threads.atExit("Deckle exit", this::close);
    }

    Workspace workspace() {
        return workspace;
    }

    /** A name in a folder that goes with the office. */
    Path scratch(String name) {
        return workspace.path().resolve(name);
    }

    /** Passes on the news of a job until the outcome comes. */
    JsonNode carryOut(JsonNode order, Consumer<JsonNode> news) throws Failure, IOException {
        install();
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            server.bind(UnixDomainSocketAddress.of(scratch("socket")));
            Process office = start(
                    programs.soffice(),
                    OfficeProcesses.OFFICE,
                    "--headless",
                    "--norestore",
                    "--nologo",
                    "--nodefault",
                    "service:org.deckle.Batch?run");
            try (SocketChannel channel = accept(server, office)) {
                channel.write(UTF_8.encode(order + "\n"));
                var lines = new BufferedReader(Channels.newReader(channel, UTF_8));
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    JsonNode message = JSON.readTree(line);
                    if (message.has("result")) {
                        return message;
                    }
                    news.accept(message);
                }
            }
        }
        throw failed("LibreOffice stopped before it had finished. Run the same command again to resume");
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (running != null) {
            running.descendants().forEach(ProcessHandle::destroyForcibly);
            running.destroyForcibly().onExit().join();
        }
        OfficeProcesses.end(workspace.path());
        workspace.close();
    }

    private void install() throws Failure, IOException {
        Path extension = scratch("deckle.oxt");
        unpack("/deckle.oxt", extension);
        for (String profile : List.of(OfficeProcesses.OFFICE, OfficeProcesses.INSTALLER)) {
            unpack(
                    "offline.xcu",
                    Files.createDirectories(scratch(profile + "/user")).resolve("registrymodifications.xcu"));
        }
        Files.createDirectories(scratch("extensions/cache"));
        // Root may install only shared extensions. The variables below keep those in this folder.
        Process installer = start(
                programs.unopkg(),
                OfficeProcesses.INSTALLER,
                "add",
                "--shared",
                "--suppress-license",
                extension.toString());
        if (installer.onExit().join().exitValue() != 0) {
            throw failed(
                    "LibreOffice could not load Deckle. It needs Java 17 and its Java support, which on Debian is libreoffice-java-common");
        }
    }

    private static void unpack(String resource, Path file) throws IOException {
        try (InputStream packed =
                Objects.requireNonNull(HeadlessOffice.class.getResourceAsStream(resource), resource)) {
            Files.copy(packed, file);
        }
    }

    private synchronized Process start(Path program, String profile, String... arguments) throws IOException {
        if (closed) {
            throw new InterruptedIOException("The run was stopped");
        }
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments));
        command.add(OfficeProcesses.setting("UserInstallation", scratch(profile)));
        command.add(OfficeProcesses.setting("UNO_SHARED_PACKAGES", scratch("extensions")));
        command.add(OfficeProcesses.setting("UNO_SHARED_PACKAGES_CACHE", scratch("extensions/cache")));
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(scratch("log").toFile());
        builder.environment().put("DECKLE_BATCH_SOCKET", scratch("socket").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        List.of("TMPDIR", "TMP", "TEMP")
                .forEach(
                        name -> builder.environment().put(name, workspace.path().toString()));
        // GStreamer opens a linked video by itself, for its first frame, unless it has no plug-ins.
        List.of("GST_PLUGIN_SYSTEM_PATH_1_0", "GST_PLUGIN_PATH_1_0", "GST_REGISTRY_1_0")
                .forEach(name ->
                        builder.environment().put(name, scratch("gstreamer").toString()));
        builder.environment().remove("DECKLE_API_KEY");
        Process process = builder.start();
        running = process;
        return process;
    }

    private SocketChannel accept(ServerSocketChannel server, Process office) throws Failure, IOException {
        server.configureBlocking(false);
        Instant limit = Instant.now().plus(LONGEST_START);
        while (office.isAlive() && Instant.now().isBefore(limit)) {
            SocketChannel channel = server.accept();
            if (channel != null) {
                return channel;
            }
            Threads.await(office.onExit(), Duration.ofMillis(50));
        }
        throw failed("LibreOffice did not start Deckle. Check that Writer is installed, and that soffice starts");
    }

    private Failure failed(String message) throws IOException {
        String said = Excerpt.opening(new String(Files.readAllBytes(scratch("log")), UTF_8), 300);
        return new Failure(Exit.OFFICE, "office_failed", message + "." + (said.isEmpty() ? "" : " It said: " + said));
    }
}
