package org.deckle.ui;

import com.sun.star.awt.FontWeight;
import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import com.sun.star.awt.XControl;
import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.XDispatchProvider;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.util.URL;
import java.util.List;
import org.deckle.ui.Transcript.Entry;
import org.deckle.ui.Transcript.Kind;

/** Shows entries in a rich text control. An append costs milliseconds, so it writes only what is new. */
final class TranscriptView {
    /** In hundredths of a millimetre. */
    private static final int GAP = 150;

    private static final List<Short> HARMLESS_SHORTCUTS = List.of(Key.C, Key.INSERT, Key.S, Key.W, Key.Q, Key.F5);

    private final XControl control;
    private final XText text;
    private final Palette palette;
    private final KeyTrap keys;
    private List<Entry> shown = List.of();

    TranscriptView(XControl control, Palette palette) {
        this.control = control;
        this.text = Uno.as(XText.class, control.getModel());
        this.palette = palette;
        this.keys = new KeyTrap(control, this::consume);
        // Keeps the selection that scrolling makes from being painted. The control heeds only a change of this value.
        Uno.set(control.getModel(), "HideInactiveSelection", false);
        Uno.set(control.getModel(), "HideInactiveSelection", true);
    }

    void show(List<Entry> entries) {
        if (entries.equals(shown)) {
            return;
        }
        if (!continuesShown(entries)) {
            clear();
        }
        if (!shown.isEmpty()) {
            int last = shown.size() - 1;
            Entry grown = entries.get(last);
            append(grown.text().substring(shown.get(last).text().length()), grown.kind());
        }
        for (int i = shown.size(); i < entries.size(); i++) {
            if (i > 0) {
                end().setString("\n");
            }
            append(entries.get(i).text(), entries.get(i).kind());
        }
        shown = entries;
        if (!keys.hasFocus()) {
            scrollToEnd();
        }
    }

    /** Makes the next {@link #show} start afresh. A control that has grown stays scrolled past its end otherwise. */
    void redrawNextTime() {
        shown = List.of();
    }

    void dispose() {
        keys.release();
    }

    /** The control passes the keys that it does not use to Writer, which would apply them to the document. */
    private boolean consume(KeyEvent key) {
        if (key.KeyCode == Key.A && key.Modifiers == KeyModifier.MOD1) {
            selectAll();
            return true;
        }
        boolean moves = (key.KeyCode >= Key.DOWN && key.KeyCode <= Key.PAGEDOWN)
                || key.KeyCode == Key.TAB
                || key.KeyCode == Key.ESCAPE
                || key.KeyCode == Key.F6;
        boolean harmless = key.Modifiers == KeyModifier.MOD1 && HARMLESS_SHORTCUTS.contains(key.KeyCode);
        boolean opensMenu = (key.Modifiers & KeyModifier.MOD2) != 0;
        return !(moves || harmless || opensMenu);
    }

    private boolean continuesShown(List<Entry> entries) {
        int last = shown.size() - 1;
        return last >= 0
                && last < entries.size()
                && entries.subList(0, last).equals(shown.subList(0, last))
                && entries.get(last).kind() == shown.get(last).kind()
                && entries.get(last).text().startsWith(shown.get(last).text());
    }

    /** {@code setString} on this control's whole text only inserts. */
    private void clear() {
        XTextCursor all = end();
        all.gotoStart(true);
        all.setString("");
        shown = List.of();
        scrollToEnd();
    }

    /**
     * The control has no call for scrolling, and in LibreOffice 25.2 on GTK no scroll bar that can be reached. But
     * Select All goes to the end, and deleting the paragraph where a selection ends dissolves the selection.
     */
    private void scrollToEnd() {
        end().setString("\n");
        selectAll();
        XTextCursor spare = end();
        spare.goLeft((short) 1, true);
        spare.setString("");
    }

    private void selectAll() {
        var url = new URL();
        url.Complete = ".uno:SelectAll";
        url.Path = "SelectAll";
        Uno.as(XDispatchProvider.class, control).queryDispatch(url, "", 0).dispatch(url, new PropertyValue[0]);
    }

    /** Sets every attribute, because new text takes those of the text before it. */
    private void append(String run, Kind kind) {
        if (run.isEmpty()) {
            return;
        }
        XTextCursor cursor = end();
        // Paragraphs are already set apart, so a blank line would double the gap.
        cursor.setString(run.replaceAll("\\n\\s*\\n", "\n"));
        for (String script : List.of("", "Asian", "Complex")) {
            Uno.set(cursor, "CharFontName" + script, palette.font().Name);
            Uno.set(cursor, "CharHeight" + script, (float) palette.font().Height);
            Uno.set(cursor, "CharWeight" + script, kind == Kind.REQUEST ? FontWeight.BOLD : FontWeight.NORMAL);
        }
        Uno.set(cursor, "CharColor", colour(kind));
        Uno.set(cursor, "ParaTopMargin", kind == Kind.REQUEST ? 2 * GAP : GAP);
        Uno.set(cursor, "ParaLeftMargin", GAP / 2);
    }

    private XTextCursor end() {
        XTextCursor cursor = text.createTextCursor();
        cursor.gotoEnd(false);
        return cursor;
    }

    private int colour(Kind kind) {
        return switch (kind) {
            case REQUEST -> palette.accent();
            case REPLY -> palette.text();
            case ACTIVITY -> palette.quiet();
            case PROBLEM -> palette.problem();
        };
    }
}
