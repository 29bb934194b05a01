package org.deckle.settings;

import com.sun.star.util.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.llm.http.Protocol;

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
    PARALLEL,
    KEY_VARIABLE,
    CERTIFICATE,
    LOCAL_ONLY,
    APPROVED_HOSTS,
    RETRIES,
    THINKING,
    ALLOW_DATA_COLLECTION;

    /** Those that change with the connection. Its key is stored apart. */
    public static final Set<Setting> OF_CONNECTION =
            Set.of(PROTOCOL, URL, MODEL, CONTEXT_WINDOW, KEY_VARIABLE, CERTIFICATE);

    /** Characters. They go with every request, and a local model has little room. */
    public static final int LONGEST_INSTRUCTIONS = 4000;

    private static final int LARGEST_NUMBER = 999_999_999;
    private static final int MOST_PARALLEL = 64;
    private static final int MOST_RETRIES = 10;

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
            case APPROVED_HOSTS ->
                text.toLowerCase(Locale.ROOT).replaceAll("[\\s,;]+", " ").strip();
            case KEY_VARIABLE -> variable(text.replaceAll("^[$%{]+|[%}]$", ""));
            case CERTIFICATE -> fingerprint(text);
            case RETRIES -> number(text, 0, MOST_RETRIES);
            case PROTOCOL ->
                oneOf(Stream.of(Protocol.values()).map(Protocol::key).toList(), text);
            case THINKING ->
                oneOf(Stream.of(Thinking.values()).map(Thinking::key).toList(), text);
            case INSTRUCTIONS -> instructions(text);
            case TRACK_CHANGES, KEEP_CONVERSATIONS, LOCAL_ONLY, ALLOW_DATA_COLLECTION ->
                Boolean.valueOf(oneOf(List.of("true", "false"), text));
            case AUTHOR -> name(text);
            case CONTEXT_WINDOW -> number(text.isEmpty() ? "0" : text, 0, LARGEST_NUMBER);
            case MAX_ROUNDS -> number(text, 1, LARGEST_NUMBER);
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

    /** The text is not quoted, since it may be a key in the wrong place. */
    private String variable(String text) throws BadSetting {
        if (!text.matches("([A-Za-z_]\\w{0,29}|[A-Z_][A-Z_0-9]*)?")) {
            throw new BadSetting("The setting " + key()
                    + " takes the name of an environment variable, such as OPENAI_API_KEY, and not the key.");
        }
        return text;
    }

    private String fingerprint(String text) throws BadSetting {
        String digits = text.replaceFirst(".*=", "").replaceAll("[:\\s]", "").toLowerCase(Locale.ROOT);
        if (!digits.matches("([0-9a-f]{64})?")) {
            throw refusal(text, "the certificate's SHA-256 fingerprint, of 64 hexadecimal digits");
        }
        return digits;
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
