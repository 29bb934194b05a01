package org.deckle.ui.options;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.chat.transcript.Strings;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Preset;
import org.deckle.llm.http.Protocol;
import org.deckle.office.Configuration;
import org.deckle.office.Connections;
import org.deckle.office.OfficeHost;
import org.deckle.office.Question;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Keys;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** The server, the model and the key. */
final class ConnectionPage implements SettingsPage {
    private static final Map<Protocol, String> PROTOCOLS = new EnumMap<>(Map.of(
            Protocol.OPENAI, "OpenAI Chat Completions",
            Protocol.OLLAMA, "Ollama",
            Protocol.ANTHROPIC, "Anthropic Messages",
            Protocol.RESPONSES, "OpenAI Responses"));

    private final Configuration configuration;
    private final Connections connections;
    private final Keys keys;
    private final XFrame frame;
    private final SettingFields fields;
    private final Map<String, Settings> offers = new LinkedHashMap<>();
    private final Field server;
    private final Field key;
    private final Field keyPlace;
    private final ConnectionTrial trial;
    private String certificate;

    ConnectionPage(XComponentContext context, Form form, XFrame frame) {
        this.frame = frame;
        OfficeHost.moveStoredKey(context);
        configuration = new Configuration(context);
        connections = new Connections(configuration);
        keys = OfficeHost.keys(context);
        fields = new SettingFields(configuration, form);
        certificate = fields.stored(Setting.CERTIFICATE);
        offers.putAll(connections.all());
        Stream.of(Preset.values()).forEach(preset -> offers.putIfAbsent(preset.title(), Settings.of(preset)));
        offers.put(Strings.get("settings.custom"), Settings.NO_CONNECTION);
        String current = offers.entrySet().stream()
                .filter(it -> it.getValue()
                        .text(Setting.URL)
                        .equals(fields.stored(Setting.URL).strip()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Strings.get("settings.custom"));

        server = form.choice(Strings.get("settings.server"), List.copyOf(offers.keySet()), current);
        server.set("Enabled", connections.isOpen());
        Field address = fields.line(Setting.URL);
        key = form.secret(SettingFields.label(Setting.API_KEY), "");
        key.set("Enabled", !configuration.isLocked(Setting.API_KEY));
        keyPlace = form.hint("", 1);

        Field model = form.combo(SettingFields.label(Setting.MODEL), fields.stored(Setting.MODEL), List.of());
        fields.add(Setting.MODEL, model, model::text);
        form.buttons(List.of(
                Map.entry(Strings.get("settings.test"), this::test),
                Map.entry(Strings.get("settings.forget"), this::forget)));
        trial = new ConnectionTrial(context, frame, form, model, form.report(5), trusted -> {
            certificate = trusted.fingerprint();
            test();
        });

        form.folded(Strings.get("settings.advanced"), () -> addAdvanced(form));
        server.onChange(() -> {
            show(offers.getOrDefault(server.chosen(), Settings.NO_CONNECTION));
            listModels();
        });
        Stream.of(address, key).forEach(field -> field.onLeave(this::listModels));
        listModels();
        address.onChange(this::addressChanged);
        showKeyPlace();
    }

    @Override
    public Field first() {
        return fields.stored(Setting.URL).isBlank() ? server : fields.get(Setting.URL);
    }

    @Override
    public Optional<Objection> save() {
        try {
            Settings typed = typed();
            if (!key.text().isBlank() && !storeKey(typed.connection().site())) {
                return Optional.of(new Objection(key, Strings.get("settings.api_key.declined")));
            }
            connections.use(typed);
            return Optional.empty();
        } catch (SettingFields.Mistake e) {
            return Optional.of(e.objection);
        } catch (IOException e) {
            return Optional.of(new Objection(
                    key, Strings.get("failure.key_file", keys.file().toString())));
        }
    }

    private void addAdvanced(Form form) {
        Field protocol = form.choice(
                SettingFields.label(Setting.PROTOCOL),
                List.copyOf(PROTOCOLS.values()),
                PROTOCOLS.entrySet().stream()
                        .filter(it -> it.getKey().key().equals(fields.stored(Setting.PROTOCOL)))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(""));
        fields.add(Setting.PROTOCOL, protocol, () -> chosenIn(protocol).key());
        fields.line(Setting.KEY_VARIABLE);
        fields.line(Setting.CONTEXT_WINDOW);
        form.hint(Strings.get("settings.context_window.hint"), 1);
    }

    private void listModels() {
        try {
            Settings typed = typed();
            if (!typed.text(Setting.URL).isBlank()) {
                trial.list(
                        configuration
                                .settings()
                                .overriddenBy(key.text().isBlank() ? typed : typed.with(Setting.API_KEY, key.text())),
                        !key.text().isBlank());
            }
        } catch (SettingFields.Mistake | BadSetting unfinished) {
            // The user is still typing. OK and Test Connection say what is wrong.
            trial.clear();
        }
    }

    private boolean storeKey(String site) throws IOException {
        if (keys.putInKeychain(site, key.text().strip())) {
            return true;
        }
        boolean agreed = Question.ask(
                frame,
                Strings.get("keys.title"),
                Strings.get("keys.question", keys.file().toString()),
                false);
        if (agreed) {
            keys.putInFile(site, key.text().strip());
        }
        return agreed;
    }

    private Settings typed() throws SettingFields.Mistake {
        Settings typed = fields.read();
        if (typed.connection().site().isEmpty() && !(typed.text(Setting.URL) + key.text()).isBlank()) {
            throw new SettingFields.Mistake(fields.get(Setting.URL), Strings.get("settings.url.bad"));
        }
        try {
            return typed.with(Setting.CERTIFICATE, certificate);
        } catch (BadSetting e) {
            throw new SettingFields.Mistake(fields.get(Setting.URL), Strings.get("problem.settings", e.getMessage()));
        }
    }

    private void test() {
        try {
            Settings typed = typed();
            trial.start(configuration
                    .settings()
                    .overriddenBy(key.text().isBlank() ? typed : typed.with(Setting.API_KEY, key.text())));
        } catch (SettingFields.Mistake e) {
            trial.say(e.objection.message());
            e.objection.field().focus();
        } catch (BadSetting e) {
            trial.say(e.getMessage());
        }
    }

    private void forget() {
        Connection shown = shown();
        if (!connections.isOpen()
                || shown.site().isEmpty()
                || !Question.ask(
                        frame,
                        Strings.get("settings.title"),
                        Strings.get("settings.forget.question", shown.name()),
                        false)) {
            return;
        }
        connections.forget(shown.name());
        offers.computeIfPresent(
                shown.name(),
                (name, gone) -> Stream.of(Preset.values())
                        .filter(preset -> preset.title().equals(name))
                        .map(Settings::of)
                        .findFirst()
                        .orElse(Settings.NO_CONNECTION));
        try {
            if (connections.all().values().stream()
                    .noneMatch(other -> other.connection().site().equals(shown.site()))) {
                keys.delete(shown.site());
            }
            server.choose(Strings.get("settings.custom"));
            show(Settings.NO_CONNECTION);
        } catch (IOException e) {
            trial.say(Strings.get("failure.key_file", keys.file().toString()));
        }
    }

    private void show(Settings connection) {
        Stream.of(Setting.URL, Setting.MODEL, Setting.KEY_VARIABLE, Setting.CONTEXT_WINDOW)
                .filter(setting -> !configuration.isLocked(setting))
                .forEach(setting -> fields.get(setting).set("Text", connection.text(setting)));
        fields.get(Setting.PROTOCOL)
                .choose(Objects.requireNonNull(
                        PROTOCOLS.get(connection.connection().protocol())));
        certificate = connection.text(Setting.CERTIFICATE);
        key.set("Text", "");
        trial.clear();
        showKeyPlace();
    }

    /** A vendor's key must not follow the address to another server unless the user names its variable again. */
    private void addressChanged() {
        Field variable = fields.get(Setting.KEY_VARIABLE);
        if (Stream.of(Preset.values())
                .filter(preset -> preset.keyVariable().equals(variable.text()))
                .map(preset -> Settings.of(preset).connection().site())
                .anyMatch(site -> !site.isEmpty() && !site.equals(shown().site()))) {
            variable.set("Text", "");
        }
        showKeyPlace();
    }

    private void showKeyPlace() {
        try {
            keyPlace.set(
                    "Label",
                    Strings.get("settings.api_key."
                            + keys.place(shown().site()).name().toLowerCase(Locale.ROOT)));
        } catch (IOException e) {
            trial.say(Strings.get("failure.key_file", keys.file().toString()));
        }
    }

    private Connection shown() {
        return new Connection(
                chosenIn(fields.get(Setting.PROTOCOL)), fields.get(Setting.URL).text(), "", "");
    }

    private static Protocol chosenIn(Field list) {
        return PROTOCOLS.entrySet().stream()
                .filter(it -> it.getValue().equals(list.chosen()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Protocol.OPENAI);
    }
}
