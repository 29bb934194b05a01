package org.deckle.ui;

import java.util.Optional;

/** Some settings on a form, which is a dialog or a page under Tools > Options. */
interface SettingsPage {
    Form.Field first();

    /** Stores nothing if it objects. */
    Optional<Form.Objection> save();
}
