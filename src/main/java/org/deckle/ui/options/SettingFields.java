package org.deckle.ui.options;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Configuration;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** The fields of a form that stand for settings. Those that an administrator has locked are greyed. */
final class SettingFields {
    /** A field whose value the setting cannot take. */
    static final class Mistake extends Exception {
        private static final long serialVersionUID = 1;
        final transient Objection objection;

        Mistake(Field field, String message) {
            this.objection = new Objection(field, message);
        }
    }

    private final Configuration configuration;
    private final Map<Setting, String> stored;
    private final Map<Setting, Field> fields = new EnumMap<>(Setting.class);
    private final Map<Setting, Supplier<String>> readers = new EnumMap<>(Setting.class);
    private final Form form;

    SettingFields(Configuration configuration, Form form) {
        this.configuration = configuration;
        this.stored = configuration.unchecked();
        this.form = form;
    }

    static String label(Setting setting) {
        return Strings.get("settings." + setting.key());
    }

    String stored(Setting setting) {
        return stored.getOrDefault(setting, "");
    }

    Field get(Setting setting) {
        return Objects.requireNonNull(fields.get(setting));
    }

    Field line(Setting setting) {
        Field field = form.field(label(setting), stored(setting));
        return add(setting, field, field::text);
    }

    void checkBox(Setting setting) {
        Field field = form.checkBox(label(setting), Boolean.parseBoolean(stored(setting)));
        add(setting, field, () -> Boolean.toString(field.checked()));
    }

    /** A spoilt value shows as the first. */
    void choice(Setting setting, List<String> values) {
        List<String> names = values.stream()
                .map(value -> Strings.get("settings." + setting.key() + "." + value))
                .toList();
        Field field = form.choice(label(setting), names, names.get(Math.max(0, values.indexOf(stored(setting)))));
        add(setting, field, () -> values.get(Math.max(0, names.indexOf(field.chosen()))));
    }

    Field add(Setting setting, Field field, Supplier<String> reader) {
        fields.put(setting, field);
        readers.put(setting, reader);
        field.set("Enabled", !configuration.isLocked(setting));
        return field;
    }

    Settings read() throws Mistake {
        Settings all = Settings.NONE;
        for (Map.Entry<Setting, Supplier<String>> reader : readers.entrySet()) {
            Setting setting = reader.getKey();
            try {
                all = all.with(
                        setting,
                        configuration.isLocked(setting)
                                ? stored(setting)
                                : reader.getValue().get());
            } catch (BadSetting e) {
                throw new Mistake(get(setting), Strings.get("settings." + setting.key() + ".bad"));
            }
        }
        return all;
    }
}
