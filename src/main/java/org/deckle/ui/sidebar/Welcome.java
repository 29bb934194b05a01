package org.deckle.ui.sidebar;

import com.sun.star.awt.FontWeight;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.TextAlign;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.deckle.chat.transcript.Strings;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;

/** Stands in for an empty transcript: requests to try, or the way to set up a model. */
final class Welcome {
    private static final List<String> EXAMPLES = List.of("welcome.summarise", "welcome.proofread", "welcome.shorten");
    private static final int MOST_BUTTONS = 4;

    private final Controls controls;
    private final FirstRun firstRun;
    private final Consumer<String> propose;
    private final Control heading;
    private final Control text;
    private final Control progress;
    private final List<Control> buttons;
    private List<Map.Entry<String, Runnable>> actions = List.of();

    Welcome(Controls controls, Consumer<String> propose, FirstRun firstRun) {
        this.controls = controls;
        this.firstRun = firstRun;
        this.propose = propose;
        heading = controls.label(false);
        heading.set("FontWeight", FontWeight.BOLD);
        text = controls.label(true);
        progress = controls.progressBar("panel.progress");
        for (Control label : List.of(heading, text)) {
            label.set("MultiLine", true);
            label.set("Align", (short) TextAlign.CENTER);
        }
        buttons = IntStream.range(0, MOST_BUTTONS)
                .mapToObj(i -> controls.button(() -> actions.get(i).getValue().run()))
                .toList();
    }

    void show(boolean visible, boolean hasModel) {
        FirstRun.Offer offer = hasModel || !visible ? examples() : firstRun.offer();
        heading.set("Label", offer.heading());
        text.set("Label", offer.text());
        // Numbered steps are read down their left edge.
        text.set("Align", (short) (offer.text().contains("\n") ? TextAlign.LEFT : TextAlign.CENTER));
        progress.show(visible && offer.progress().isPresent());
        offer.progress().ifPresent(it -> progress.set("ProgressValue", (int) (100 * it)));
        heading.show(visible);
        text.show(visible);
        actions = List.copyOf(offer.buttons().entrySet());
        for (int i = 0; i < MOST_BUTTONS; i++) {
            if (i < actions.size()) {
                buttons.get(i).set("Label", Menu.literal(actions.get(i).getKey()));
            }
            buttons.get(i).show(visible && i < actions.size());
        }
    }

    void place(Rectangle area) {
        int gap = controls.gap();
        int row = controls.row();
        int width = Math.min(area.Width - 2 * gap, 18 * controls.line());
        int left = area.X + (area.Width - width) / 2;
        int headingHeight = heading.heightFor(width);
        int textHeight = text.heightFor(width);
        int height = headingHeight + textHeight + 3 * gap + actions.size() * (row + gap);
        int top = area.Y + Math.max(0, (area.Height - height) / 2);
        heading.place(left, top, width, headingHeight);
        top += headingHeight + gap;
        text.place(left, top, width, textHeight);
        top += textHeight + 2 * gap;
        if (progress.isShown()) {
            progress.place(left, top, width, controls.line() / 2);
            top += controls.line() / 2 + 2 * gap;
        }
        for (Control button : buttons) {
            // In a low window, a button that has no room stays out of sight.
            button.place(top + row <= area.Y + area.Height ? left : -2 * width, top, width, row);
            top += row + gap;
        }
    }

    private FirstRun.Offer examples() {
        Map<String, Runnable> requests = new LinkedHashMap<>();
        EXAMPLES.forEach(key -> requests.put(Strings.get(key), () -> propose.accept(Strings.get(key + ".help"))));
        return new FirstRun.Offer(
                Strings.get("welcome.heading"), Strings.get("welcome.text"), requests, Optional.empty());
    }
}
