package org.deckle.llm.http;

import java.util.Locale;

/** The ways of talking to a model server. Their keys are the values of the setting. */
public enum Protocol {
    OPENAI,
    OLLAMA,
    ANTHROPIC,
    RESPONSES;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Protocol withKey(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT));
    }
}
