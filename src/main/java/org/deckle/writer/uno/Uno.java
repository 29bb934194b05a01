package org.deckle.writer.uno;

import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XEnumeration;
import com.sun.star.container.XEnumerationAccess;
import com.sun.star.container.XIndexAccess;
import com.sun.star.container.XNameAccess;
import com.sun.star.container.XNamed;
import com.sun.star.lang.XMultiServiceFactory;
import com.sun.star.lang.XServiceInfo;
import com.sun.star.style.XStyleFamiliesSupplier;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.uno.AnyConverter;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The few moves that every use of UNO needs, with its checked exceptions made into one unchecked one. */
public final class Uno {
    /** Writer refused or failed a call. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Failure(String message) {
            super(message);
        }

        Failure(com.sun.star.uno.Exception cause) {
            super(cause);
        }
    }

    public interface Call<T> {
        T call() throws com.sun.star.uno.Exception;
    }

    public interface Action {
        void run() throws com.sun.star.uno.Exception;
    }

    private Uno() {}

    public static <T> T call(Call<T> call) {
        try {
            return adopted(call.call());
        } catch (com.sun.star.uno.Exception cause) {
            throw new Failure(cause);
        }
    }

    public static void run(Action action) {
        call(() -> {
            action.run();
            return true;
        });
    }

    public static <T> T as(Class<T> type, @Nullable Object object) {
        return maybe(type, object).orElseThrow(() -> new Failure("Expected " + type.getSimpleName()));
    }

    public static <T> Optional<T> maybe(Class<T> type, @Nullable Object object) {
        Object bare = bare(object);
        // Asking goes through the bridge, which is most of the cost of reading a long document.
        return Optional.ofNullable(type.isInstance(bare) ? type.cast(bare) : UnoRuntime.queryInterface(type, bare))
                .map(Uno::adopted);
    }

    public static boolean is(Object object, String service) {
        return as(XServiceInfo.class, object).supportsService(service);
    }

    public static String identity(Object object) {
        return UnoRuntime.generateOid(bare(object));
    }

    /** Whether two references, of whatever interfaces, are to one object or both to none. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        return Optional.ofNullable(a)
                .map(Uno::identity)
                .equals(Optional.ofNullable(b).map(Uno::identity));
    }

    public static Object get(Object object, String name) {
        return call(() -> as(XPropertySet.class, object).getPropertyValue(name));
    }

    public static boolean has(Object object, String name) {
        return as(XPropertySet.class, object).getPropertySetInfo().hasPropertyByName(name);
    }

    public static boolean flag(Object object, String name) {
        return Boolean.TRUE.equals(get(object, name));
    }

    public static String string(Object object, String name) {
        return get(object, name) instanceof String text ? text : "";
    }

    /** A property of any type, written out. Empty if it has no value. */
    public static String text(Object object, String name) {
        Object value = get(object, name);
        return AnyConverter.isVoid(value) ? "" : value.toString();
    }

    public static void set(Object object, String name, Object value) {
        run(() -> as(XPropertySet.class, object).setPropertyValue(name, value));
    }

    /** Null where Writer gives none, as for a comment in deleted text that is hidden. */
    public static XTextRange anchor(Object content) {
        ProxyRelease.noteStretch();
        return as(XTextContent.class, content).getAnchor();
    }

    public static String name(Object object) {
        return as(XNamed.class, object).getName();
    }

    public static <T> T create(XTextDocument document, String service, Class<T> type) {
        return as(type, call(() -> as(XMultiServiceFactory.class, document).createInstance(service)));
    }

    public static <T> T service(XComponentContext context, String service, Class<T> type) {
        return as(type, call(() -> context.getServiceManager().createInstanceWithContext(service, context)));
    }

    public static List<Object> elements(Object access) {
        return drain(as(XEnumerationAccess.class, access).createEnumeration());
    }

    public static Iterator<Object> iterator(Object access) {
        XEnumeration elements = call(as(XEnumerationAccess.class, access)::createEnumeration);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return elements.hasMoreElements();
            }

            @Override
            public Object next() {
                return call(elements::nextElement);
            }
        };
    }

    public static List<Object> drain(XEnumeration elements) {
        BridgeFinalizer.adopt(elements);
        List<Object> all = new ArrayList<>();
        while (elements.hasMoreElements()) {
            all.add(call(elements::nextElement));
        }
        return all;
    }

    public static List<Object> indexed(Object access) {
        XIndexAccess elements = as(XIndexAccess.class, access);
        return IntStream.range(0, elements.getCount())
                .mapToObj(i -> call(() -> elements.getByIndex(i)))
                .toList();
    }

    public static Object named(Object access, String name) {
        return call(() -> as(XNameAccess.class, access).getByName(name));
    }

    public static XNameAccess styles(XTextDocument document, String family) {
        return as(
                XNameAccess.class,
                named(as(XStyleFamiliesSupplier.class, document).getStyleFamilies(), family));
    }

    private static <T> T adopted(T result) {
        BridgeFinalizer.adopt(bare(result));
        return result;
    }

    private static @Nullable Object bare(@Nullable Object object) {
        return object instanceof com.sun.star.uno.Any any ? any.getObject() : object;
    }
}
