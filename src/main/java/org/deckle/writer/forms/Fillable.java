package org.deckle.writer.forms;
import java.util.Map;
import org.deckle.document.format.FormField;

/** A form field in Writer. It must not be held while anything is undone. */
public sealed interface Fillable permits WordField, ContentControl, InputField, DrawnControl {
    /** The key of the words that it shows, if Writer has them as text and so undoes a change to them. */
    String TEXT = "text";

    /** Writer's object for it. */
    Object holder();

    FormField describe();

    /** What is to be set for it to hold a value. The journal stores these keys. */
    Map<String, String> settingsFor(String value);

    default boolean has(String key) {
        return settingsFor("").containsKey(key);
    }

    String get(String key);

    void set(String key, String value);

    /** Whether all of a change to it can be a tracked change of text. */
    default boolean isTrackable() {
        return false;
    }
}
