package org.deckle.office;

import com.sun.star.uno.XComponentContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.deckle.text.Folding;

/** What the user chose for commands before, and the prompts that they have saved. */
public final class Recent {
    private static final int MOST_LANGUAGES = 10;
    private static final String LANGUAGES = "Recent/languages";
    private static final String MEMORIES = "Recent/memories";
    private static final String PROMPTS = "Commands/prompts";

    private final Configuration configuration;

    public Recent(XComponentContext context) {
        this.configuration = new Configuration(context);
    }

    /** Each language with its glossary, which may be empty, latest first. */
    public Map<String, String> languages() {
        return configuration.pairs(LANGUAGES);
    }

    /** The translation memory that was last used for a language, or empty. */
    public String memory(String language) {
        return configuration.pairs(MEMORIES).getOrDefault(Folding.name(language), "");
    }

    public void usedMemory(String language, String memory) {
        Map<String, String> memories = configuration.pairs(MEMORIES);
        memories.put(Folding.name(language), memory);
        memories.values().removeIf(String::isEmpty);
        configuration.savePairs(MEMORIES, memories);
    }

    public void translated(String language, String glossary) {
        Map<String, String> languages = new LinkedHashMap<>(Map.of(language, glossary));
        languages().entrySet().stream()
                .filter(it -> !it.getKey().equalsIgnoreCase(language))
                .limit(MOST_LANGUAGES - 1)
                .forEach(it -> languages.put(it.getKey(), it.getValue()));
        configuration.savePairs(LANGUAGES, languages);
    }

    public String instruction() {
        return configuration.recent("instruction");
    }

    public void rewrote(String instruction) {
        configuration.remember("instruction", instruction);
    }

    /** What follows the "?" in the URL of the last command, or empty. */
    public String command() {
        return configuration.recent("command");
    }

    public void ran(String command) {
        configuration.remember("command", command);
    }

    /** Instructions by name, in alphabetical order. */
    public NavigableMap<String, String> prompts() {
        NavigableMap<String, String> prompts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        prompts.putAll(configuration.pairs(PROMPTS));
        return prompts;
    }

    public void changePrompts(Consumer<Map<String, String>> change) {
        Map<String, String> prompts = prompts();
        change.accept(prompts);
        configuration.savePairs(PROMPTS, prompts);
    }
}
