package org.deckle.ui;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import com.sun.star.container.NoSuchElementException;
import com.sun.star.ui.GlobalAcceleratorConfiguration;
import com.sun.star.ui.XAcceleratorConfiguration;
import com.sun.star.ui.theModuleUIConfigurationManagerSupplier;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.chat.Strings;
import org.deckle.writer.Uno;

/** The keys of Deckle's commands. Tools > Customize does not list an extension's commands, so Deckle binds them. */
final class Shortcuts {
    private static final String NAME = "Alt+Shift+";
    private static final short MODIFIERS = KeyModifier.SHIFT | KeyModifier.MOD2;

    private final XAcceleratorConfiguration writer;
    private final XAcceleratorConfiguration everywhere;

    Shortcuts(XComponentContext context) {
        this.writer = Uno.call(() -> Uno.as(
                XAcceleratorConfiguration.class,
                theModuleUIConfigurationManagerSupplier
                        .get(context)
                        .getUIConfigurationManager("com.sun.star.text.TextDocument")
                        .getShortCutManager()));
        this.everywhere = GlobalAcceleratorConfiguration.create(context);
    }

    /** "None", and the keys that are free or Deckle's. */
    List<String> choices() {
        return Stream.concat(
                        Stream.of(Strings.get("shortcuts.none")),
                        keys().filter(key -> bound(key)
                                .filter(url -> !url.startsWith(CommandUrls.PREFIX))
                                .isEmpty()))
                .toList();
    }

    /** One of the choices. */
    String keyOf(String command) {
        return keysOf(command).findFirst().orElse(Strings.get("shortcuts.none"));
    }

    /** Gives a command one of the choices, which any other command then loses. */
    void bind(String command, String choice) {
        Uno.run(() -> {
            for (String old : keysOf(command).toList()) {
                writer.removeKeyEvent(event(old));
            }
            if (choice.startsWith(NAME)) {
                writer.setKeyEvent(event(choice), CommandUrls.PREFIX + command);
            }
            writer.store();
        });
    }

    private Stream<String> keysOf(String command) {
        return keys().filter(key -> bound(key).equals(Optional.of(CommandUrls.PREFIX + command)));
    }

    private Optional<String> bound(String key) {
        return bound(writer, key).or(() -> bound(everywhere, key));
    }

    private static Optional<String> bound(XAcceleratorConfiguration table, String key) {
        try {
            return Optional.of(table.getCommandByKeyEvent(event(key))).filter(url -> !url.isEmpty());
        } catch (NoSuchElementException free) {
            return Optional.empty();
        }
    }

    private static Stream<String> keys() {
        return IntStream.rangeClosed('A', 'Z').mapToObj(letter -> NAME + (char) letter);
    }

    private static KeyEvent event(String key) {
        var event = new KeyEvent();
        event.KeyCode = (short) (Key.A + key.charAt(NAME.length()) - 'A');
        event.Modifiers = MODIFIERS;
        return event;
    }
}
