package org.deckle.office;

import com.sun.star.awt.XControl;
import com.sun.star.awt.XWindow;
import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.util.concurrent.Executor;
import org.deckle.chat.transcript.Strings;
import org.deckle.faults.Faults;
import org.deckle.writer.uno.Uno;

/** Tells of a fault where there is no transcript to show it. The office drops whatever an extension throws at it. */
public final class FaultBox {
    private FaultBox() {}

    /** Call it on the main thread. It returns when the user has closed the box. */
    public static void show(XWindow parent, RuntimeException fault) {
        Question.tell(parent, "Deckle", Strings.get(Faults.told(fault)));
    }

    /** Queues work that the user has asked for in a window. */
    public static Executor onMainThread(XComponentContext context, XFrame frame) {
        var main = new MainThread(context);
        XWindow window = frame.getContainerWindow();
        return work -> main.execute(() -> guard(window, work));
    }

    public static void guard(XControl dialog, Runnable action) {
        guard(Uno.as(XWindow.class, dialog.getPeer()), action);
    }

    private static void guard(XWindow parent, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException fault) {
            show(parent, fault);
        }
    }
}
