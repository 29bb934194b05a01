package org.deckle.settings;

import java.util.Locale;

/** Where a model may reason before it answers. The keys are the values of the setting. */
public enum Thinking {
    CHAT,
    ON,
    OFF;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
