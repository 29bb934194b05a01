package org.deckle.ui.widgets;

import com.sun.star.awt.PosSize;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.Size;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XLayoutConstrains;
import com.sun.star.awt.XVclWindowPeer;
import com.sun.star.awt.XWindow;
import java.util.HashMap;
import java.util.Map;
import org.deckle.writer.uno.Uno;

/** One control of the panel. It remembers what it was told, since a refresh tells it the same again. */
public final class Control {
    private final XControl control;
    private final XWindow window;
    private final Map<String, Object> properties = new HashMap<>();
    private boolean shown = true;

    Control(XControl control) {
        this.control = control;
        this.window = Uno.as(XWindow.class, control);
    }

    public XControl control() {
        return control;
    }

    public <T> T as(Class<T> type) {
        return Uno.as(type, control);
    }

    public void set(String property, Object value) {
        if (!value.equals(properties.put(property, value))) {
            Uno.set(control.getModel(), property, value);
        }
    }

    /** The name that a screen reader says. */
    public void name(String name) {
        Uno.as(XVclWindowPeer.class, control.getPeer()).setProperty("AccessibleName", name);
    }

    public void show(boolean visible) {
        if (visible != shown) {
            shown = visible;
            window.setVisible(visible);
        }
    }

    public boolean isShown() {
        return shown;
    }

    public void focus() {
        window.setFocus();
    }

    public int preferredWidth() {
        return as(XLayoutConstrains.class).getPreferredSize().Width;
    }

    public int preferredHeight() {
        return as(XLayoutConstrains.class).getPreferredSize().Height;
    }

    /** The height of a label's text, wrapped to a width. */
    public int heightFor(int width) {
        return as(XLayoutConstrains.class).calcAdjustedSize(new Size(width, Short.MAX_VALUE)).Height;
    }

    public Rectangle bounds() {
        return window.getPosSize();
    }

    public void place(int x, int y, int width, int height) {
        window.setPosSize(x, y, Math.max(1, width), Math.max(1, height), PosSize.POSSIZE);
    }
}
