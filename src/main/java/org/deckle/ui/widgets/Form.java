package org.deckle.ui.widgets;

import com.sun.star.awt.PosSize;
import com.sun.star.awt.PushButtonType;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.Selection;
import com.sun.star.awt.XButton;
import com.sun.star.awt.XCheckBox;
import com.sun.star.awt.XComboBox;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XControlContainer;
import com.sun.star.awt.XControlModel;
import com.sun.star.awt.XDialog;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XListBox;
import com.sun.star.awt.XRadioButton;
import com.sun.star.awt.XTextComponent;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindowPeer;
import com.sun.star.container.XNameContainer;
import com.sun.star.frame.XFrame;
import com.sun.star.lang.XMultiServiceFactory;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.FaultBox;
import org.deckle.writer.uno.Uno;

/** Labelled rows, as a modal dialog or a page. Sizes are in dialog units, which follow the interface font. */
public final class Form {
    /** Why the dialog stays open, and the field to mend. */
    public record Objection(Field field, String message) {}

    public record Field(XControl control) {
        public String text() {
            return Uno.text(control.getModel(), "Text");
        }

        public boolean checked() {
            return Uno.text(control.getModel(), "State").equals("1");
        }

        /** The item that a list shows. */
        public String chosen() {
            return Uno.as(XListBox.class, control).getSelectedItem();
        }

        public void choose(String item) {
            Uno.as(XListBox.class, control).selectItem(item, true);
        }

        public void set(String property, Object value) {
            Uno.set(control.getModel(), property, value);
        }

        /** For a field to type in, a list or an option. */
        public void onChange(Runnable action) {
            XTextComponent typed = UnoRuntime.queryInterface(XTextComponent.class, control);
            XListBox list = UnoRuntime.queryInterface(XListBox.class, control);
            Choice listener = event -> action.run();
            if (typed != null) {
                typed.addTextListener((Typing) event -> action.run());
            } else if (list != null) {
                list.addItemListener(listener);
            } else {
                Uno.as(XRadioButton.class, control).addItemListener(listener);
            }
        }

        /** Runs when the keyboard leaves it. */
        public void onLeave(Runnable action) {
            Uno.as(XWindow.class, control).addFocusListener((FocusLoss) event -> action.run());
        }

        public void focus() {
            Uno.as(XWindow.class, control).setFocus();
            XTextComponent typed = UnoRuntime.queryInterface(XTextComponent.class, control);
            if (typed != null) {
                // A line is there to be replaced, and a longer text to be added to.
                boolean longer = UnoRuntime.queryInterface(XComboBox.class, control) == null
                        && Boolean.parseBoolean(Uno.text(control.getModel(), "MultiLine"));
                typed.setSelection(new Selection(longer ? text().length() : 0, text().length()));
            }
        }
    }

    private static final int MARGIN = 8;
    private static final int WIDTH = 300;
    private static final int INNER = WIDTH - 2 * MARGIN;
    private static final int LINE = 9;
    private static final int FIELD = 14;
    private static final int BUTTON = 54;
    private static final short LISTED = 12;

    private final XControl dialog;
    private final XControlModel model;
    private final int fieldLeft;
    private final Map<String, Supplier<Optional<Objection>>> otherButtons = new LinkedHashMap<>();
    private final Map<String, Runnable> sideButtons = new LinkedHashMap<>();
    private Optional<DropDownMenus> menus = Optional.empty();
    private Consumer<XControl> gathering = control -> {};
    private int top = MARGIN;
    private short controls;

    public Form(XComponentContext context, String title, int labelWidth) {
        this(dialog(context, title), labelWidth);
        if (DropDownMenus.areNeeded(context)) {
            menus = Optional.of(new DropDownMenus(context));
        }
    }

    /** On a window that another shows. */
    public Form(XControl window, int labelWidth) {
        fieldLeft = MARGIN + labelWidth;
        dialog = window;
        model = window.getModel();
    }

    private static XControl dialog(XComponentContext context, String title) {
        XControlModel model = Uno.service(context, "com.sun.star.awt.UnoControlDialogModel", XControlModel.class);
        Uno.set(model, "Title", title);
        XControl dialog = Uno.service(context, "com.sun.star.awt.UnoControlDialog", XControl.class);
        dialog.setModel(model);
        return dialog;
    }

    /** A row of buttons, by their labels, that leave the form open. */
    public void buttons(List<Map.Entry<String, Runnable>> buttons) {
        int width = (WIDTH - MARGIN - fieldLeft - 4) / 2;
        int left = fieldLeft;
        for (Map.Entry<String, Runnable> button : buttons) {
            onClick(add("Button", left, top, width, FIELD + 2, Map.of("Label", button.getKey())), button.getValue());
            left += width + 4;
        }
        top += FIELD + 6;
    }

