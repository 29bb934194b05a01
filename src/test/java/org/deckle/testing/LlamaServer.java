package org.deckle.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** A real llama-server on loopback, serving {@link TableModel}. It is on the PATH, or named by LLAMA_SERVER. */
public final class LlamaServer implements AutoCloseable {
    public static final String KEY = "key-for-this-test";
    /** In tokens, each of which is about a byte. */
    public static final int WINDOW = 16384;

    private final Process process;
    private final String address;
    private final Path log;

    public LlamaServer(Path folder) throws IOException, InterruptedException {
        Path model = folder.resolve("table.gguf");
        TableModel.write(model);
        log = folder.resolve("llama-server.log");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        address = "127.0.0.1:" + port;
        String program = System.getenv().getOrDefault("LLAMA_SERVER", "llama-server");
        process = Programs.start(new ProcessBuilder(
                        program,
                        "--model",
                        model.toString(),
                        "--host",
                        "127.0.0.1",
                        "--port",
                        Integer.toString(port),
                        "--ctx-size",
                        Integer.toString(WINDOW),
                        "--parallel",
                        "1",
                        "--threads",
                        "1",
                        "--api-key",
                        KEY,
                        "--offline")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile()));
        awaitReady();
    }

    /** Host and port, with no scheme. */
    public String address() {
        return address;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void awaitReady() throws InterruptedException {
        OkHttpClient client = new OkHttpClient();
        Request health =
                new Request.Builder().url("http://" + address + "/health").build();
        IOException lastFailure = null;
        for (int attempt = 0; attempt < 600 && process.isAlive(); attempt++) {
            try (Response response = client.newCall(health).execute()) {
                if (response.isSuccessful()) {
                    return;
                }
            } catch (IOException notListeningYet) {
                lastFailure = notListeningYet;
            }
            Thread.sleep(100);
        }
        close();
        throw new IllegalStateException("llama-server did not start. It printed:\n" + printed(), lastFailure);
    }

    private String printed() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
