package org.deckle.testing;

import org.deckle.testing.Office.Windows;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives each {@link Office} parameter the one office of the test run, and closes its documents after each test. Use it
 * as {@code @ExtendWith(SharedOffice.class)} on a class whose name ends in {@code IT}.
 */
public class SharedOffice implements ParameterResolver, AfterEachCallback {
    /** The same, for tests that need {@link Office#screen()}. */
    public static final class OnScreen extends SharedOffice {
        @Override
        Windows windows() {
            return Windows.PRIVATE_SCREEN;
        }
    }

    Windows windows() {
        return Windows.usual();
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Office.class;
    }

    @Override
    public Office resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return store(context).getOrComputeIfAbsent(windows(), Office::start, Office.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Office office = store(context).get(windows(), Office.class);
        if (office != null) {
            office.closeDocuments();
        }
    }

    private static ExtensionContext.Store store(ExtensionContext context) {
        return context.getRoot().getStore(Namespace.create(SharedOffice.class));
    }
}
