package org.deckle.ui.sidebar;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.deckle.chat.Strings;
import org.deckle.faults.Faults;
import org.deckle.llm.Discovery;
import org.deckle.office.Configuration;
import org.deckle.office.Connections;
import org.deckle.office.Debouncer;
import org.deckle.platform.Threads;
import org.deckle.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Looks for a model on this computer while there is none in the settings. */
final class FirstRun {
    private static final int MOST_OFFERED = 3;

    /** What the empty panel says, and its buttons by their labels. */
    record Offer(String heading, String text, Map<String, Runnable> buttons) {}

    private final Configuration configuration;
    private final Runnable openSettings;
    private final Debouncer shown;
    private volatile @Nullable List<Discovery.Found> found;
    private boolean started;

    /** {@code shown} runs when the offer has changed. */
    FirstRun(Configuration configuration, Runnable openSettings, Debouncer shown) {
        this.configuration = configuration;
        this.openSettings = openSettings;
        this.shown = shown;
    }

    Offer offer() {
        if (!started) {
            look();
        }
        List<Discovery.Found> servers = found;
        Map<String, Runnable> buttons = new LinkedHashMap<>();
        if (servers == null) {
            return offer("looking", "", buttons);
        }
        if (servers.isEmpty() || servers.get(0).models().isEmpty()) {
            buttons.put(Strings.get("welcome.look_again"), this::look);
            return servers.isEmpty()
                    ? offer("no_server", "", buttons)
                    : offer("no_model", servers.get(0).connection().name(), buttons);
        }
        Discovery.Found server = servers.get(0);
        server.models().stream()
                .limit(MOST_OFFERED)
                .forEach(model -> buttons.put(
                        Strings.get("welcome.use", model),
                        () -> new Connections(configuration)
                                .use(Settings.of(server.connection()).withModel(model))));
        return offer("found", server.connection().name(), buttons);
    }

    private Offer offer(String state, String server, Map<String, Runnable> buttons) {
        buttons.put(Strings.get("welcome.set_up"), openSettings);
        return new Offer(
                Strings.get("welcome." + state + ".heading", server),
                Strings.get("welcome." + state + ".text", server),
                buttons);
    }

    private void look() {
        started = true;
        found = null;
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