    /** A button at the bottom left that leaves the dialog open. */
    public void sideButton(String label, Runnable action) {
        sideButtons.put(label, action);
    }

    /** Room for a result that can be selected and copied. */
    public Field report(int lines) {
        Field report = new Field(add(
                "Edit",
                MARGIN,
                top,
                INNER,
                lines * LINE,
                Map.of("MultiLine", true, "ReadOnly", true, "AutoVScroll", true)));
        top += lines * LINE + 4;
        return report;
    }

    public void onClose(Runnable action) {
        dialog.addEventListener(event -> action.run());
    }

    public Field field(String label, String value) {
        label(label);
        return new Field(row("Edit", FIELD, Map.of("Text", value)));
    }

    public Field fieldWithButton(String label, String value, String button, Consumer<Field> action) {
        label(label);
        var field = new Field(
                add("Edit", fieldLeft, top, WIDTH - MARGIN - fieldLeft - BUTTON - 4, FIELD, Map.of("Text", value)));
        onClick(
                add("Button", WIDTH - MARGIN - BUTTON, top, BUTTON, FIELD, Map.of("Label", button)),
                () -> action.accept(field));
        top += FIELD + 4;
        return field;
    }

    /** Rows that show only while a box above them is ticked. */
    public void folded(String label, Runnable rows) {
        Field box = checkBox(label, false);
        List<XControl> within = new ArrayList<>();
        gathering = within::add;
        rows.run();
        gathering = control -> {};
        Runnable show = () -> within.forEach(control -> Uno.set(control.getModel(), "EnableVisible", box.checked()));
        Uno.as(XCheckBox.class, box.control()).addItemListener((Choice) event -> show.run());
        show.run();
    }

    /** A field that takes any text, and offers some. */
    public Field combo(String label, String value, List<String> offers) {
        Field field = dropDown(label, "ComboBox", FIELD, offers);
        field.set("Autocomplete", false);
        field.set("Text", value);
        return field;
    }

    public Field choice(String label, List<String> items, String chosen) {
        Field field = dropDown(label, "ListBox", WIDTH - MARGIN - fieldLeft, items);
        field.set("SelectedItems", new short[] {(short) Math.max(0, items.indexOf(chosen))});
        return field;
    }

    /** Buttons of which one is on. */
    public List<Field> options(String label, List<String> labels, int chosen) {
        add("FixedText", MARGIN, top + 1, fieldLeft - MARGIN - 2, LINE, Map.of("Label", label, "NoLabel", true));
        List<Field> options = new ArrayList<>();
        for (String option : labels) {
            options.add(new Field(row("RadioButton", LINE + 2, Map.of("Label", option, "State", (short)
                    (options.size() == chosen ? 1 : 0)))));
            top -= 3;
        }
        top += 5;
        return options;
    }

    /** A button at the bottom left, which closes the dialog unless the action objects. */
    public void otherButton(String label, Supplier<Optional<Objection>> action) {
        otherButtons.put(label, action);
    }

    /** A field of several lines, below its label in a form that has no column for those. */
    public Field area(String label, String value, int lines) {
        if (fieldLeft > MARGIN) {
            label(label);
        } else {
            add("FixedText", MARGIN, top, INNER, LINE, Map.of("Label", label));
            top += LINE + 2;
        }
        return new Field(row("Edit", lines * LINE, Map.of("Text", value, "MultiLine", true, "VScroll", true)));
    }

    public Field secret(String label, String value) {
        Field field = field(label, value);
        Uno.set(field.control().getModel(), "EchoChar", (short) '•');
        return field;
    }

    public Field checkBox(String label, boolean checked) {
        return new Field(row("CheckBox", LINE + 2, Map.of("Label", label, "State", (short) (checked ? 1 : 0))));
    }

    public Field hint(String text, int lines) {
        top -= 2;
        return new Field(row("FixedText", lines * LINE, Map.of("Label", text, "MultiLine", true, "NoLabel", true)));
    }

    /** Shows the dialog until the user cancels it, or confirms it and {@code confirm} has no objection. */
    public void show(XFrame frame, String confirmLabel, Field first, Supplier<Optional<Objection>> confirm) {
        XControl message = add("FixedText", MARGIN, top, INNER, 3 * LINE, Map.of("MultiLine", true, "NoLabel", true));
        top += 3 * LINE;
        closeOnClick(
                button(WIDTH - MARGIN - 2 * BUTTON - 4, Map.of("Label", confirmLabel, "DefaultButton", true)),
                confirm,
                message);
        closingButton("dialog.cancel");
        int left = MARGIN;
        for (Map.Entry<String, Supplier<Optional<Objection>>> other : otherButtons.entrySet()) {
            closeOnClick(button(left, Map.of("Label", other.getKey())), other.getValue(), message);
            left += BUTTON + 4;
        }
        for (Map.Entry<String, Runnable> side : sideButtons.entrySet()) {
            onClick(add("Button", left, top, 2 * BUTTON, FIELD + 2, Map.of("Label", side.getKey())), side.getValue());
            left += 2 * BUTTON + 4;
        }
        create(frame);
        Uno.set(
                message.getModel(),
                "TextColor",
                Palette.of(frame.getContainerWindow()).of(Run.Tone.PROBLEM));
        run(first);
    }

