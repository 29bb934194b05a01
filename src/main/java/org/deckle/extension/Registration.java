package org.deckle.extension;

import com.sun.star.lang.XSingleComponentFactory;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.uno.XComponentContext;
import java.util.function.Function;
import org.deckle.office.Chats;
import org.deckle.ui.options.OptionsPages;
import org.jspecify.annotations.Nullable;

/** Builds the components that {@code oxt/deckle.components} lists. The jar's manifest leads the office here. */
public final class Registration {
    private static @Nullable Chats chats;

    private Registration() {}

    public static @Nullable XSingleComponentFactory __getComponentFactory(String implementation) {
        return switch (implementation) {
            case "org.deckle.extension.MacroService" -> new Factory(MacroService::new);
            case "org.deckle.extension.MenuCommands" ->
                new Factory(context -> new MenuCommands(context, chats(context)));
            case "org.deckle.extension.PanelFactory" ->
                new Factory(context -> new PanelFactory(context, chats(context)));
            case "org.deckle.extension.SaveAsJob" -> new Factory(context -> new SaveAsJob(chats(context)));
            case "org.deckle.extension.RealNameJob" -> new Factory(RealNameJob::new);
            case "org.deckle.extension.Batch" -> new Factory(Batch::new);
            case "org.deckle.ui.options.OptionsPages" ->
                new Factory(context -> new OptionsPages(context, chats(context)));
            default -> null;
        };
    }

    /** The office makes a new component for each command and panel, and they must all find the same conversations. */
    private static synchronized Chats chats(XComponentContext context) {
        if (chats == null) {
            chats = new Chats(context);
        }
        return chats;
    }

    private static final class Factory extends WeakBase implements XSingleComponentFactory {
        private final Function<XComponentContext, Object> constructor;

        Factory(Function<XComponentContext, Object> constructor) {
            this.constructor = constructor;
        }

        @Override
        public Object createInstanceWithContext(XComponentContext context) {
            return constructor.apply(context);
        }

        @Override
        public Object createInstanceWithArgumentsAndContext(Object[] arguments, XComponentContext context) {
            return constructor.apply(context);
        }
    }
}
