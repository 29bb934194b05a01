package org.deckle.ui;

import java.text.MessageFormat;
import java.util.ResourceBundle;

/** The words that the user sees. */
final class Strings {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("org.deckle.ui.strings");

    private Strings() {}

    static String get(String key, Object... arguments) {
        return MessageFormat.format(BUNDLE.getString(key), arguments);
    }
}
