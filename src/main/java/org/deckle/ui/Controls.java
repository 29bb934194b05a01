package org.deckle.ui;

import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.SimpleFontMetric;
import com.sun.star.awt.VisualEffect;
import com.sun.star.awt.XButton;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XControlContainer;
import com.sun.star.awt.XControlModel;
import com.sun.star.awt.XDevice;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XFont;
import com.sun.star.awt.XListBox;
import com.sun.star.awt.XVclWindowPeer;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindowPeer;
import com.sun.star.style.VerticalAlignment;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.deckle.chat.Strings;
import org.deckle.text.Elide;
import org.deckle.text.Excerpt;
import org.deckle.writer.Uno;

/** Makes the controls of one panel, in Tab order, and keeps them in the colours of the theme. */
final class Controls {
    private final XComponentContext context;
    private final XWindow parent;
    private final Control container;
    private final Consumer<Runnable> guard;
    private final KeyTrap keys;
    private final List<Control> focusable = new ArrayList<>();
    private final Map<Control, Predicate<KeyEvent>> keyHandlers = new HashMap<>();
    private final List<Consumer<Palette>> painters = new ArrayList<>();
    private Predicate<KeyEvent> anywhere = key -> false;
    private Palette palette;

    /** @param guard runs what the user does, and reports a failure */
    Controls(XComponentContext context, XWindow parent, Consumer<Runnable> guard) {
        this.context = context;
        this.parent = parent;
        this.guard = guard;
        this.palette = Palette.of(parent);
        this.container = create("awt.UnoControlContainer", "awt.UnoControlContainerModel", Map.of());
        paint(colours -> container.set("BackgroundColor", colours.surround()));
        XWindowPeer peer = Uno.as(XWindowPeer.class, parent);
        container.control().createPeer(peer.getToolkit(), peer);
        this.keys = new KeyTrap(Uno.as(XExtendedToolkit.class, peer.getToolkit()), this::consume);
    }

    Control container() {
        return container;
    }

    Palette palette() {
        return palette;
    }

    /** Returns whether the theme had changed. */
    boolean followTheme() {
        Palette now = Palette.of(parent);
        boolean changed = !now.looksLike(palette);
        palette = now;
        painters.forEach(painter -> painter.accept(now));
        return changed;
    }

    /** The height of a button. Every size follows it, and so the font and the screen's scale. */
    int row() {
        return line() * 7 / 4;
    }

    int gap() {
        return line() / 3;
    }

    int line() {
        SimpleFontMetric metric = font().getFontMetric();
        return metric.Ascent + metric.Descent;
    }

    /** The width that a button needs for a label. */
    int widthOf(String label) {
        return font().getStringWidth(label) + line() * 5 / 4;
    }

    /** As much of a text as fits a width. */
    String fit(String text, int width) {
        XFont font = font();
        String fitted = text;
        for (int length = Elide.length(text); length > 1 && font.getStringWidth(fitted) > width; ) {
            fitted = Excerpt.opening(text, --length);
        }
        return fitted;
    }

    /** A button whose label, and its explanation under the same key with ".help", are in the strings. */
    Control button(String key, Runnable action) {
        Control button = button(action);
        button.set("Label", Strings.get(key));
        button.set("HelpText", Strings.get(key + ".help"));
        return button;
    }

    Control button(Runnable action) {
        Control button = stop(add("Button", Map.of()));
        button.as(XButton.class).addActionListener((Click) event -> guard.accept(action));
        return button;
    }

    /** A button that shows a sign, and has its label for a name. */
    Control sign(String sign, String key, Runnable action) {
        Control button = button(key, action);
        button.set("Label", sign);
        button.name(Strings.get(key));
        return button;
    }

    Control label(boolean quiet) {
        Control label = add("FixedText", Map.of("NoLabel", true, "VerticalAlign", VerticalAlignment.MIDDLE));
        paint(colours -> label.set("TextColor", quiet ? colours.quiet() : colours.label()));
        return label;
    }

    Control choice(String key, List<String> items, IntConsumer chosen) {
        Control list = stop(add(
                "ListBox",
                Map.of(
                        "Dropdown", true,
                        "StringItemList", items.toArray(String[]::new),
                        "HelpText", Strings.get(key + ".help"))));
        list.name(Strings.get(key));
        list.as(XListBox.class).addItemListener((Choice) event -> guard.accept(() -> chosen.accept(event.Selected)));
        return list;
    }

    Control input(String key) {
        Control box =
                add("Edit", Map.of("MultiLine", true, "AutoVScroll", true, "HelpText", Strings.get(key + ".help")));
        // GTK's native look draws no frame around a multi-line field.
        Uno.as(XVclWindowPeer.class, box.control().getPeer()).setProperty("NativeWidgetLook", false);
        return framed(box, key);
    }

    Control richText(String key) {
        Control box = add(
                "form.control.RichTextControl",
                "form.component.RichTextControl",
                Map.of("RichText", true, "MultiLine", true, "ReadOnly", true, "VScroll", true));
        paint(colours -> box.set("BackgroundColor", colours.background()));
        // A form control otherwise gets a scroll bar unlike the desktop's.
        Uno.as(XVclWindowPeer.class, box.control().getPeer()).setProperty("NativeWidgetLook", true);
        return framed(box, key);
    }

    /** The handler returns whether it has used the key. */
    void onKey(Control control, Predicate<KeyEvent> handler) {
        keyHandlers.put(control, handler);
    }

    void onAnyKey(Predicate<KeyEvent> handler) {
        anywhere = handler;
    }

    boolean hasFocus(Control control) {
        return keys.hasFocus(control);
    }

    void focusBeside(Control control, boolean forward) {
        List<Control> stops = focusable.stream().filter(Control::isShown).toList();
        stops.get(Math.floorMod(stops.indexOf(control) + (forward ? 1 : -1), stops.size()))
                .focus();
    }

    void guarded(Runnable action) {
        guard.accept(action);
    }

    Menu menu() {
        return new Menu(context);
    }

    void dispose() {
        keys.release();
        container.control().dispose();
    }

    private XFont font() {
        return Uno.as(XDevice.class, container.control().getPeer()).getFont(palette.fontInPixels(container));
    }

    private Control framed(Control box, String key) {
        box.set("Border", VisualEffect.FLAT);
        paint(colours -> box.set("BorderColor", colours.frame()));
        box.name(Strings.get(key));
        return stop(box);
    }

    private Control stop(Control control) {
        focusable.add(control);
        keys.watch(control);
        return control;
    }

    private boolean consume(Control focused, KeyEvent key) {
        return anywhere.test(key)
                || keyHandlers.getOrDefault(focused, any -> false).test(key);
    }

    private void paint(Consumer<Palette> painter) {
        painters.add(painter);
        painter.accept(palette);
    }

    private Control add(String kind, Map<String, Object> properties) {
        return add("awt.UnoControl" + kind, "awt.UnoControl" + kind + "Model", properties);
    }

    private Control add(String service, String modelService, Map<String, Object> properties) {
        Control control = create(service, modelService, properties);
        container.as(XControlContainer.class).addControl(service, control.control());
        return control;
    }

    private Control create(String service, String modelService, Map<String, Object> properties) {
        XControlModel model = Uno.service(context, "com.sun.star." + modelService, XControlModel.class);
        properties.forEach((name, value) -> Uno.set(model, name, value));
        XControl control = Uno.service(context, "com.sun.star." + service, XControl.class);
        control.setModel(model);
        return new Control(control);
    }
}
