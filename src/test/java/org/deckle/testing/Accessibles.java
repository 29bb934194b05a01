package org.deckle.testing;

import com.sun.star.accessibility.XAccessible;
import com.sun.star.accessibility.XAccessibleContext;
import com.sun.star.lang.DisposedException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Walks the accessibility tree. Its indexes are int in LibreOffice 7.4 and long in later ones, hence reflection. */
final class Accessibles {
    private static final Method COUNT = method("getAccessibleChildCount");
    private static final Method CHILD = method("getAccessibleChild");

    private Accessibles() {}

    static List<XAccessible> children(XAccessible window) {
        XAccessibleContext parent = window.getAccessibleContext();
        try {
            List<XAccessible> children = new ArrayList<>();
            // A window that has just closed has no context.
            int count = parent == null ? 0 : ((Number) COUNT.invoke(parent)).intValue();
            for (int i = 0; i < count; i++) {
                if (CHILD.invoke(parent, i) instanceof XAccessible child) {
                    children.add(child);
                }
            }
            return children;
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof com.sun.star.lang.IndexOutOfBoundsException) {
                // A control was hidden meanwhile.
                return children(window);
            }
            throw e.getCause() instanceof DisposedException closed ? closed : new IllegalStateException(e);
        }
    }

    private static Method method(String name) {
        return Arrays.stream(XAccessibleContext.class.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
