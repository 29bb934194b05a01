package org.deckle.ui.sidebar;

import com.sun.star.accessibility.XAccessible;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XWindow;
import com.sun.star.frame.XFrame;
import com.sun.star.lib.uno.helper.ComponentBase;
import com.sun.star.ui.LayoutSize;
import com.sun.star.ui.UIElementType;
import com.sun.star.ui.XSidebarPanel;
import com.sun.star.ui.XToolPanel;
import com.sun.star.ui.XUIElement;
import com.sun.star.uno.XComponentContext;
import org.deckle.office.Chats;
import org.deckle.ui.widgets.Accessibility;
import org.deckle.writer.uno.Uno;

/** The chat panel as the sidebar wants it handed over. */
public final class PanelElement extends ComponentBase implements XUIElement, XToolPanel, XSidebarPanel {
    private final XFrame frame;
    private final String url;
    private final ChatPanel panel;

    public PanelElement(XComponentContext context, Chats chats, XFrame frame, XWindow parent, String url) {
        this.frame = frame;
        this.url = url;
        this.panel = new ChatPanel(context, chats, frame, parent);
    }

    @Override
    public XFrame getFrame() {
        return frame;
    }

    @Override
    public String getResourceURL() {
        return url;
    }

    @Override
    public short getType() {
        return UIElementType.TOOLPANEL;
    }

    @Override
    public Object getRealInterface() {
        return this;
    }

    @Override
    public XWindow getWindow() {
        return Uno.as(XWindow.class, Uno.as(XControl.class, panel.window()).getPeer());
    }

    @Override
    public XAccessible createAccessible(XAccessible parent) {
        return Accessibility.of(getWindow()).orElseThrow();
    }

    /** With no maximum, the panel fills the deck. */
    @Override
    public LayoutSize getHeightForWidth(int width) {
        return new LayoutSize(panel.leastHeight(), -1, panel.leastHeight());
    }

    @Override
    public int getMinimalWidth() {
        return panel.leastWidth();
    }

    @Override
    protected void postDisposing() {
        panel.dispose();
    }
}
