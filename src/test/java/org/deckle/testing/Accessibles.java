package org.deckle.testing;

import com.sun.star.accessibility.XAccessible;
import com.sun.star.accessibility.XAccessibleContext;
import com.sun.star.awt.XWindow2;
import com.sun.star.lang.DisposedException;
import com.sun.star.lang.XSingleServiceFactory;
import com.sun.star.reflection.InvocationTargetException;
import com.sun.star.reflection.XIdlReflection;
import com.sun.star.reflection.theCoreReflection;
import com.sun.star.script.XInvocation;
import com.sun.star.uno.TypeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.writer.uno.Uno;

/** Walks the accessibility tree of one office. */
final class Accessibles {
    /** The bit among the states, from LibreOffice 7.5. */
    private static final long FOCUSED = 1024;

    private final XSingleServiceFactory invocations;
    private final boolean longIndexes;

    Accessibles(Office office) {
        invocations = office.service("com.sun.star.script.Invocation", XSingleServiceFactory.class);
        XIdlReflection types = theCoreReflection.get(office.context());
        longIndexes = types.forName("com.sun.star.accessibility.XAccessibleContext")
                .getMethod("getAccessibleChildCount")
                .getReturnType()
                .getTypeClass()
                .equals(TypeClass.HYPER);
    }

    List<XAccessible> children(XAccessible window) {
        XAccessibleContext parent = window.getAccessibleContext();
        if (parent == null) {
            // The window has just closed.
            return List.of();
        }
        try {
            return longIndexes ? invoked(parent) : called(parent);
        } catch (com.sun.star.lang.IndexOutOfBoundsException hiddenMeanwhile) {
            return children(window);
        }
    }

    /** A field of several lines has the keyboard in a window within it, which 25.2 does not list. */
    boolean fieldHasFocus(XAccessible field) throws com.sun.star.lang.IndexOutOfBoundsException {
        return longIndexes
                ? ((Long) invoke(methodsOf(field.getAccessibleContext()), "getAccessibleStateSet") & FOCUSED) != 0
                : Uno.as(XWindow2.class, children(field).get(0)).hasFocus();
    }

    boolean hasFocus(XAccessible button) throws com.sun.star.lang.IndexOutOfBoundsException {
        return longIndexes
                ? fieldHasFocus(button)
                : Uno.as(XWindow2.class, button).hasFocus();
    }

    private XInvocation methodsOf(XAccessibleContext described) {
        return Uno.as(
                XInvocation.class, Uno.call(() -> invocations.createInstanceWithArguments(new Object[] {described})));
    }

    private static List<XAccessible> called(XAccessibleContext parent)
            throws com.sun.star.lang.IndexOutOfBoundsException {
        List<XAccessible> children = new ArrayList<>();
        for (int i = 0, count = parent.getAccessibleChildCount(); i < count; i++) {
            Optional.ofNullable(parent.getAccessibleChild(i)).ifPresent(children::add);
        }
        return children;
    }

    /** From LibreOffice 7.5 the indexes are long, and a call with 7.4's signature would break the bridge. */
    private List<XAccessible> invoked(XAccessibleContext parent) throws com.sun.star.lang.IndexOutOfBoundsException {
        XInvocation methods = methodsOf(parent);
        List<XAccessible> children = new ArrayList<>();
        for (long i = 0, count = (Long) invoke(methods, "getAccessibleChildCount"); i < count; i++) {
            Uno.maybe(XAccessible.class, invoke(methods, "getAccessibleChild", i))
                    .ifPresent(children::add);
        }
        return children;
    }

    private static Object invoke(XInvocation methods, String name, Object... arguments)
            throws com.sun.star.lang.IndexOutOfBoundsException {
        try {
            return methods.invoke(name, arguments, new short[1][], new Object[1][]);
        } catch (InvocationTargetException e) {
            if (e.TargetException instanceof com.sun.star.lang.IndexOutOfBoundsException gone) {
                throw gone;
            }
            throw e.TargetException instanceof DisposedException closed ? closed : new IllegalStateException(e);
        } catch (com.sun.star.script.CannotConvertException e) {
            throw new IllegalStateException(e);
        }
    }
}
