package org.deckle.office;

import com.sun.star.uno.XComponentContext;
import com.sun.star.util.ChangesEvent;
import com.sun.star.util.XChangesListener;
import com.sun.star.util.XChangesNotifier;
import java.util.Map;
import org.deckle.chat.DocumentChat;
import org.deckle.llm.http.Connection;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.jspecify.annotations.Nullable;

/** A copy of the stored settings that keeps itself current, so that a worker never calls an office that is quitting. */
public final class LiveSettings implements DocumentChat.SettingsSource, XChangesListener, Listener {
    private final Configuration configuration;
    private final Runnable onChange;
    private final XChangesNotifier source;
    private volatile Map<Setting, String> values;
    private @Nullable Connection located;

    LiveSettings(XComponentContext context, Runnable onChange) {
        this.configuration = new Configuration(context);
        this.onChange = onChange;
        this.values = configuration.unchecked();
        // A node reports changes only for as long as it is held.
        this.source = configuration.notifier();
        source.addChangesListener(this);
    }

    @Override
    public Settings current() throws BadSetting {
        return Settings.of(values);
    }

    @Override
    public String text(Setting setting) {
        return values.getOrDefault(setting, "");
    }

    public Configuration configuration() {
        return configuration;
    }

    /** Enough to tell where the text goes, even if another setting is spoilt. */
    public Connection connection() {
        return Connection.to(text(Setting.URL), text(Setting.MODEL));
    }

    /** Finds out where the text goes, once for each change of the connection. */
    public synchronized void locate() {
        Connection connection = connection();
        if (!connection.equals(located)) {
            located = connection;
            Destinations.ask(connection, onChange);
        }
    }

    /** For a setting that takes any text. */
    public void save(Setting setting, String text) {
        configuration.save(setting, text.strip());
    }

    @Override
    public void changesOccurred(ChangesEvent event) {
        values = configuration.unchecked();
        onChange.run();
    }
}
