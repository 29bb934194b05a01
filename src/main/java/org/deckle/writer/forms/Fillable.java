package org.deckle.writer.forms;

import java.util.Map;
import org.deckle.document.format.FormField;

/** A form field in Writer. It must not be held while anything is undone. */
public sealed interface Fillable permits WordField, ContentControl, InputField, DrawnControl {
    /** The key of the words that it shows, if Writer has them as text and so undoes a change to them. */
    String TEXT = "text";

    /** The key of the character style of a control's words, which cannot be read back while the control is held. */
    String STYLE = "style";

    /** Writer's object for it. */
    Object holder();

    FormField describe();

    /** What is to be set for it to hold a value. The journal stores these keys. */
    Map<String, String> settingsFor(String value);

    /** A file can open with another kind of field in its place, which has other keys. */
    default boolean holds(Map<String, String> settings) {
        return settings.entrySet().stream()
                .allMatch(it -> it.getKey().equals(STYLE)
                        || (settingsFor("").containsKey(it.getKey())
                                && get(it.getKey()).strip().equals(it.getValue().strip())));
    }

    /** What is to be set once words have been typed over its prompt. Empty if it shows none. */
    default Map<String, String> withoutPrompt() {
        return Map.of();
    }

    String get(String key);

    void set(String key, String value);

    /** Whether all of a change to it can be a tracked change of text. */
    default boolean isTrackable() {
        return false;
    }
}
