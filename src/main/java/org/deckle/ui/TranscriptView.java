package org.deckle.ui;

import com.sun.star.accessibility.AccessibleRole;
import com.sun.star.accessibility.XAccessible;
import com.sun.star.accessibility.XAccessibleContext;
import com.sun.star.accessibility.XAccessibleValue;
import com.sun.star.awt.FontWeight;
import com.sun.star.awt.XControl;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import java.util.List;
import org.deckle.ui.Transcript.Entry;
import org.deckle.ui.Transcript.Kind;

/** Shows entries in a rich text control. An append costs milliseconds, so it writes only what is new. */
final class TranscriptView {
    /** In hundredths of a millimetre. */
    private static final int GAP = 150;

    private final XControl control;
    private final XText text;
    private final Palette palette;
    private List<Entry> shown = List.of();

    TranscriptView(XControl control, Palette palette) {
        this.control = control;
        this.text = Uno.as(XText.class, control.getModel());
        this.palette = palette;
        clear();
    }

    void show(List<Entry> entries) {
        if (entries.equals(shown)) {
            return;
        }
        if (!continuesShown(entries)) {
            clear();
            shown = List.of();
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
        scrollToEnd();
    }

    void scrollToEnd() {
        for (XAccessible part : Accessibles.children(Uno.as(XAccessible.class, control.getPeer()))) {
            XAccessibleContext child = part.getAccessibleContext();
            if (child.getAccessibleRole() == AccessibleRole.SCROLL_BAR) {
                XAccessibleValue position = Uno.as(XAccessibleValue.class, child);
                position.setCurrentValue(position.getMaximumValue());
            }
        }
    }

    /** {@code setString} on this control's text only inserts. */
    private void clear() {
        XTextCursor all = text.createTextCursor();
        all.gotoStart(false);
        all.gotoEnd(true);
        all.setString("\n");
    }

    /** An empty paragraph stays after the text, because the control cannot scroll its last line wholly into view. */
    private XTextCursor end() {
        XTextCursor cursor = text.createTextCursor();
        cursor.gotoEnd(false);
        cursor.goLeft((short) 1, false);
        return cursor;
    }

    private boolean continuesShown(List<Entry> entries) {
        int last = shown.size() - 1;
        return last < 0
                || (last < entries.size()
                        && entries.subList(0, last).equals(shown.subList(0, last))
                        && entries.get(last).kind() == shown.get(last).kind()
                        && entries.get(last).text().startsWith(shown.get(last).text()));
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

    private int colour(Kind kind) {
        return switch (kind) {
            case REQUEST -> palette.accent();
            case REPLY -> palette.text();
            case ACTIVITY -> palette.quiet();
            case PROBLEM -> palette.problem();
        };
    }
}
