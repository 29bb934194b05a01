package org.deckle.settings;

import com.sun.star.util.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The settings. Their keys are a contract, in the macro service and in the stored configuration. */
public enum Setting {
    PROTOCOL,
    URL,
    MODEL,
    API_KEY,
    TRACK_CHANGES,
    AUTHOR,
    CONTEXT_WINDOW,
    RESULT_BUDGET,
    MAX_ROUNDS,
    INSTRUCTIONS,
    KEEP_CONVERSATIONS,
    PARALLEL;

    /** Characters. They go with every request, and a local model has little room. */
    public static final int LONGEST_INSTRUCTIONS = 4000;

    private static final int LARGEST_NUMBER = 999_999_999;
    private static final int MOST_PARALLEL = 64;
    private static final List<String> PROTOCOLS = List.of("openai", "ollama", "anthropic", "responses");

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Setting withKey(String key) throws BadSetting {
        for (Setting setting : values()) {
            if (setting.key().equals(key)) {
                return setting;
            }
        }
        String keys = Arrays.stream(values()).map(Setting::key).collect(Collectors.joining(", "));
        throw new BadSetting("There is no setting \"" + key + "\". Use one of: " + keys + ".");
    }

    /** Reads a value as a person types it, giving a String, a Boolean or an Integer. */
    Object parse(String typed) throws BadSetting {
        String text = typed.strip();
        return switch (this) {
            case URL, MODEL, API_KEY -> text;
            case PROTOCOL -> oneOf(PROTOCOLS, text);
            case INSTRUCTIONS -> instructions(text);
            case TRACK_CHANGES, KEEP_CONVERSATIONS -> Boolean.valueOf(oneOf(List.of("true", "false"), text));
            case AUTHOR -> name(text);
            case CONTEXT_WINDOW, MAX_ROUNDS -> number(text, 1, LARGEST_NUMBER);
            case RESULT_BUDGET -> number(text, 0, LARGEST_NUMBER);
            case PARALLEL -> number(text, 0, MOST_PARALLEL);
        };
    }

    private String oneOf(List<String> choices, String text) throws BadSetting {
        String choice = text.toLowerCase(Locale.ROOT);
        if (!choices.contains(choice)) {
            throw refusal(text, "one of: " + String.join(", ", choices));
        }
        return choice;
    }

    private String instructions(String text) throws BadSetting {
        if (text.length() > LONGEST_INSTRUCTIONS) {
            throw new BadSetting(
                    "The setting " + key() + " can have " + LONGEST_INSTRUCTIONS + " characters. Shorten it.");
        }
        return text;
    }

    private String name(String text) throws BadSetting {
        if (text.isEmpty()) {
            throw refusal(text, "the name to show on tracked changes");
        }
        return text;
    }

    private int number(String text, int least, int most) throws BadSetting {
        if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw refusal(text, "a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    private BadSetting refusal(String text, String wanted) {
        return new BadSetting("The setting " + key() + " cannot be \"" + text + "\". Give " + wanted + ".");
    }
}
