package org.deckle.ui.options;

import com.sun.star.uno.XComponentContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Chats;
import org.deckle.office.Configuration;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.settings.Thinking;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** The settings that do not depend on the connection. */
final class GeneralPage implements SettingsPage {
    private final Chats chats;
    private final Configuration configuration;
    private final SettingFields fields;

    GeneralPage(XComponentContext context, Chats chats, Form form) {
        this.chats = chats;
        configuration = new Configuration(context);
        fields = new SettingFields(configuration, form);
        fields.line(Setting.AUTHOR);
        fields.checkBox(Setting.TRACK_CHANGES);
        fields.line(Setting.MAX_ROUNDS);
        fields.line(Setting.PARALLEL);
        form.hint(Strings.get("settings.parallel.hint"), 2);
        fields.choice(
                Setting.THINKING,
                Stream.of(Thinking.values()).map(Thinking::key).toList());
        fields.checkBox(Setting.LOCAL_ONLY);
        fields.line(Setting.APPROVED_HOSTS);
        form.hint(Strings.get("settings.approved_hosts.hint"), 1);
        fields.checkBox(Setting.ALLOW_DATA_COLLECTION);
        fields.checkBox(Setting.KEEP_CONVERSATIONS);
        form.hint(Strings.get("settings.keep_conversations.hint"), 2);
        form.buttons(List.of(Map.entry(Strings.get("more.diagnostics"), () -> Diagnostics.copy(context))));
    }

    @Override
    public Field first() {
        return fields.get(Setting.AUTHOR);
    }

    @Override
    public Optional<Objection> save() {
        Field keep = fields.get(Setting.KEEP_CONVERSATIONS);
        try {
            Settings typed = fields.read();
            // Test Connection, on the other page, may have approved a host since this one was filled in.
            boolean sameHosts = typed.text(Setting.APPROVED_HOSTS).equals(fields.stored(Setting.APPROVED_HOSTS));
            configuration.save(sameHosts ? typed.without(Setting.APPROVED_HOSTS) : typed);
            if (!keep.checked()) {
                chats.deleteStored();
            }
            return Optional.empty();
        } catch (SettingFields.Mistake e) {
            return Optional.of(e.objection);
        } catch (IOException e) {
            return Optional.of(new Objection(keep, Strings.get("problem.not_deleted", e.toString())));
        }
    }
}
