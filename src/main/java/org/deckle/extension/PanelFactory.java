package org.deckle.extension;

import com.sun.star.awt.XWindow;
import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.XFrame;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.ui.XUIElement;
import com.sun.star.ui.XUIElementFactory;
import com.sun.star.uno.XComponentContext;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.deckle.faults.Faults;
import org.deckle.office.Chats;
import org.deckle.office.FaultBox;
import org.deckle.office.MainThread;
import org.deckle.ui.sidebar.PanelElement;
import org.deckle.writer.uno.Uno;

/** Makes the panel that {@code registry/Sidebar.xcu} names. */
final class PanelFactory extends WeakBase implements XUIElementFactory {
    /** The sidebar asks again whenever the cursor enters another kind of place, and one box is enough. */
    private static final AtomicBoolean TOLD = new AtomicBoolean();

    private final XComponentContext context;
    private final Chats chats;

    PanelFactory(XComponentContext context, Chats chats) {
        this.context = context;
        this.chats = chats;
    }

    @Override
    public XUIElement createUIElement(String url, PropertyValue[] arguments) {
        XFrame frame = argument(arguments, "Frame", XFrame.class);
        try {
            return new PanelElement(context, chats, frame, argument(arguments, "ParentWindow", XWindow.class), url);
        } catch (RuntimeException e) {
            if (TOLD.getAndSet(true)) {
                Faults.log(e);
            } else {
                // The box waits until the sidebar has finished building its deck, which stays empty.
                new MainThread(context).execute(() -> FaultBox.show(frame.getContainerWindow(), e));
            }
            throw e;
        }
    }

    private static <T> T argument(PropertyValue[] arguments, String name, Class<T> type) {
        return Arrays.stream(arguments)
                .filter(argument -> argument.Name.equals(name))
                .map(argument -> Uno.as(type, argument.Value))
                .findFirst()
                .orElseThrow();
    }
}
