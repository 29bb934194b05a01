package org.deckle.testing;
import org.deckle.ui.widgets.Accessibility;
import com.sun.star.accessibility.XAccessibleComponent;
import com.sun.star.awt.XWindow2;
import org.deckle.writer.uno.Uno;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.Optional;
import com.sun.star.accessibility.XAccessible;
import com.sun.star.awt.XExtendedToolkit;
import java.util.List;

import com.sun.star.lang.EventObject;
import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.XFocusListener;
/** Finds the window behind an accessible. Up to 25.2 they are one object; in 26.8 only a focus event gives the window. */
final class Peers implements XFocusListener {
    private final List<Object> focused = new CopyOnWriteArrayList<>();

    Peers(XExtendedToolkit toolkit) {
        if (toolkit.getTopWindowCount() == 0 || Uno.maybe(XAccessible.class, toolkit.getTopWindow(0)).isEmpty()) {
            toolkit.addFocusListener(this);
        }
    }

    Object of(XAccessible part) {
        if (Uno.maybe(XWindow2.class, part).isPresent()) {
            return part;
        }
        return known(part).orElseGet(() -> {
            Object before = focused.get(0);
            Uno.as(XAccessibleComponent.class, part.getAccessibleContext()).grabFocus();
            Object peer = User.eventually().until(() -> known(part), Optional::isPresent).orElseThrow();
            Uno.as(XWindow2.class, before).setFocus();
            return peer;
        });
    }

    private Optional<Object> known(XAccessible part) {
        return focused.stream()
                .filter(peer -> Accessibility.of(peer).filter(it -> Uno.same(it, part)).isPresent())
                .findFirst();
    }

    @Override
    public void focusGained(FocusEvent event) {
        focused.remove(event.Source);
        focused.add(0, event.Source);
    }

    @Override
    public void focusLost(FocusEvent event) {}

    @Override
    public void disposing(EventObject event) {}
}
