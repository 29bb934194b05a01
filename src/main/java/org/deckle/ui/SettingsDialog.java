package org.deckle.ui;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.ui.Form.Field;
import org.deckle.ui.Form.Objection;

/** Tools > Deckle > Settings. */
final class SettingsDialog {
    private final Configuration configuration;
    private final Map<Setting, String> stored;
    private final Map<Setting, Field> fields = new EnumMap<>(Setting.class);
    private final Form form;

    SettingsDialog(XComponentContext context) {
        configuration = new Configuration(context);
        stored = configuration.unchecked();
        form = new Form(context, Strings.get("settings.title"), 74);
    }

    void show(XFrame frame) {
        Field address = field(Setting.URL);
        form.hint(Strings.get("settings.url.hint"), 2);
        field(Setting.MODEL);
        fields.put(Setting.API_KEY, form.secret(label(Setting.API_KEY), value(Setting.API_KEY)));
        form.hint(Strings.get("settings.api_key.hint"), 2);
        field(Setting.CONTEXT_WINDOW);
        field(Setting.MAX_ROUNDS);
        fields.put(
                Setting.TRACK_CHANGES,
                form.checkBox(label(Setting.TRACK_CHANGES), Boolean.parseBoolean(value(Setting.TRACK_CHANGES))));
        field(Setting.AUTHOR);
        form.show(frame, Strings.get("dialog.ok"), address, this::save);
    }

    private Optional<Objection> save() {
        Settings changed = Settings.NONE;
        for (Map.Entry<Setting, Field> entry : fields.entrySet()) {
            Setting setting = entry.getKey();
            Field field = entry.getValue();
            String typed = setting == Setting.TRACK_CHANGES ? Boolean.toString(field.checked()) : field.text();
            try {
                Settings checked = changed.with(setting, typed);
                // An untouched value goes on following its default.
                changed = typed.equals(value(setting)) ? changed : checked;
            } catch (BadSetting e) {
                return Optional.of(new Objection(field, Strings.get("settings." + setting.key() + ".bad")));
            }
        }
        configuration.save(changed);
        return Optional.empty();
    }

    private Field field(Setting setting) {
        Field field = form.field(label(setting), value(setting));
        fields.put(setting, field);
        return field;
    }

    private String value(Setting setting) {
        return stored.getOrDefault(setting, "");
    }

    private static String label(Setting setting) {
        return Strings.get("settings." + setting.key());
    }
}
