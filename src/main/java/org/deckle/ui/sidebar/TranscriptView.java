package org.deckle.ui.sidebar;

import com.sun.star.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Clipboard;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;
import org.deckle.ui.widgets.RichText;
import org.deckle.ui.widgets.Run;
import org.deckle.ui.widgets.ScrollProbe;

/**
 * Shows the latest entries and follows their end. Writing to the control scrolls it and ends a selection, so new text
 * waits while the user has scrolled up or has selected some.
 */
final class TranscriptView {
    /** Each change lays out all of the control's text again, so it holds only so much. */
    private static final int MOST_ENTRIES = 120;

    private static final int MOST_CHARACTERS = 30_000;

    private final Controls controls;
    private final Control box;
    private final Control latest;
    private final RichText text;
    private final Control spoken;
    private final UnaryOperator<Menu> menu;
    private Map<Entry, List<Run>> typeset = Map.of();
    private Optional<ScrollProbe> end = Optional.empty();
    private Rectangle area = new Rectangle();
    private int lastPanelHeight;
    private int first;
    private int count;
    private long requests;
    private boolean stale;

    /** @param menu adds what the context menu has besides Copy */
    TranscriptView(Controls controls, Runnable refresh, Consumer<Wish> onWish, UnaryOperator<Menu> menu) {
        this.menu = menu;
        this.controls = controls;
        box = controls.richText("panel.transcript");
        text = new RichText(box.control());
        latest = controls.button("panel.latest", () -> {
            follow();
            refresh.run();
        });
        latest.show(false);
        text.onMouse(
                () -> controls.guarded(() -> controls.primarySelection().ifPresent(TranscriptView::makePlain)),
                link -> controls.guarded(() -> {
                    Wish wish = (Wish) link;
                    if (wish.action() != Wish.Action.GO_TO
                            && wish.action() != Wish.Action.OPEN
                            && wish.action() != Wish.Action.COPY) {
                        follow();
                    }
                    onWish.accept(wish);
                }),
                point -> controls.guarded(() -> offerMenu(point.X, point.Y)));
        // The formatted control has no text for a screen reader. This label has the latest reply, and takes no room.
        spoken = controls.label(true);
        spoken.place(0, 0, 1, 1);
    }

    void offerMenu(int x, int y) {
        Menu all = controls.menu();
        if (text.hasSelection()) {
            all.item(Strings.get("context.copy_selection"), this::copy).separator();
        }
        menu.apply(all).showAt(box, new Rectangle(x, y, 1, 1));
    }

    /**
     * Returns false if something is being held back.
     *
     * @param inFront whether the window is; one that is covered may have no pixels
     */
    boolean show(List<Entry> entries, boolean inFront, boolean busy) {
        if (!busy) {
            spoken.set(
                    "Label",
                    Entry.latest(entries).stream()
                            .filter(it -> it.kind() == Entry.Kind.REPLY || it.kind() == Entry.Kind.PROBLEM)
                            .reduce((earlier, later) -> later)
                            .map(it -> Menu.literal(Strings.get("panel.spoken", Typesetter.plain(it))))
                            .orElse(""));
        }
        // The control stays scrolled past the end of a text that has grown shorter. A status line comes and goes.
        stale |= entries.size() < count - 2;
        count = entries.size();
        long asked = entries.stream().filter(Entry::isUsers).count();
        if (asked != requests || entries.size() <= first) {
            // The window moves only between replies, because moving it writes everything again.
            first = firstShown(entries, entries.size() <= first ? 0 : first);
            requests = asked;
            follow();
        }
        List<Run> runs = runs(entries, Wish.answers(entries, busy));
        boolean behind = stale || !text.shows(runs);
        boolean holds = behind && !stale && (inFront ? isBeingRead() : latest.isShown());
        offerLatest(holds);
        if (!holds && (behind || end.isEmpty())) {
            if (stale) {
                text.clear();
                stale = false;
            }
            text.show(runs, controls.palette());
            text.scrollToEnd();
            end = inFront ? Optional.of(ink()) : Optional.empty();
        }

        return !holds;
    }

    void selectAll() {
        text.selectAll();
    }

    void copy() {
        if (text.hasSelection()) {
            text.copy();
            makePlain(controls.clipboard());
        }
    }

    /** For new colours. */
    void redraw() {
        stale = true;
    }

    void setVisible(boolean visible) {
        box.show(visible);
    }

    void place(Rectangle now) {
        int panelHeight = controls.container().bounds().Height;
        boolean resized = now.Width != area.Width || panelHeight != lastPanelHeight;
        area = now;
        lastPanelHeight = panelHeight;
        // The reader's place survives the coming and going of the review.
        if (resized || !isBeingRead()) {
            follow();
        }
        layOut();
    }

    private void offerLatest(boolean offered) {
        if (offered != latest.isShown()) {
            latest.show(offered);
            layOut();
        }
    }

    private void layOut() {
        int below = latest.isShown() ? controls.row() + controls.gap() : 0;
        box.place(area.X, area.Y, area.Width, area.Height - below);
        latest.place(area.X, area.Y + area.Height - controls.row(), area.Width, controls.row());
    }

    private ScrollProbe ink() {
        return ScrollProbe.of(box, controls.container(), controls.line());
    }

    private void follow() {
        end = Optional.empty();
        offerLatest(false);
    }

    private boolean isBeingRead() {
        return end.isPresent() && ((controls.hasFocus(box) && text.hasSelection()) || !ink().endsLike(end.get()));
    }

    private List<Run> runs(List<Entry> entries, Set<Entry> answers) {
        List<Entry> shown = new ArrayList<>(entries.subList(first, entries.size()));
        if (first > 0) {
            shown.add(0, new Entry(Entry.Kind.ACTIVITY, Strings.get("panel.earlier")));
        }
        Map<Entry, List<Run>> known = typeset;
        typeset = shown.stream()
                .distinct()
                .collect(Collectors.toMap(
                        entry -> entry, entry -> known.containsKey(entry) ? known.get(entry) : Typesetter.of(entry)));
        List<Run> runs = shown.stream()
                .flatMap(entry -> Stream.concat(
                        typeset.getOrDefault(entry, List.of()).stream(),
                        answers.contains(entry) ? Typesetter.wishesOf(entry).stream() : Stream.empty()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!runs.isEmpty()) {
            runs.set(0, new Run(runs.get(0).text().substring(1), runs.get(0).style()));
            runs.add(Run.PADDING);
        }
        return runs;
    }

    /** Stays where it is while all from there fits, and then moves on to a request that leaves room to grow. */
    static int firstShown(List<Entry> entries, int now) {
        if (fits(entries.subList(now, entries.size()), 1)) {
            return now;
        }
        int start = entries.size() - 1;
        while (start > now && !entries.get(start).isUsers()) {
            start--;
        }
        for (int i = start - 1; i > now && fits(entries.subList(i, entries.size()), 2); i--) {
            start = entries.get(i).isUsers() ? i : start;
        }
        return start;
    }

    private static boolean fits(List<Entry> entries, int times) {
        return entries.size() * times <= MOST_ENTRIES
                && entries.stream().mapToLong(entry -> entry.text().length()).sum() * times <= MOST_CHARACTERS;
    }

    /** The control offers its text in the panel's font and colours, which may be white. */
    private static void makePlain(Clipboard clipboard) {
        clipboard.text().ifPresent(clipboard::put);
    }
}
