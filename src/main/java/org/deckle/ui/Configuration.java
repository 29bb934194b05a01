package org.deckle.ui;

import com.sun.star.beans.NamedValue;
import com.sun.star.beans.XHierarchicalPropertySet;
import com.sun.star.configuration.theDefaultProvider;
import com.sun.star.uno.AnyConverter;
import com.sun.star.uno.XComponentContext;
import com.sun.star.util.XChangesBatch;
import com.sun.star.util.XFlushable;
import java.util.HashMap;
import java.util.Map;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;

/** Deckle's part of LibreOffice's configuration, as {@code registry/Settings.xcs} lays it out. */
public final class Configuration {
    private static final int FORMAT_VERSION = 1;

    private final XComponentContext context;

    public Configuration(XComponentContext context) {
        this.context = context;
    }

    /** Refuses a value that was spoilt in Expert Configuration or by hand. */
    public Settings settings() throws BadSetting {
        Settings settings = Settings.NONE;
        for (Map.Entry<Setting, String> stored : unchecked().entrySet()) {
            settings = settings.with(stored.getKey(), stored.getValue());
        }
        return settings;
    }

    /** The stored values as they are, so that the dialog can show a spoilt one for mending. */
    Map<Setting, String> unchecked() {
        XHierarchicalPropertySet root = root();
        Map<Setting, String> values = new HashMap<>();
        for (Setting setting : Setting.values()) {
            Object value = Uno.unchecked(() -> root.getHierarchicalPropertyValue(path(setting)));
            if (!AnyConverter.isVoid(value)) {
                values.put(setting, value.toString());
            }
        }
        return values;
    }

    /** Stores the values that are given, and leaves the others. */
    void save(Settings settings) {
        Map<String, Object> values = new HashMap<>();
        for (Setting setting : Setting.values()) {
            settings.get(setting).ifPresent(value -> values.put(path(setting), value));
        }
        write(values);
    }

    String recent(String name) {
        return (String) Uno.unchecked(() -> root().getHierarchicalPropertyValue("Recent/" + name));
    }

    void remember(String name, String value) {
        write(Map.of("Recent/" + name, value));
    }

    private void write(Map<String, Object> values) {
        XHierarchicalPropertySet root = root();
        Uno.unchecked(() -> {
            root.setHierarchicalPropertyValue("FormatVersion", FORMAT_VERSION);
            for (Map.Entry<String, Object> value : values.entrySet()) {
                root.setHierarchicalPropertyValue(value.getKey(), value.getValue());
            }
            Uno.as(XChangesBatch.class, root).commitChanges();
            return root;
        });
        Uno.as(XFlushable.class, theDefaultProvider.get(context)).flush();
    }

    private XHierarchicalPropertySet root() {
        Object[] arguments = {new NamedValue("nodepath", "/org.deckle.Settings")};
        return Uno.as(
                XHierarchicalPropertySet.class,
                Uno.unchecked(() -> theDefaultProvider
                        .get(context)
                        .createInstanceWithArguments(
                                "com.sun.star.configuration.ConfigurationUpdateAccess", arguments)));
    }

    private static String path(Setting setting) {
        return "Assistant/" + setting.key();
    }
}
