package org.deckle.ui.widgets;

import com.sun.star.accessibility.XAccessible;
import com.sun.star.awt.XVclWindowPeer;
import java.util.Optional;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/** What a screen reader gets of a window. */
public final class Accessibility {
    private Accessibility() {}

    /** Up to 25.2 a window is accessible itself, and in 26.8 it has a property for that. */
    public static Optional<XAccessible> of(@Nullable Object window) {
        return Uno.maybe(XAccessible.class, window)
                .or(() -> Uno.maybe(XVclWindowPeer.class, window)
                        .flatMap(it -> Uno.maybe(XAccessible.class, it.getProperty("XAccessible"))));
    }
}
