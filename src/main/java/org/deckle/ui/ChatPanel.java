package org.deckle.ui;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import com.sun.star.awt.PosSize;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.Selection;
import com.sun.star.awt.Size;
import com.sun.star.awt.VisualEffect;
import com.sun.star.awt.WindowEvent;
import com.sun.star.awt.XButton;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XControlContainer;
import com.sun.star.awt.XControlModel;
import com.sun.star.awt.XLayoutConstrains;
import com.sun.star.awt.XTextComponent;
import com.sun.star.awt.XVclWindowPeer;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindowListener;
import com.sun.star.awt.XWindowPeer;
import com.sun.star.frame.XFrame;
import com.sun.star.lang.EventObject;
import com.sun.star.style.VerticalAlignment;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.deckle.ui.Transcript.Entry;
import org.deckle.ui.Transcript.Kind;

/** The controls of the sidebar. They show a {@link Chat}, and are thrown away whenever the deck is hidden. */
final class ChatPanel {
    /** Streamed text is gathered for this long, so that the main thread stays free for typing. */
    private static final int REFRESH_MILLIS = 50;

    private final XComponentContext context;
    private final XFrame frame;
    private final Chat chat;
    private final XControl container;
    private final XControl transcript;
    private final XControl input;
    private final XControl status;
    private final XControl send;
    private final XControl stop;
    private final TranscriptView view;
    private final KeyTrap keys;
    private final Executor soon;
    private final AtomicBoolean refreshQueued = new AtomicBoolean();
    private final Runnable watcher = this::queueRefresh;
    private volatile boolean disposed;

    ChatPanel(XComponentContext context, XFrame frame, XWindow parent, Chat chat) {
        this.context = context;
        this.frame = frame;
        this.chat = chat;
        var main = new MainThread(context);
        soon = CompletableFuture.delayedExecutor(REFRESH_MILLIS, TimeUnit.MILLISECONDS, refresh -> {
            // The office may be shutting down once its panels are gone.
            if (!disposed) {
                main.execute(refresh);
            }
        });
        XWindowPeer parentPeer = Uno.as(XWindowPeer.class, parent);
        Palette palette = Palette.of(parent);
        container = control(
                "awt.UnoControlContainer",
                "awt.UnoControlContainerModel",
                Map.of("BackgroundColor", palette.surround()));
        container.createPeer(parentPeer.getToolkit(), parentPeer);
        transcript = add(
                "form.control.RichTextControl",
                "form.component.RichTextControl",
                Map.of(
                        "RichText",
                        true,
                        "MultiLine",
                        true,
                        "ReadOnly",
                        true,
                        "VScroll",
                        true,
                        "BackgroundColor",
                        palette.background()));
        input = add("Edit", Map.of("MultiLine", true, "AutoVScroll", true, "HelpText", Strings.get("panel.input")));
        stop = button("panel.stop", this::stop);
        send = button("panel.send", this::send);
        Uno.as(XWindow.class, stop).setVisible(false);
        status = add("FixedText", Map.of("NoLabel", true, "MultiLine", true, "TextColor", palette.quiet()));
        Uno.set(status.getModel(), "VerticalAlign", VerticalAlignment.MIDDLE);
        for (XControl box : List.of(transcript, input)) {
            // GTK's native look draws no frame around a multi-line field.
            Uno.as(XVclWindowPeer.class, box.getPeer()).setProperty("NativeWidgetLook", false);
            Uno.set(box.getModel(), "Border", VisualEffect.FLAT);
            Uno.set(box.getModel(), "BorderColor", palette.frame());
        }
        view = new TranscriptView(transcript, palette);
        keys = new KeyTrap(input, this::sendOnEnter);
        window().addWindowListener(new Resizing());
        chat.watch(watcher);
        queueRefresh();
    }

    XWindow window() {
        return Uno.as(XWindow.class, container);
    }

    void dispose() {
        disposed = true;
        chat.unwatch(watcher);
        chat.keepDraft(typed().getText());
        keys.release();
        view.dispose();
        container.dispose();
    }

    private boolean sendOnEnter(KeyEvent key) {
        boolean sends = key.KeyCode == Key.RETURN && (key.Modifiers & KeyModifier.SHIFT) == 0;
        if (sends) {
            send();
        }
        return sends;
    }

