package org.deckle.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import okhttp3.OkHttpClient;
import okhttp3.Response;

/** A real model server on loopback, serving {@link TableModel} under the name "table". */
public final class ServerProcess implements AutoCloseable {
    public static final String KEY = "key-for-this-test";

    /** In tokens, each of which is about a byte. */
    public static final int WINDOW = 16384;

    private static final String TEMPLATE = """
            {{ if .Tools }}<|im_start|>system
            <tools>{{ range .Tools }}{{ json . }}{{ end }}</tools><|im_end|>
            {{ end }}{{ $role := "" }}{{ range .Messages }}{{ $role = .Role }}<|im_start|>{{ .Role }}
            {{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls }}<tool_call>
            {"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
            </tool_call>{{ end }}{{ end }}<|im_end|>
            {{ end }}<|im_start|>assistant
            {{ if eq $role "tool" }}<|after_tool|>{{ end }}""";

    private final int port = Local.freePort();
    private Process process;

    private ServerProcess() {}

    /** It is on the PATH, or named by LLAMA_SERVER. */
    public static ServerProcess llama(Path folder) throws IOException {
        var server = new ServerProcess();
        server.start(
                folder,
                "/health",
                new ProcessBuilder(
                        System.getenv().getOrDefault("LLAMA_SERVER", "llama-server"),
                        "--model",
                        model(folder).toString(),
                        "--host",
                        "127.0.0.1",
                        "--port",
                        "" + server.port,
                        "--ctx-size",
                        "" + WINDOW,
                        "--parallel",
                        "1",
                        "--threads",
                        "1",
                        "--api-key",
                        KEY,
                        "--offline"));
        return server;
    }

    /** It is on the PATH, or named by OLLAMA. It also serves "plain", whose template has no tools. */
    public static ServerProcess ollama(Path folder) throws IOException {
        var server = new ServerProcess();
        String program = System.getenv().getOrDefault("OLLAMA", "ollama");
        Map<String, String> environment = Map.of(
                "HOME",
                folder.toString(),
                "OLLAMA_MODELS",
                folder.resolve("models").toString(),
                "OLLAMA_HOST",
                server.address(),
                "OLLAMA_NO_CLOUD",
                "1");
        var builder = new ProcessBuilder(program, "serve");
        builder.environment().putAll(environment);
        server.start(folder, "/api/version", builder);
        for (var named : Map.of("table", TEMPLATE, "plain", "{{ .Prompt }}<|im_start|>assistant\n")
                .entrySet()) {
            Path file = Files.writeString(
                    folder.resolve("Modelfile"),
                    "FROM " + model(folder) + "\nPARAMETER num_thread 1\nTEMPLATE \"\"\"" + named.getValue()
                            + "\"\"\"\n");
            Programs.run(environment, List.of(program, "create", named.getKey(), "-f", file.toString()));
        }
        return server;
    }

    /** Host and port, with no scheme. */
    public String address() {
        return "127.0.0.1:" + port;
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private static Path model(Path folder) throws IOException {
        Path model = folder.resolve("table.gguf");
        TableModel.write(model);
        return model;
    }

    private void start(Path folder, String healthPath, ProcessBuilder builder) throws IOException {
        Path log = folder.resolve(port + ".log");
        process = Programs.start(builder.redirectErrorStream(true).redirectOutput(log.toFile()));
        var health = new okhttp3.Request.Builder()
                .url("http://" + address() + healthPath)
                .build();
        try {
            User.eventually()
                    .atMost(Duration.ofMinutes(1))
                    .failFast(() -> !process.isAlive())
                    .ignoreExceptionsInstanceOf(IOException.class)
                    .until(() -> {
                        try (Response response =
                                new OkHttpClient().newCall(health).execute()) {
                            return response.isSuccessful();
                        }
                    });
        } catch (RuntimeException e) {
            close();
            throw new IllegalStateException(
                    builder.command().get(0) + " did not start. It printed:\n" + Files.readString(log), e);
        }
    }
}
