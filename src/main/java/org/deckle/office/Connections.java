package org.deckle.office;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.deckle.faults.Faults;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;

/** The connections that the user keeps. The one in use is also the settings' own. */
public final class Connections {
    private static final String PATH = "Connections/saved";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Configuration configuration;

    public Connections(Configuration configuration) {
        this.configuration = configuration;
    }

    /** By name, with the one in use as it stands now. */
    public Map<String, Settings> all() {
        Map<String, Settings> all = new LinkedHashMap<>();
        configuration.pairs(PATH).forEach((name, json) -> {
            try {
                all.put(
                        name,
                        Settings.NO_CONNECTION
                                .overriddenBy(Settings.from(JSON.readTree(json)))
                                .ofConnection());
            } catch (BadSetting | JsonProcessingException e) {
                Faults.note("A saved connection is damaged, and is not offered");
            }
        });
        inUse().ifPresent(current -> all.put(current.connection().name(), current));
        return all;
    }

    /** Whether the user may choose another server. */
    public boolean isOpen() {
        return !configuration.isLocked(Setting.URL);
    }

    /** Keeps it and the one that was in use. */
    public void use(Settings connection) {
        inUse().ifPresent(this::keep);
        keep(connection);
        configuration.save(connection.ofConnection());
    }

    public void forget(String name) {
        Map<String, String> saved = configuration.pairs(PATH);
        saved.remove(name);
        configuration.savePairs(PATH, saved);
        if (inUse().filter(current -> current.connection().name().equals(name)).isPresent()) {
            configuration.save(Settings.NO_CONNECTION);
        }
    }

    private void keep(Settings connection) {
        if (!connection.connection().name().isEmpty()) {
            Map<String, String> saved = configuration.pairs(PATH);
            saved.put(
                    connection.connection().name(),
                    connection.ofConnection().json().toString());
            configuration.savePairs(PATH, saved);
        }
    }

    private Optional<Settings> inUse() {
        Map<Setting, String> values = configuration.unchecked();
        values.keySet().retainAll(Setting.OF_CONNECTION);
        try {
            return Optional.of(Settings.of(values))
                    .filter(it -> !it.connection().name().isEmpty());
        } catch (BadSetting spoiltByHand) {
            // The next request names it.
            return Optional.empty();
        }
    }
}
