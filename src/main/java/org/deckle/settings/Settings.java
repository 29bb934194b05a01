package org.deckle.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Preset;
import org.deckle.llm.http.Protocol;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;

/** Checked values for some or all of the settings. */
public final class Settings {
    public static final Settings NONE = new Settings(Map.of());

    public static final Settings NO_CONNECTION = of(Protocol.OPENAI, "", "");

    /** Tokens of a small window that go to the prompt, the outline and the answer. */
    private static final int TAKEN = 3000;

    private static final int LEAST_BUDGET = 1000;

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

    public static Settings of(Preset preset) {
        return of(preset.protocol(), preset.url(), preset.keyVariable());
    }

    public static Settings of(Connection connection) {
        return of(connection.protocol(), connection.url(), "").withModel(connection.model());
    }

    private static Settings of(Protocol protocol, String url, String keyVariable) {
        return new Settings(Map.of(
                Setting.PROTOCOL,
                protocol.key(),
                Setting.URL,
                url,
                Setting.MODEL,
                "",
                Setting.CONTEXT_WINDOW,
                0,
                Setting.KEY_VARIABLE,
                keyVariable,
                Setting.CERTIFICATE,
                ""));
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
        return put(setting, setting.parse(typed));
    }

    public Settings withModel(String name) {
        return put(Setting.MODEL, name);
    }

    Settings withWindow(int tokens) {
        return put(Setting.CONTEXT_WINDOW, tokens);
    }

    public Settings withResultBudget(int budget) {
        return put(Setting.RESULT_BUDGET, budget);
    }

    public Settings without(Setting setting) {
        Map<Setting, Object> fewer = copy();
        fewer.remove(setting);
        return new Settings(fewer);
    }

    public Settings ofConnection() {
        Map<Setting, Object> own = copy();
        own.keySet().retainAll(Setting.OF_CONNECTION);
        return new Settings(own);
    }

    public JsonNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        copy().forEach((setting, value) -> json.put(setting.key(), value.toString()));
        return json;
    }

    /** Lays other values over these. A key and a certificate belong to their address, so a new address does not inherit them. */
    public Settings overriddenBy(Settings others) {
        Map<Setting, Object> merged = copy();
        Optional<Object> address = get(Setting.URL);
        if (address.isPresent()
                && !others.get(Setting.URL).orElse(address.get()).equals(address.get())) {
            Stream.of(Setting.API_KEY, Setting.KEY_VARIABLE, Setting.CERTIFICATE)
                    .forEach(setting -> merged.put(setting, ""));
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

    public boolean isOn(Setting setting) {
        return Boolean.parseBoolean(text(setting));
    }

    /** In tokens; 0 if the server is to be asked. */
    public int window() {
        return (Integer) get(Setting.CONTEXT_WINDOW).orElse(0);
    }

    int parallel() {
        return (Integer) get(Setting.PARALLEL).orElse(0);
    }

    Thinking thinking() {
        return get(Setting.THINKING)
                .map(key -> Thinking.valueOf(key.toString().toUpperCase(Locale.ROOT)))
                .orElse(Thinking.CHAT);
    }

    int retries() {
        return (Integer) get(Setting.RETRIES).orElse(0);
    }

    Set<String> approvedHosts() {
        return Set.copyOf(List.of(text(Setting.APPROVED_HOSTS).split(" ", -1)));
    }

    /** Unless it is set, one code point for each token of the window, which is about a quarter of it in English. */
    public int resultBudget() {
        int window = window() > 0 ? window() : ContextWindow.USUAL;
        return (Integer) get(Setting.RESULT_BUDGET)
                .orElse(Math.min(window, Math.max(LEAST_BUDGET, 2 * (window - TAKEN))));
    }

    public ToolSettings forTools() {
        return forTools(trackChanges() ? Mode.SUGGEST : Mode.EDIT);
    }

    public ToolSettings forTools(Mode mode) {
        return new ToolSettings(resultBudget(), mode, text(Setting.AUTHOR));
    }

    public Connection connection() {
        Protocol protocol = get(Setting.PROTOCOL)
                .map(key -> Protocol.withKey(key.toString()))
                .orElse(Protocol.OPENAI);
        return new Connection(protocol, text(Setting.URL), text(Setting.MODEL), text(Setting.API_KEY));
    }

    private Settings put(Setting setting, Object value) {
        Map<Setting, Object> changed = copy();
        changed.put(setting, value);
        return new Settings(changed);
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
