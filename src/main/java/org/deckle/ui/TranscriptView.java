package org.deckle.ui;

import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.FontWeight;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XFocusListener;
import com.sun.star.awt.XWindow;
import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.XDispatchProvider;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.util.URL;
import java.util.List;
import org.deckle.ui.Transcript.Entry;
import org.deckle.ui.Transcript.Kind;

/** Shows entries in a rich text control. An append costs milliseconds, so it writes only what is new. */
final class TranscriptView implements XFocusListener, Uno.Listener {
    /** In hundredths of a millimetre. */
    private static final int GAP = 150;

    private final XControl control;
    private final XText text;
    private final Palette palette;
    private List<Entry> shown = List.of();
    private boolean focused;

    TranscriptView(XControl control, Palette palette) {
        this.control = control;
        this.text = Uno.as(XText.class, control.getModel());
        this.palette = palette;
        Uno.as(XWindow.class, control).addFocusListener(this);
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
        if (!focused) {
            scrollToEnd();
        }
    }

    /** Makes the next {@link #show} start afresh. A control that has grown stays scrolled past its end otherwise. */
    void redrawNextTime() {
        shown = List.of();
    }

    @Override
    public void focusGained(FocusEvent event) {
        focused = true;
    }

    @Override
    public void focusLost(FocusEvent event) {
        focused = false;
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
        var selectAll = new URL();
        selectAll.Complete = ".uno:SelectAll";
        selectAll.Path = "SelectAll";
        end().setString("\n");
        Uno.as(XDispatchProvider.class, control)
                .queryDispatch(selectAll, "", 0)
                .dispatch(selectAll, new PropertyValue[0]);
        XTextCursor spare = end();
        spare.goLeft((short) 1, true);
        spare.setString("");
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
