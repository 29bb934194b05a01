package org.deckle.ui;

import com.sun.star.awt.PosSize;
import com.sun.star.awt.PushButtonType;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.Selection;
import com.sun.star.awt.XButton;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XControlContainer;
import com.sun.star.awt.XControlModel;
import com.sun.star.awt.XDialog;
import com.sun.star.awt.XTextComponent;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindowPeer;
import com.sun.star.container.XNameContainer;
import com.sun.star.frame.XFrame;
import com.sun.star.lang.XMultiServiceFactory;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.deckle.chat.Strings;

/** A modal dialog of labelled rows. Sizes are in dialog units, which follow the interface font. */
final class Form {
    /** Why the dialog stays open, and the field to mend. */
    record Objection(Field field, String message) {}

    record Field(XControl control) {
        String text() {
            return Uno.text(control.getModel(), "Text");
        }

        boolean checked() {
            return Uno.text(control.getModel(), "State").equals("1");
        }

        void focus() {
            Uno.as(XWindow.class, control).setFocus();
            XTextComponent typed = UnoRuntime.queryInterface(XTextComponent.class, control);
            if (typed != null) {
                // A line is there to be replaced, and a longer text to be added to.
                boolean longer = Boolean.parseBoolean(Uno.text(control.getModel(), "MultiLine"));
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

    private final XControl dialog;
    private final XControlModel model;
    private final int fieldLeft;
    private int top = MARGIN;
    private short controls;

    Form(XComponentContext context, String title, int labelWidth) {
        fieldLeft = MARGIN + labelWidth;
        model = Uno.create(context, "com.sun.star.awt.UnoControlDialogModel", XControlModel.class);
        Uno.set(model, "Title", title);
        dialog = Uno.create(context, "com.sun.star.awt.UnoControlDialog", XControl.class);
        dialog.setModel(model);
    }

    Field field(String label, String value) {
        add("FixedText", MARGIN, top + 3, fieldLeft - MARGIN - 2, LINE, Map.of("Label", label));
        return new Field(row("Edit", FIELD, Map.of("Text", value)));
    }

    /** A field of several lines, below its label. */
    Field area(String label, String value, int lines) {
        add("FixedText", MARGIN, top, INNER, LINE, Map.of("Label", label));
        top += LINE + 2;
        return new Field(row("Edit", lines * LINE, Map.of("Text", value, "MultiLine", true, "VScroll", true)));
    }

    Field secret(String label, String value) {
        Field field = field(label, value);
        Uno.set(field.control().getModel(), "EchoChar", (short) '•');
        return field;
    }

    Field checkBox(String label, boolean checked) {
        return new Field(row("CheckBox", LINE + 2, Map.of("Label", label, "State", (short) (checked ? 1 : 0))));
    }

    void hint(String text, int lines) {
        top -= 2;
        row("FixedText", lines * LINE, Map.of("Label", text, "MultiLine", true, "NoLabel", true));
    }

    /** Shows the dialog until the user cancels it, or confirms it and {@code confirm} has no objection. */
    void show(XFrame frame, String confirmLabel, Field first, Supplier<Optional<Objection>> confirm) {
        XControl message = add("FixedText", MARGIN, top, INNER, 2 * LINE, Map.of("MultiLine", true, "NoLabel", true));
        top += 2 * LINE + 2;
        int cancelLeft = WIDTH - MARGIN - BUTTON;
        XControl ok = button(cancelLeft - 4 - BUTTON, Map.of("Label", confirmLabel, "DefaultButton", true));
        closingButton("dialog.cancel");
        create(frame);
        Uno.set(
                message.getModel(),
                "TextColor",
                Palette.of(frame.getContainerWindow()).of(Run.Tone.PROBLEM));
        XDialog modal = Uno.as(XDialog.class, dialog);
        Uno.as(XButton.class, ok).addActionListener((Click) event -> confirm.get()
                .ifPresentOrElse(
                        objection -> {
                            Uno.set(message.getModel(), "Label", objection.message());
                            objection.field().focus();
                        },
                        modal::endExecute));
        run(first);
    }

    /** Shows a long text until the user closes the dialog. */
    void read(XFrame frame, String label, String text) {
        Field area = area(label, text, 24);
        Uno.set(area.control().getModel(), "ReadOnly", true);
        closingButton("dialog.close");
        create(frame);
        run(area);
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
        try {
            first.focus();
            Uno.as(XDialog.class, dialog).execute();
        } finally {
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
        Uno.unchecked(() -> {
            Object control = Uno.as(XMultiServiceFactory.class, model)
                    .createInstance("com.sun.star.awt.UnoControl" + kind + "Model");
            Map.of("PositionX", x, "PositionY", y, "Width", width, "Height", height, "TabIndex", controls++)
                    .forEach((property, value) -> Uno.set(control, property, value));
            properties.forEach((property, value) -> Uno.set(control, property, value));
            Uno.as(XNameContainer.class, model).insertByName(name, control);
            return control;
        });
        return Uno.as(XControlContainer.class, dialog).getControl(name);
    }
}
