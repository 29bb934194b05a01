package org.deckle.ui.sidebar;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Strings;
import org.deckle.faults.Faults;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Connection;
import org.deckle.office.Connections;
import org.deckle.office.Debouncer;
import org.deckle.office.Destinations;
import org.deckle.office.LiveSettings;
import org.deckle.platform.Threads;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;

/** A button that names the model, and offers the server's others and the other connections. Below it, a line says where the text goes. */
final class ModelChooser {

    private static final int MOST_MODELS = 1000;

    private final Controls controls;
    private final DocumentChat chat;
    private final LiveSettings settings;
    private final Runnable openSettings;
    private final Control button;
    private final Control destination;
    private final Debouncer offer;
    private volatile List<String> models = List.of();
    private boolean asking;
    private String shown = "";

    ModelChooser(
            Controls controls,
            DocumentChat chat,
            LiveSettings settings,
            Debouncer.Factory later,
            Runnable openSettings) {
        this.controls = controls;
        this.chat = chat;
        this.settings = settings;
        this.openSettings = openSettings;
        this.offer = later.of(0, () -> controls.guarded(this::offer));
        this.button = controls.button("panel.model", this::ask);
        this.destination = controls.label(true);
    }

    void refresh() {
        settings.locate();
        String where = where(settings.connection());
        destination.set("Label", Menu.literal(where));
        destination.set("HelpText", where);
        String model = settings.text(Setting.MODEL);
        String name = asking ? Strings.get("panel.model.asking") : model.isBlank() ? Strings.get("panel.model") : model;
        if (!name.equals(shown)) {
            shown = name;
            int room = button.bounds().Width - controls.widthOf(" ▾");
            button.set("Label", Menu.literal(controls.fit(name, room)) + " ▾");
            button.name(Strings.get("panel.model.name", model));
        }
    }

    private static String where(Connection connection) {
        boolean open = Destinations.isOpen(connection);
        List<String> hosts = Destinations.of(connection);
        if (!hosts.isEmpty()) {
            return Strings.get("panel.remote", String.join(", ", hosts));
        }
        return open ? "" : Strings.get(connection.isLocal() ? "panel.local" : "panel.nowhere");
    }

    void place(int x, int y, int width, int height) {
        button.place(x, y, width, height);
        shown = "";
        refresh();
    }

    void placeLine(int x, int y, int width) {
        destination.place(x, y, width, controls.line());
    }

    private void ask() {
        if (settings.text(Setting.URL).isBlank()) {
            openSettings.run();
        } else if (!asking) {
            asking = true;
            refresh();
            Threads.start("Deckle models", this::fetch, fault -> {
                chat.report(Faults.told(fault));
                offer.soon();
            });
        }
    }

    private void fetch() {
        models = List.of();
        try {
            models = chat.models();
        } catch (ModelException e) {
            chat.report(Phrase.of("problem.no_models", e.phrase()));
        } catch (BadSetting e) {
            chat.report(Phrase.of("problem.settings", String.valueOf(e.getMessage())));
        }
        offer.soon();
    }

    private void offer() {
        asking = false;
        refresh();
        String current = settings.text(Setting.MODEL);
        Menu menu = controls.menu();
        Stream.concat(Stream.of(current).filter(name -> !name.isBlank() && !models.contains(name)), models.stream())
                .filter(name ->
                        name.equals(current) || !settings.configuration().isLocked(Setting.MODEL))
                .limit(MOST_MODELS)
                .forEach(name -> menu.option(name, name.equals(current), () -> settings.save(Setting.MODEL, name)));
        var connections = new Connections(settings.configuration());
        Map<String, Settings> all = connections.all();
        if (all.size() > 1 && connections.isOpen()) {
            menu.separator();
            all.forEach((name, it) -> menu.option(
                    name + " — " + it.text(Setting.MODEL),
                    it.text(Setting.URL).equals(settings.text(Setting.URL).strip()),
                    () -> connections.use(it)));
        }
        menu.separator().item(Strings.get("more.settings"), openSettings).showAt(button);
    }
}
