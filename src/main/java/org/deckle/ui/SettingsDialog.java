package org.deckle.ui;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.deckle.chat.Strings;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.ui.Form.Field;
import org.deckle.ui.Form.Objection;

/** Tools > Deckle > Settings. */
final class SettingsDialog {
    private static final Set<Setting> SWITCHES = Set.of(Setting.TRACK_CHANGES, Setting.KEEP_CONVERSATIONS);

    private final Chats chats;
    private final Configuration configuration;
    private final Map<Setting, String> stored;
    private final Map<Setting, Field> fields = new EnumMap<>(Setting.class);
    private final Form form;

    SettingsDialog(XComponentContext context, Chats chats) {
        this.chats = chats;
        configuration = new Configuration(context);
        stored = configuration.unchecked();
        form = new Form(context, Strings.get("settings.title"), 88);
    }

    void show(XFrame frame) {
        Field address = field(Setting.URL);
        form.hint(Strings.get("settings.url.hint"), 2);
        field(Setting.MODEL);
        fields.put(Setting.API_KEY, form.secret(label(Setting.API_KEY), value(Setting.API_KEY)));
        form.hint(Strings.get("settings.api_key.hint"), 2);
        field(Setting.CONTEXT_WINDOW);
        field(Setting.MAX_ROUNDS);
        field(Setting.PARALLEL);
        form.hint(Strings.get("settings.parallel.hint"), 2);
        checkBox(Setting.TRACK_CHANGES);
        field(Setting.AUTHOR);
        checkBox(Setting.KEEP_CONVERSATIONS);
        form.hint(Strings.get("settings.keep_conversations.hint"), 2);
        form.show(frame, Strings.get("dialog.ok"), address, this::save);
    }

    private Optional<Objection> save() {
        Settings changed = Settings.NONE;
        for (Map.Entry<Setting, Field> entry : fields.entrySet()) {
            Setting setting = entry.getKey();
            Field field = entry.getValue();
            String typed = SWITCHES.contains(setting) ? Boolean.toString(field.checked()) : field.text();
            try {
                Settings checked = changed.with(setting, typed);
                // An untouched value goes on following its default.
                changed = typed.equals(value(setting)) ? changed : checked;
            } catch (BadSetting e) {
                return Optional.of(new Objection(field, Strings.get("settings." + setting.key() + ".bad")));
            }
        }
        configuration.save(changed);
        Field keep = Objects.requireNonNull(fields.get(Setting.KEEP_CONVERSATIONS));
        try {
            if (!keep.checked()) {
                chats.deleteStored();
            }
        } catch (IOException e) {
            return Optional.of(new Objection(keep, Strings.get("problem.not_deleted", e.toString())));
        }
        return Optional.empty();
    }

    private void checkBox(Setting setting) {
        fields.put(setting, form.checkBox(label(setting), Boolean.parseBoolean(value(setting))));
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
