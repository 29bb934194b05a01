package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.deckle.text.Excerpt;
import org.jspecify.annotations.Nullable;

/** An office with a profile and a copy of the extension of its own, so that it never meets a running Writer. */
final class HeadlessOffice implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration LONGEST_START = Duration.ofMinutes(3);
    private static final List<String> USUAL_HOMES =
            List.of("/Applications/LibreOffice.app/Contents", "C:/Program Files/LibreOffice");

    private final Path program;
    private final Path folder;
    private volatile @Nullable Process running;

    /** The home is LibreOffice's folder, or empty to look for it. */
    HeadlessOffice(String home) throws Failure, IOException {
        this.program = program(home);
        this.folder = Files.createTempDirectory("deckle");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** A name in a folder that goes with the office. */
    Path scratch(String name) {
        return folder.resolve(name);
    }

    /** Passes on the news of a job until the outcome comes. */
    JsonNode carryOut(JsonNode order, Consumer<JsonNode> news) throws Failure, IOException {
        install();
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            server.bind(UnixDomainSocketAddress.of(scratch("socket")));
            Process office = start(
                    "soffice", "--headless", "--norestore", "--nologo", "--nodefault", "service:org.deckle.Batch?run");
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
        Process process = running;
        if (process != null) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        delete(folder.toFile());
    }

    private void install() throws Failure, IOException {
        Path extension = scratch("deckle.oxt");
        try (InputStream packed = Objects.requireNonNull(
                HeadlessOffice.class.getResourceAsStream("/deckle.oxt"), "The archive holds the extension")) {
            Files.copy(packed, extension);
        }
        Files.createDirectories(scratch("extensions/cache"));
        // Root may install only shared extensions. The variables below keep those in this folder.
        if (start("unopkg", "add", "--shared", "--suppress-license", extension.toString())
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw failed(
                    "LibreOffice could not load Deckle. It needs Java 17 and its Java support, which on Debian is libreoffice-java-common");
        }
    }

    private Process start(String name, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.resolve(name).toString()));
        command.addAll(List.of(arguments));
        Map.of(
                        "UserInstallation",
                        name,
                        "UNO_SHARED_PACKAGES",
                        "extensions",
                        "UNO_SHARED_PACKAGES_CACHE",
                        "extensions/cache")
                .forEach((variable, place) -> command.add("-env:" + variable + "="
                        + scratch(place).toUri().toString().replaceFirst("/$", "")));
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(scratch("log").toFile());
        builder.environment().put("DECKLE_BATCH_SOCKET", scratch("socket").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("TMPDIR", folder.toString());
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
            office.onExit()
                    .copy()
                    .completeOnTimeout(office, 50, TimeUnit.MILLISECONDS)
                    .join();
        }
        throw failed("LibreOffice did not start Deckle. Check that Writer is installed, and that soffice starts");
    }

    private Failure failed(String message) throws IOException {
        String said = Excerpt.opening(new String(Files.readAllBytes(scratch("log")), UTF_8), 300);
        return new Failure(Exit.OFFICE, "office_failed", message + "." + (said.isEmpty() ? "" : " It said: " + said));
    }

    private static Path program(String home) throws Failure, IOException {
        Stream<String> folders = home.isEmpty()
                ? Stream.concat(
                        Stream.of(Objects.requireNonNullElse(System.getenv("PATH"), "")
                                .split(File.pathSeparator, -1)),
                        USUAL_HOMES.stream())
                : Stream.of(home);
        Optional<File> soffice = folders.flatMap(
                        folder -> Stream.of("soffice", "program/soffice", "MacOS/soffice", "program/soffice.exe")
                                .map(name -> new File(folder, name)))
                .filter(File::isFile)
                .findFirst();
        if (soffice.isEmpty()) {
            throw new Failure(
                    Exit.OFFICE,
                    "no_office",
                    "LibreOffice was not found. Install it, or give its folder with --office.");
        }
        return Objects.requireNonNull(soffice.get().toPath().toRealPath().getParent());
    }

    /** What cannot be deleted is left to the system's cleaning of temporary files. */
    private static void delete(File file) {
        if (!Files.isSymbolicLink(file.toPath())) {
            Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(HeadlessOffice::delete);
        }
        file.delete();
    }
}
