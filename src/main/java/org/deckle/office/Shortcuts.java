package org.deckle.office;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.ui.XAcceleratorConfiguration;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.chat.transcript.Strings;
import org.deckle.writer.uno.Uno;

/** The keys of Deckle's commands. Tools > Customize does not list an extension's commands, so Deckle binds them. */
public final class Shortcuts {
    private final Desktop desktop = Desktop.current();
    private final KeyBindings bindings;

    public Shortcuts(XComponentContext context) {
        this.bindings = new KeyBindings(context);
    }

    /** "None", and the keys that are free or Deckle's. */
    public List<String> choices() {
        return Stream.concat(
                        Stream.of(Strings.get("shortcuts.none")),
                        keys().filter(key -> bound(key)
                                .filter(url -> !url.startsWith(CommandUrls.PREFIX))
                                .isEmpty()))
                .toList();
    }

    /** One of the choices. */
    public String keyOf(String command) {
        return keysOf(command).findFirst().orElse(Strings.get("shortcuts.none"));
    }

    /** Gives a command one of the choices, which any other command then loses. */
    public void bind(String command, String choice) {
        XAcceleratorConfiguration writer = bindings.writer();
        Uno.run(() -> {
            for (String old : keysOf(command).toList()) {
                writer.removeKeyEvent(event(old));
            }
            if (keys().anyMatch(choice::equals)) {
                writer.setKeyEvent(event(choice), CommandUrls.PREFIX + command);
            }
            writer.store();
        });
    }

    private Stream<String> keysOf(String command) {
        return keys().filter(key -> bound(key).equals(Optional.of(CommandUrls.PREFIX + command)));
    }

    private Optional<String> bound(String key) {
        return bindings.commandOf(event(key));
    }

    private Stream<String> keys() {
        return desktop.letters().mapToObj(letter -> desktop.modifiersName() + (char) letter);
    }

    private KeyEvent event(String key) {
        var event = new KeyEvent();
        event.KeyCode = (short) (Key.A + key.charAt(key.length() - 1) - 'A');
        event.Modifiers = desktop.modifiers();
        return event;
    }
}
