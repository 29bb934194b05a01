package org.deckle.ui;

import com.sun.star.awt.FontWeight;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.TextAlign;
import java.util.List;
import java.util.function.Consumer;
import org.deckle.chat.Strings;

/** Stands in for an empty transcript: requests to try, or the way to set up a model. */
final class Welcome {
    private static final List<String> EXAMPLES = List.of("welcome.summarise", "welcome.proofread", "welcome.shorten");

    private final Controls controls;
    private final Control heading;
    private final Control text;
    private final Control setUp;
    private final List<Control> examples;

    Welcome(Controls controls, Consumer<String> propose, Runnable openSettings) {
        this.controls = controls;
        heading = controls.label(false);
        heading.set("FontWeight", FontWeight.BOLD);
        text = controls.label(true);
        for (Control label : List.of(heading, text)) {
            label.set("MultiLine", true);
            label.set("Align", (short) TextAlign.CENTER);
        }
        setUp = controls.button("welcome.set_up", openSettings);
        examples = EXAMPLES.stream()
                .map(key -> controls.button(key, () -> propose.accept(Strings.get(key + ".help"))))
                .toList();
    }

    void show(boolean visible, boolean hasModel) {
        heading.set("Label", Strings.get(hasModel ? "welcome.heading" : "welcome.no_model.heading"));
        text.set("Label", Strings.get(hasModel ? "welcome.text" : "welcome.no_model.text"));
        heading.show(visible);
        text.show(visible);
        setUp.show(visible && !hasModel);
        examples.forEach(button -> button.show(visible && hasModel));
    }

    void place(Rectangle area) {
        int gap = controls.gap();
        int row = controls.row();
        int width = Math.min(area.Width - 2 * gap, 18 * controls.line());
        int left = area.X + (area.Width - width) / 2;
        List<Control> buttons = setUp.isShown() ? List.of(setUp) : examples;
        int headingHeight = heading.heightFor(width);
        int textHeight = text.heightFor(width);
        int height = headingHeight + textHeight + 3 * gap + buttons.size() * (row + gap);
        int top = area.Y + Math.max(0, (area.Height - height) / 2);
        heading.place(left, top, width, headingHeight);
        top += headingHeight + gap;
        text.place(left, top, width, textHeight);
        top += textHeight + 2 * gap;
        for (Control button : buttons) {
            // In a low window, a button that has no room stays out of sight.
            button.place(top + row <= area.Y + area.Height ? left : -2 * width, top, width, row);
            top += row + gap;
        }
    }
}
