package org.deckle.ui.sidebar;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.Entry;
import org.deckle.chat.JobText;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;

/** What is left to do after a job: the rest of it, and the paragraphs to check. Each button shows only while it has a use. */
final class JobBar {
    private final Controls controls;
    private final DocumentChat chat;
    private final Control resume;
    private final Control check;

    JobBar(Controls controls, DocumentChat chat) {
        this.controls = controls;
        this.chat = chat;
        resume = controls.button("panel.resume", chat::resume);
        check = controls.button("panel.check", chat::goToNextDoubt);
        resume.show(false);
        check.show(false);
    }

    /** Returns whether a button has come or gone. */
    boolean show(List<Entry> entries) {
        List<Control> before = shown();
        resume.show(chat.canResume());
        check.show(JobText.hasDoubts(entries));
        return !before.equals(shown());
    }

    boolean hasFocus() {
        return controls.hasFocus(resume) || controls.hasFocus(check);
    }

    /** Lays it out upwards from the bottom, and returns its top. */
    int place(int left, int bottom, int width) {
        List<Control> buttons = shown();
        if (buttons.isEmpty()) {
            return bottom;
        }
        int gap = controls.gap();
        int top = bottom - gap - controls.row();
        int each = (width + gap) / buttons.size();
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).place(left + i * each, top, each - gap, controls.row());
        }
        return top;
    }

    private List<Control> shown() {
        return Stream.of(resume, check).filter(Control::isShown).toList();
    }
}
