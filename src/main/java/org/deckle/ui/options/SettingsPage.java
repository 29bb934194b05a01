package org.deckle.ui.options;

import java.util.Optional;
import org.deckle.ui.widgets.Form;

/** Some settings on a form, which is a dialog or a page under Tools > Options. */
interface SettingsPage {
    Form.Field first();

    /** Stores nothing if it objects. */
    Optional<Form.Objection> save();
}