    /** Shows a long text until the user closes the dialog. */
    public void read(XFrame frame, String label, String text) {
        Field area = area(label, text, 24);
        Uno.set(area.control().getModel(), "ReadOnly", true);
        closingButton("dialog.close");
        create(frame);
        run(area);
    }

    private void onClick(XControl button, Runnable action) {
        Uno.as(XButton.class, button).addActionListener((Click) event -> FaultBox.guard(dialog, action));
    }

    private void closeOnClick(XControl button, Supplier<Optional<Objection>> action, XControl message) {
        onClick(
                button,
                () -> action.get()
                        .ifPresentOrElse(
                                objection -> {
                                    Uno.set(message.getModel(), "Label", objection.message());
                                    objection.field().focus();
                                },
                                Uno.as(XDialog.class, dialog)::endExecute));
    }

    /** @param opens how much of its width opens the list */
    private Field dropDown(String label, String kind, int opens, List<String> items) {
        // Of two controls at one place, the earlier is on top. The label must come just before its field.
        Optional<XControl> cover =
                menus.map(any -> add("FixedText", WIDTH - MARGIN - opens, top, opens, FIELD, Map.of("NoLabel", true)));
        label(label);
        XControl field = row(
                kind,
                FIELD,
                Map.of("Dropdown", true, "LineCount", LISTED, "StringItemList", items.toArray(String[]::new)));
        menus.ifPresent(all -> all.add(field, cover.orElseThrow()));
        return new Field(field);
    }

    private void label(String label) {
        add("FixedText", MARGIN, top + 3, fieldLeft - MARGIN - 2, LINE, Map.of("Label", label));
    }

    private void closingButton(String label) {
        button(WIDTH - MARGIN - BUTTON, Map.of("Label", Strings.get(label), "PushButtonType", (short)
                PushButtonType.CANCEL_value));
    }

    private void create(XFrame frame) {
        Uno.set(model, "Width", WIDTH);
        Uno.set(model, "Height", top + FIELD + 2 + MARGIN);
        XWindowPeer parent = Uno.as(XWindowPeer.class, frame.getContainerWindow());
        dialog.createPeer(parent.getToolkit(), parent);
        centreOver(frame.getContainerWindow());
    }

    private void run(Field first) {
        Optional<KeyTrap> keys = menus.map(all ->
                all.trapKeys(Uno.as(XExtendedToolkit.class, dialog.getPeer().getToolkit())));
        try {
            first.focus();
            Uno.as(XDialog.class, dialog).execute();
        } finally {
            keys.ifPresent(KeyTrap::release);
            dialog.dispose();
        }
    }

    private void centreOver(XWindow parent) {
        XWindow window = Uno.as(XWindow.class, dialog);
        Rectangle outer = parent.getPosSize();
        Rectangle own = window.getPosSize();
        window.setPosSize((outer.Width - own.Width) / 2, (outer.Height - own.Height) / 2, 0, 0, PosSize.POS);
    }

    private XControl button(int left, Map<String, Object> properties) {
        return add("Button", left, top, BUTTON, FIELD + 2, properties);
    }

    private XControl row(String kind, int height, Map<String, Object> properties) {
        XControl control = add(kind, fieldLeft, top, WIDTH - MARGIN - fieldLeft, height, properties);
        top += height + 4;
        return control;
    }

    private XControl add(String kind, int x, int y, int width, int height, Map<String, Object> properties) {
        String name = kind + controls;
        Uno.run(() -> {
            Object control = Uno.as(XMultiServiceFactory.class, model)
                    .createInstance("com.sun.star.awt.UnoControl" + kind + "Model");
            Map.of("PositionX", x, "PositionY", y, "Width", width, "Height", height, "TabIndex", controls++)
                    .forEach((property, value) -> Uno.set(control, property, value));
            properties.forEach((property, value) -> Uno.set(control, property, value));
            Uno.as(XNameContainer.class, model).insertByName(name, control);
        });
        XControl added = Uno.as(XControlContainer.class, dialog).getControl(name);
        gathering.accept(added);
        return added;
    }
}
