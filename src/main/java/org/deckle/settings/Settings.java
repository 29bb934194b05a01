package org.deckle.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Job;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Connection;
import org.deckle.text.Tokens;
import org.deckle.tools.Mode;
import org.deckle.tools.ToolSettings;

/** Checked values for some or all of the settings. */
public final class Settings {
    public static final Settings NONE = new Settings(Map.of());

    private static final int PARALLEL_WHEN_HOSTED = 4;

    private final Map<Setting, Object> values;

    private Settings(Map<Setting, Object> values) {
        this.values = Map.copyOf(values);
    }

    public static Settings of(Map<Setting, String> typed) throws BadSetting {
        Settings settings = NONE;
        for (Map.Entry<Setting, String> value : typed.entrySet()) {
            settings = settings.with(value.getKey(), value.getValue());
        }
        return settings;
    }

    /** Reads a JSON object. A null counts as not given. */
    public static Settings from(JsonNode json) throws BadSetting {
        Settings settings = NONE;
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            Setting setting = Setting.withKey(entry.getKey());
            JsonNode value = entry.getValue();
            if (value.isContainerNode()) {
                throw new BadSetting("The setting " + setting.key() + " takes one value, not a list or an object.");
            }
            if (!value.isNull()) {
                settings = settings.with(setting, value.asText());
            }
        }
        return settings;
    }

    public Settings with(Setting setting, String typed) throws BadSetting {
        Map<Setting, Object> changed = copy();
        changed.put(setting, setting.parse(typed));
        return new Settings(changed);
    }

    /** Lays other values over these. A key belongs to its address, so a new address does not inherit it. */
    public Settings overriddenBy(Settings others) {
        Map<Setting, Object> merged = copy();
        Optional<Object> address = get(Setting.URL);
        if (address.isPresent()
                && !others.get(Setting.URL).orElse(address.get()).equals(address.get())) {
            merged.put(Setting.API_KEY, "");
        }
        merged.putAll(others.values);
        return new Settings(merged);
    }

    public Optional<Object> get(Setting setting) {
        return Optional.ofNullable(values.get(setting));
    }

    public String text(Setting setting) {
        return get(setting).map(String::valueOf).orElse("");
    }

    public boolean trackChanges() {
        return (Boolean) required(Setting.TRACK_CHANGES);
    }

    public int maxRounds() {
        return (Integer) required(Setting.MAX_ROUNDS);
    }

    /** Unless it is set, one code point for each token of the window: about a quarter of the window in English. */
    public int resultBudget() {
        return (Integer) get(Setting.RESULT_BUDGET).orElseGet(() -> required(Setting.CONTEXT_WINDOW));
    }

    public ChatModel model() throws BadSetting {
        return model("");
    }

    /** The model, under the user's standing instructions and then those for one document. */
    public ChatModel model(String documentInstructions) throws BadSetting {
        String protocol = text(Setting.PROTOCOL);
        if (!protocol.equals("openai")) {
            throw new BadSetting("This version of Deckle does not speak the protocol \"" + protocol
                    + "\". Set protocol to openai, and use the server's OpenAI-compatible address.");
        }
        return ChatModel.at(connection()).following(text(Setting.INSTRUCTIONS) + "\n" + documentInstructions);
    }

    public Job.Setup forJobs(String documentInstructions, AnswerStore store) throws BadSetting {
        int parallel = (Integer) get(Setting.PARALLEL).orElse(0);
        String instructions = text(Setting.INSTRUCTIONS) + "\n" + documentInstructions;
        return new Job.Setup(
                model(documentInstructions),
                text(Setting.MODEL) + "\n" + instructions,
                (Integer) required(Setting.CONTEXT_WINDOW) - Tokens.in(instructions.strip()),
                parallel > 0 ? parallel : connection().isLocal() ? 1 : PARALLEL_WHEN_HOSTED,
                store);
    }

    public ToolSettings forTools() {
        return forTools(trackChanges() ? Mode.SUGGEST : Mode.EDIT);
    }

    public ToolSettings forTools(Mode mode) {
        return new ToolSettings(resultBudget(), mode, text(Setting.AUTHOR));
    }

    private Connection connection() {
        return new Connection(text(Setting.URL), text(Setting.MODEL), text(Setting.API_KEY));
    }

    private Object required(Setting setting) {
        return Objects.requireNonNull(values.get(setting), setting.key());
    }

    private Map<Setting, Object> copy() {
        Map<Setting, Object> copy = new EnumMap<>(Setting.class);
        copy.putAll(values);
        return copy;
    }
}
