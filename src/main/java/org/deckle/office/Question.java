package org.deckle.office;

import com.sun.star.awt.MessageBoxButtons;
import com.sun.star.awt.MessageBoxResults;
import com.sun.star.awt.MessageBoxType;
import com.sun.star.awt.XMessageBox;
import com.sun.star.awt.XMessageBoxFactory;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindowPeer;
import com.sun.star.frame.XFrame;
import com.sun.star.lang.XComponent;
import org.deckle.writer.uno.Uno;

/** Message boxes. */
public final class Question {
    private Question() {}

    public static boolean ask(XFrame frame, String title, String question, boolean usualAnswer) {
        int usual = usualAnswer ? MessageBoxButtons.DEFAULT_BUTTON_YES : MessageBoxButtons.DEFAULT_BUTTON_NO;
        return show(
                        frame.getContainerWindow(),
                        MessageBoxType.QUERYBOX,
                        MessageBoxButtons.BUTTONS_YES_NO | usual,
                        title,
                        question)
                == MessageBoxResults.YES;
    }

    public static void tell(XWindow parent, String title, String message) {
        show(parent, MessageBoxType.WARNINGBOX, MessageBoxButtons.BUTTONS_OK, title, message);
    }

    private static short show(XWindow window, MessageBoxType type, int buttons, String title, String text) {
        XWindowPeer parent = Uno.as(XWindowPeer.class, window);
        XMessageBox box = Uno.as(XMessageBoxFactory.class, parent.getToolkit())
                .createMessageBox(parent, type, buttons, title, text);
        short answer = box.execute();
        Uno.as(XComponent.class, box).dispose();
        return answer;
    }
}
