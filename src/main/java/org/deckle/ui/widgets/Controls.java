package org.deckle.ui.widgets;

import com.sun.star.awt.Key;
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
import com.sun.star.system.SystemShellExecute;
import com.sun.star.system.SystemShellExecuteFlags;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Clipboard;
import org.deckle.text.Elide;
import org.deckle.text.Excerpt;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/** Makes the controls of one panel, in Tab order, and keeps them in the colours of the theme. */
public final class Controls {
    private final XComponentContext context;
    private final XWindow parent;
    private final Control container;
    private final Consumer<Runnable> guard;
    private final KeyTrap keys;
    private final List<Control> focusable = new ArrayList<>();

    private final List<Consumer<Palette>> painters = new ArrayList<>();
    private BiPredicate<KeyTrap.Focus, KeyEvent> onKey = (focus, key) -> false;
    private Runnable onClick = () -> {};
    /** The button on which Space or Enter has just gone down. */
    private @Nullable Control pressedByKey;

    private Palette palette;

    /** @param guard runs what the user does, and reports a failure */
    public Controls(XComponentContext context, XWindow parent, Consumer<Runnable> guard) {
        this.context = context;
        this.parent = parent;
        this.guard = guard;
        this.palette = Palette.of(parent);
        this.container = create("awt.UnoControlContainer", "awt.UnoControlContainerModel", Map.of());
        paint(colours -> container.set("BackgroundColor", colours.surround()));
        XWindowPeer peer = Uno.as(XWindowPeer.class, parent);
        container.control().createPeer(peer.getToolkit(), peer);
        this.keys = new KeyTrap(Uno.as(XExtendedToolkit.class, peer.getToolkit()), this::consume);
        keys.watch(container, KeyTrap.Kind.NONE);
    }

    public Control container() {
        return container;
    }

    public Palette palette() {
        return palette;
    }

    /** Returns whether the theme had changed. */
    public boolean followTheme() {
        Palette now = Palette.of(parent);
        boolean changed = !now.looksLike(palette);
        palette = now;
        painters.forEach(painter -> painter.accept(now));
        return changed;
    }

    /** The height of a button. Every size follows it, and so the font and the screen's scale. */
    public int row() {
        return line() * 7 / 4;
    }

    public int gap() {
        return line() / 3;
    }

    public int line() {
        SimpleFontMetric metric = font().getFontMetric();
        return metric.Ascent + metric.Descent;
    }

    /** The width that a button needs for a label. */
    public int widthOf(String label) {
        return font().getStringWidth(label) + line() * 5 / 4;
    }

    /** As much of a text as fits a width. */
    public String fit(String text, int width) {
        XFont font = font();
        String fitted = text;
        for (int length = Elide.length(text); length > 1 && font.getStringWidth(fitted) > width; ) {
            fitted = Excerpt.opening(text, --length);
        }
        return fitted;
    }

    /** A button whose label, and its explanation under the same key with ".help", are in the strings. */
    public Control button(String key, Runnable action) {
        Control button = button(action);
        button.set("Label", Strings.get(key));
        button.set("HelpText", Strings.get(key + ".help"));
        return button;
    }

    public Control button(Runnable action) {
        Control button = stop(add("Button", Map.of()), KeyTrap.Kind.BUTTON);
        button.as(XButton.class).addActionListener((Click) event -> {
            if (!button.equals(pressedByKey)) {
                onClick.run();
            }
            pressedByKey = null;
            guard.accept(action);
        });
        return button;
    }

    /** A button that shows a sign, and has its label for a name. */
    public Control sign(String sign, String key, Runnable action) {
        Control button = button(key, action);
        button.set("Label", sign);
        button.name(Strings.get(key));
        return button;
    }

    public Control label(boolean quiet) {
        Control label = add("FixedText", Map.of("NoLabel", true, "VerticalAlign", VerticalAlignment.MIDDLE));
        paint(colours -> label.set("TextColor", quiet ? colours.quiet() : colours.label()));
        return label;
    }

    /** Its value goes from 0 to 100. */
    public Control progressBar(String key) {
        Control bar = add("ProgressBar", Map.of());
        bar.name(Strings.get(key));
        bar.show(false);
        return bar;
    }

    /** Opens a web address in the user's browser. */
    public void browse(String address) {
        Uno.run(() -> SystemShellExecute.create(context).execute(address, "", SystemShellExecuteFlags.URIS_ONLY));
    }

    public Control choice(String key, List<String> items, IntConsumer chosen) {
        Control list = stop(
                add(
                        "ListBox",
                        Map.of(
                                "Dropdown", true,
                                "StringItemList", items.toArray(String[]::new),
                                "HelpText", Strings.get(key + ".help"))),
                KeyTrap.Kind.LIST);
        list.name(Strings.get(key));
        list.as(XListBox.class).addItemListener((Choice) event -> guard.accept(() -> chosen.accept(event.Selected)));
        return list;
    }

    public Control input(String key) {
        Control box =
                add("Edit", Map.of("MultiLine", true, "AutoVScroll", true, "HelpText", Strings.get(key + ".help")));
        // GTK's native look draws no frame around a multi-line field.
        Uno.as(XVclWindowPeer.class, box.control().getPeer()).setProperty("NativeWidgetLook", false);
        return stop(framed(box, key), KeyTrap.Kind.INPUT);
    }

    public Control richText(String key) {
        Control box = add(
                "form.control.RichTextControl",
                "form.component.RichTextControl",
                Map.of("RichText", true, "MultiLine", true, "ReadOnly", true, "VScroll", true));
        paint(colours -> box.set("BackgroundColor", colours.background()));
        // A form control otherwise gets a scroll bar unlike the desktop's.
        Uno.as(XVclWindowPeer.class, box.control().getPeer()).setProperty("NativeWidgetLook", true);
        return stop(framed(box, key), KeyTrap.Kind.TEXT);
    }

    /** The handler returns whether it has used the key. */
    public void onKey(BiPredicate<KeyTrap.Focus, KeyEvent> handler) {
        onKey = handler;
    }

    /** Runs before the action of a button that was pressed with the mouse. */
    public void onClick(Runnable action) {
        onClick = action;
    }

    public boolean hasFocus(Control control) {
        return keys.hasFocus(control);
    }

    public void focusBeside(Control control, boolean forward) {
        List<Control> stops = focusable.stream().filter(Control::isShown).toList();
        keys.navigateTo(stops.get(Math.floorMod(stops.indexOf(control) + (forward ? 1 : -1), stops.size())));
    }

    public void guarded(Runnable action) {
        guard.accept(action);
    }

    public Clipboard clipboard() {
        return Clipboard.system(context);
    }

    public Optional<Clipboard> primarySelection() {
        return Clipboard.primary(context);
    }

    public Menu menu() {
        return new Menu(context);
    }

    public void dispose() {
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
        return box;
    }

    private Control stop(Control control, KeyTrap.Kind kind) {
        focusable.add(control);
        keys.watch(control, kind);
        return control;
    }

    /** A key whose handling fails is used up, or it would go on to the document. */
    private boolean consume(KeyTrap.Focus focus, KeyEvent key) {
        if (focus.reachedByKey() && (key.KeyCode == Key.SPACE || key.KeyCode == Key.RETURN)) {
            pressedByKey = focus.control();
        }
        try {
            return onKey.test(focus, key);
        } catch (RuntimeException failure) {
            guard.accept(() -> {
                throw failure;
            });
            return true;
        }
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
