package org.deckle.writer;

import com.sun.star.lib.util.AsynchronousFinalizer;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Releases what the Java bridge no longer does. Once any component context has been disposed of, as on closing a DOC
 * file with a macro project, the bridge makes references that it never releases. {@link Handles} says what that can
 * cost. No public call mends it, so such a reference is given a finalizer of Deckle's, by reflection.
 */
final class Orphans {
    private static final String IN_PROCESS = "com.sun.star.bridges.jni_uno.JNI_proxy";

    /** Empty for a reference over a pipe, and for a bridge that is built in another way. */
    private static final ClassValue<Optional<Field>> FINALIZER = new ClassValue<>() {
        @Override
        protected Optional<Field> computeValue(Class<?> type) {
            return type.getName().equals(IN_PROCESS) ? finalizerField(type) : Optional.empty();
        }
    };

    private static @Nullable AsynchronousFinalizer foster;

    private Orphans() {}

    static void adopt(@Nullable Object reference) {
        if (reference == null || !Proxy.isProxyClass(reference.getClass())) {
            return;
        }
        Object handler = Proxy.getInvocationHandler(reference);
        Optional<Field> finalizer = FINALIZER.get(handler.getClass());
        try {
            if (finalizer.isPresent() && finalizer.get().get(handler) == null) {
                finalizer.get().set(handler, foster());
            }
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("The field was made accessible", impossible);
        }
    }

    private static synchronized AsynchronousFinalizer foster() {
        if (foster == null) {
            foster = new AsynchronousFinalizer();
        }
        return foster;
    }

    private static Optional<Field> finalizerField(Class<?> handler) {
        return Stream.of(handler.getDeclaredFields())
                .filter(field -> field.getType() == AsynchronousFinalizer.class && field.trySetAccessible())
                .findFirst();
    }
}