    private void send() {
        if (chat.send(typed().getText())) {
            typed().setText("");
        }
        focusInput();
    }

    private void stop() {
        chat.stop();
        focusInput();
    }

    private void focusInput() {
        Uno.as(XWindow.class, input).setFocus();
    }

    private void queueRefresh() {
        if (refreshQueued.compareAndSet(false, true)) {
            soon.execute(this::refresh);
        }
    }

    private void refresh() {
        refreshQueued.set(false);
        if (disposed) {
            return;
        }
        boolean busy = chat.isBusy();
        List<Entry> entries = chat.entries();
        view.show(entries.isEmpty() ? List.of(new Entry(Kind.ACTIVITY, Strings.get("panel.welcome"))) : entries);
        Uno.set(status.getModel(), "Label", chat.status());
        Uno.as(XWindow.class, stop).setVisible(busy);
        if (typed().getText().isEmpty()) {
            String draft = chat.takeDraft();
            if (!draft.isEmpty()) {
                typed().setText(draft);
                typed().setSelection(new Selection(draft.length(), draft.length()));
            }
        }
        if (frame.isActive() && chat.takeFocus()) {
            focusInput();
        }
    }

    /** Every size follows that of a button, and so the font and the screen's scale. */
    private void layOut() {
        Rectangle whole = window().getPosSize();
        Size sendSize = Uno.as(XLayoutConstrains.class, send).getPreferredSize();
        Size stopSize = Uno.as(XLayoutConstrains.class, stop).getPreferredSize();
        int row = sendSize.Height;
        int gap = row / 5;
        int width = whole.Width - 2 * gap;
        int buttonWidth = Math.max(Math.max(sendSize.Width, stopSize.Width), 2 * row);
        int buttonsTop = whole.Height - gap - row;
        int inputHeight = 5 * row / 2;
        int inputTop = buttonsTop - gap - inputHeight;
        int sendLeft = whole.Width - gap - buttonWidth;
        int stopLeft = sendLeft - gap - buttonWidth;
        place(transcript, gap, gap, width, inputTop - 2 * gap);
        place(input, gap, inputTop, width, inputHeight);
        place(status, gap, buttonsTop, stopLeft - 2 * gap, row);
        place(stop, stopLeft, buttonsTop, buttonWidth, row);
        place(send, sendLeft, buttonsTop, buttonWidth, row);
        view.redrawNextTime();
        queueRefresh();
    }

    private static void place(XControl control, int x, int y, int width, int height) {
        Uno.as(XWindow.class, control).setPosSize(x, y, Math.max(1, width), Math.max(1, height), PosSize.POSSIZE);
    }

    private XTextComponent typed() {
        return Uno.as(XTextComponent.class, input);
    }

    private XControl button(String label, Runnable action) {
        XControl button = add("Button", Map.of("Label", Strings.get(label), "FocusOnClick", false));
        Uno.as(XButton.class, button).addActionListener((Click) event -> action.run());
        return button;
    }

    private XControl add(String kind, Map<String, Object> properties) {
        return add("awt.UnoControl" + kind, "awt.UnoControl" + kind + "Model", properties);
    }

    private XControl add(String service, String modelService, Map<String, Object> properties) {
        XControl control = control(service, modelService, properties);
        Uno.as(XControlContainer.class, container).addControl(service, control);
        return control;
    }

    private XControl control(String service, String modelService, Map<String, Object> properties) {
        XControlModel model = Uno.create(context, "com.sun.star." + modelService, XControlModel.class);
        properties.forEach((name, value) -> Uno.set(model, name, value));
        XControl control = Uno.create(context, "com.sun.star." + service, XControl.class);
        control.setModel(model);
        return control;
    }

    private final class Resizing implements XWindowListener, Uno.Listener {
        @Override
        public void windowResized(WindowEvent event) {
            layOut();
        }

        @Override
        public void windowMoved(WindowEvent event) {}

        @Override
        public void windowShown(EventObject event) {
            queueRefresh();
        }

        @Override
        public void windowHidden(EventObject event) {}
    }
}
