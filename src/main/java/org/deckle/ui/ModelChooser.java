package org.deckle.ui;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.deckle.chat.Chat;
import org.deckle.chat.Faults;
import org.deckle.chat.Strings;
import org.deckle.chat.Workers;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ModelException;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.text.Phrase;

/** A button that names the model, and offers the server's others. The server is asked only when it is pressed. */
final class ModelChooser {
    private static final int PATIENCE_SECONDS = 10;
    private static final int MOST_MODELS = 1000;

    private final Controls controls;
    private final Chat chat;
    private final LiveSettings settings;
    private final Runnable openSettings;
    private final Control button;
    private final Later offer;
    private volatile List<String> models = List.of();
    private boolean asking;
    private String shown = "";

    ModelChooser(Controls controls, Chat chat, LiveSettings settings, Later.Factory later, Runnable openSettings) {
        this.controls = controls;
        this.chat = chat;
        this.settings = settings;
        this.openSettings = openSettings;
        this.offer = later.of(0, this::offer);
        this.button = controls.button("panel.model", this::ask);
    }

    void refresh() {
        String model = settings.text(Setting.MODEL);
        String name = asking ? Strings.get("panel.model.asking") : model.isBlank() ? Strings.get("panel.model") : model;
        if (!name.equals(shown)) {
            shown = name;
            int room = button.bounds().Width - controls.widthOf(" ▾");
            button.set("Label", Menu.literal(controls.fit(name, room)) + " ▾");
            button.name(Strings.get("panel.model.name", model));
        }
    }

    void place(int x, int y, int width, int height) {
        button.place(x, y, width, height);
        shown = "";
        refresh();
    }

    private void ask() {
        if (settings.text(Setting.URL).isBlank()) {
            openSettings.run();
        } else if (!asking) {
            asking = true;
            refresh();
            Workers.start("Deckle models", this::fetch, fault -> {
                chat.report(Faults.told(fault));
                offer.soon();
            });
        }
    }

    private void fetch() {
        var cancellation = new Cancellation();
        CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS).execute(cancellation::cancel);
        models = List.of();
        try {
            models = settings.current().model("").alternatives(cancellation);
        } catch (ModelException e) {
            chat.report(Phrase.of(
                    "problem.no_models",
                    cancellation.isCancelled() ? Phrase.of("problem.no_models.slow") : e.phrase()));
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
                .limit(MOST_MODELS)
                .forEach(name -> menu.option(name, name.equals(current), () -> settings.save(Setting.MODEL, name)));
        menu.separator().item(Strings.get("more.settings"), openSettings).showAt(button);
    }
}
