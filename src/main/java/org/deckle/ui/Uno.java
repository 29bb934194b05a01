package org.deckle.ui;

import com.sun.star.beans.XPropertySet;
import com.sun.star.lang.EventObject;
import com.sun.star.lang.XEventListener;
import com.sun.star.uno.AnyConverter;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.Objects;

/** UNO calls whose checked exceptions can only mean a bug. */
public final class Uno {
    public interface Call<T> {
        T run() throws com.sun.star.uno.Exception;
    }

    /** A listener that has nothing to release when its source goes. */
    interface Listener extends XEventListener {
        @Override
        default void disposing(EventObject event) {}
    }

    private Uno() {}

    public static <T> T unchecked(Call<T> call) {
        try {
            return call.run();
        } catch (com.sun.star.uno.Exception e) {
            throw new IllegalStateException(e);
        }
    }

    public static <T> T as(Class<T> type, Object object) {
        return Objects.requireNonNull(UnoRuntime.queryInterface(type, object), type.getName());
    }

    public static <T> T create(XComponentContext context, String service, Class<T> type) {
        return as(type, unchecked(() -> context.getServiceManager().createInstanceWithContext(service, context)));
    }

    static void set(Object target, String property, Object value) {
        unchecked(() -> {
            as(XPropertySet.class, target).setPropertyValue(property, value);
            return target;
        });
    }

    static String text(Object target, String property) {
        Object value = unchecked(() -> as(XPropertySet.class, target).getPropertyValue(property));
        return AnyConverter.isVoid(value) ? "" : value.toString();
    }
}
