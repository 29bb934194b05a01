package org.deckle.ui.sidebar;

import com.sun.star.awt.WindowEvent;
import com.sun.star.awt.XStyleChangeListener;
import com.sun.star.awt.XStyleSettings;
import com.sun.star.awt.XStyleSettingsSupplier;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindowListener;
import com.sun.star.frame.XController;
import com.sun.star.lang.DisposedException;
import com.sun.star.lang.EventObject;
import com.sun.star.util.XModifiable;
import com.sun.star.util.XModifyListener;
import com.sun.star.view.XSelectionChangeListener;
import com.sun.star.view.XSelectionSupplier;
import org.deckle.office.Listener;
import org.deckle.writer.uno.Uno;

/** Tells a panel what happens around it. The callbacks come with each keystroke, so they must only take note. */
final class PanelListeners
        implements XModifyListener, XSelectionChangeListener, XWindowListener, XStyleChangeListener, Listener {
    private final XModifiable document;
    private final XSelectionSupplier view;
    private final XStyleSettings theme;
    private final Runnable onDocument;
    private final Runnable onResize;
    private final Runnable onTheme;

    PanelListeners(XController controller, XWindow panel, Runnable onDocument, Runnable onResize, Runnable onTheme) {
        this.document = Uno.as(XModifiable.class, controller.getModel());
        this.view = Uno.as(XSelectionSupplier.class, controller);
        this.theme = Uno.as(XStyleSettingsSupplier.class, panel).getStyleSettings();
        this.onDocument = onDocument;
        this.onResize = onResize;
        this.onTheme = onTheme;
        document.addModifyListener(this);
        view.addSelectionChangeListener(this);
        theme.addStyleChangeListener(this);
        panel.addWindowListener(this);
    }

    void release() {
        theme.removeStyleChangeListener(this);
        try {
            view.removeSelectionChangeListener(this);
            document.removeModifyListener(this);
        } catch (DisposedException closed) {
            // A document that has been closed has dropped its listeners.
        }
    }

    @Override
    public void modified(EventObject event) {
        onDocument.run();
    }

    @Override
    public void selectionChanged(EventObject event) {
        onDocument.run();
    }

    @Override
    public void styleSettingsChanged(EventObject event) {
        onTheme.run();
    }

    @Override
    public void windowResized(WindowEvent event) {
        onResize.run();
    }

    @Override
    public void windowShown(EventObject event) {
        onResize.run();
    }

    @Override
    public void windowMoved(WindowEvent event) {}

    @Override
    public void windowHidden(EventObject event) {}
}
