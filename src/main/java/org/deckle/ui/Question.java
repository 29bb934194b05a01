package org.deckle.ui;

import com.sun.star.awt.MessageBoxButtons;
import com.sun.star.awt.MessageBoxResults;
import com.sun.star.awt.MessageBoxType;
import com.sun.star.awt.XMessageBox;
import com.sun.star.awt.XMessageBoxFactory;
import com.sun.star.awt.XWindowPeer;
import com.sun.star.frame.XFrame;
import com.sun.star.lang.XComponent;

/** A message box that asks yes or no. */
final class Question {
    private Question() {}

    static boolean ask(XFrame frame, String title, String question, boolean usualAnswer) {
        XWindowPeer parent = Uno.as(XWindowPeer.class, frame.getContainerWindow());
        XMessageBox box = Uno.as(XMessageBoxFactory.class, parent.getToolkit())
                .createMessageBox(
                        parent,
                        MessageBoxType.QUERYBOX,
                        MessageBoxButtons.BUTTONS_YES_NO
                                | (usualAnswer
                                        ? MessageBoxButtons.DEFAULT_BUTTON_YES
                                        : MessageBoxButtons.DEFAULT_BUTTON_NO),
                        title,
                        question);
        short answer = box.execute();
        Uno.as(XComponent.class, box).dispose();
        return answer == MessageBoxResults.YES;
    }
}
