package org.deckle.extension;

import com.sun.star.awt.XWindow;
import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.XFrame;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.ui.XUIElement;
import com.sun.star.ui.XUIElementFactory;
import com.sun.star.uno.XComponentContext;
import java.util.Arrays;
import org.deckle.faults.Faults;
import org.deckle.ui.Chats;
import org.deckle.ui.PanelElement;
import org.deckle.writer.Uno;

/** Makes the panel that {@code registry/Sidebar.xcu} names. */
final class PanelFactory extends WeakBase implements XUIElementFactory {
    private final XComponentContext context;
    private final Chats chats;

    PanelFactory(XComponentContext context, Chats chats) {
        this.context = context;
        this.chats = chats;
    }

    @Override
    public XUIElement createUIElement(String url, PropertyValue[] arguments) {
        try {
            XFrame frame = argument(arguments, "Frame", XFrame.class);
            return new PanelElement(context, chats, frame, argument(arguments, "ParentWindow", XWindow.class), url);
        } catch (RuntimeException e) {
            // The sidebar shows an empty deck and keeps the reason to itself.
            Faults.log(e);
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
