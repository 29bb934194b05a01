package org.deckle.ui.sidebar;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.deckle.chat.transcript.Strings;
import org.deckle.faults.Faults;
import org.deckle.llm.Discovery;
import org.deckle.llm.Download;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Protocol;
import org.deckle.office.Configuration;
import org.deckle.office.Connections;
import org.deckle.office.Debouncer;
import org.deckle.office.MainThread;
import org.deckle.platform.Threads;
import org.deckle.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Leads to a first model while there is none in the settings: one on this computer, or a service. */
final class FirstRun {
    private static final int MOST_OFFERED = 3;
    private static final double GIGABYTE = 1e9;
    /** Models that Ollama's library lists as calling tools, with their sizes there. */
    private static final List<Map.Entry<String, Double>> DOWNLOADS =
            List.of(Map.entry("qwen3:8b", 5.2), Map.entry("qwen3:4b", 2.5));

    /** What the empty panel says, its buttons by their labels, and how much of a download is done. */
    record Offer(String heading, String text, Map<String, Runnable> buttons, Optional<Double> progress) {}

    private record Downloading(String model, Cancellation stop, Download.Progress progress) {}

    /** It outlives the panel, which goes whenever the deck is hidden. */
    private static final AtomicReference<@Nullable Downloading> DOWNLOADING = new AtomicReference<>();

    private final Configuration configuration;
    private final MainThread main;
    private final Runnable openSettings;
    private final Consumer<String> browse;
    private final Debouncer shown;
    private volatile @Nullable List<Discovery.Found> found;
    private volatile String failure = "";
    private boolean started;
    private boolean wantsLocal;

    /** {@code shown} runs when the offer has changed. */
    FirstRun(
            Configuration configuration,
            MainThread main,
            Runnable openSettings,
            Consumer<String> browse,
            Debouncer shown) {
        this.configuration = configuration;
        this.main = main;
        this.openSettings = openSettings;
        this.browse = browse;
        this.shown = shown;
    }

    Offer offer() {
        Downloading running = DOWNLOADING.get();
        if (running != null) {
            shown.soon();
            Download.Progress progress = running.progress;
            return new Offer(
                    Strings.get("download.heading", running.model),
                    Strings.get("download.text", progress.done() / GIGABYTE, progress.total() / GIGABYTE),
                    Map.of(Strings.get("download.stop"), running.stop::cancel),
                    Optional.of((double) progress.done() / Math.max(1, progress.total())));
        }
        if (!started) {
            look();
        }
        List<Discovery.Found> servers = found;
        Map<String, Runnable> buttons = new LinkedHashMap<>();
        if (servers == null) {
            return offer("looking", "", buttons);
        }
        if (servers.isEmpty()) {
            return withoutServer(buttons);
        }
        Discovery.Found server = servers.get(0);
        if (!server.models().isEmpty()) {
            server.models().stream()
                    .limit(MOST_OFFERED)
                    .forEach(model ->
                            buttons.put(Strings.get("welcome.use", model), () -> use(server.connection(), model)));
            return offer("found", server.connection().name(), buttons);
        }
        Optional<Connection> ollama = servers.stream()
                .map(Discovery.Found::connection)
                .filter(it -> it.protocol() == Protocol.OLLAMA)
                .findFirst();
        ollama.ifPresentOrElse(
                it -> DOWNLOADS.forEach(model -> buttons.put(
                        Strings.get("download.offer", model.getKey(), model.getValue()), () -> download(it, model))),
                () -> buttons.put(Strings.get("welcome.look_again"), this::look));
        return offer(
                ollama.isPresent() ? "download" : "no_model",
                server.connection().name(),
                buttons);
    }

    private Offer withoutServer(Map<String, Runnable> buttons) {
        if (!wantsLocal) {
            buttons.put(Strings.get("welcome.local"), () -> {
                wantsLocal = true;
                look();
            });
            return offer("choose", "", buttons);
        }
        buttons.put(Strings.get("welcome.get_ollama"), () -> browse.accept("https://ollama.com/download"));
        buttons.put(Strings.get("welcome.look_again"), this::look);
        return offer("no_server", "", buttons);
    }

    private Offer offer(String state, String server, Map<String, Runnable> buttons) {
        buttons.put(Strings.get("welcome.set_up"), openSettings);
        return new Offer(
                Strings.get("welcome." + state + ".heading", server),
                failure.isEmpty() ? Strings.get("welcome." + state + ".text", server) : failure,
                buttons,
                Optional.empty());
    }

    private void use(Connection connection, String model) {
        new Connections(configuration).use(Settings.of(connection).withModel(model));
    }

    private void download(Connection ollama, Map.Entry<String, Double> model) {
        var stop = new Cancellation();
        failure = "";
        DOWNLOADING.set(
                new Downloading(model.getKey(), stop, new Download.Progress(0, (long) (model.getValue() * GIGABYTE))));
        shown.soon();
        Threads.start(
                "Deckle download",
                () -> {
                    try {
                        Download.of(
                                model.getKey(),
                                ollama,
                                progress -> DOWNLOADING.set(new Downloading(model.getKey(), stop, progress)),
                                stop);
                        main.execute(() -> use(ollama, model.getKey()));
                    } catch (ModelException e) {
                        failure = stop.isCancelled() ? "" : Strings.get(e.phrase());
                    } finally {
                        DOWNLOADING.set(null);
                    }
                },
                Faults::log);
    }

    private void look() {
        started = true;
        found = null;
        failure = "";
        shown.soon();
        List<String> addresses =
                new Connections(configuration).isOpen() ? configuration.list("Connections/discovery") : List.of();
        Threads.start("Deckle discovery", () -> finish(Discovery.at(addresses)), fault -> {
            Faults.log(fault);
            finish(List.of());
        });
    }

    private void finish(List<Discovery.Found> servers) {
        found = servers;
        shown.soon();
    }
}
