package org.deckle.extension;

import com.sun.star.frame.FeatureStateEvent;
import com.sun.star.frame.XDispatch;
import com.sun.star.frame.XDispatchProvider;
import com.sun.star.frame.XStatusListener;
import com.sun.star.lang.DisposedException;
import com.sun.star.lang.EventObject;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.util.URL;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.uno.ProxyRelease;

/**
 * Works on a macro's own thread, and holds the office's lock meanwhile. Otherwise each call to Writer takes the lock
 * and wakes the main thread, which can then lay out, or let the user type, in the middle of an edit. UNO has no call
 * for taking the lock, but a new status listener is told the status at once, and under it.
 */
final class OfficeLock implements DocumentThread {
    private static final String ANY_COMMAND = "About";

    private final XTextDocument document;

    OfficeLock(XTextDocument document) {
        this.document = document;
    }

    @Override
    public <T> T call(Supplier<T> work) {
        var pending = new CompletableFuture<Boolean>();
        CompletableFuture<T> done = pending.thenApply(unused -> work.get());
        ProxyRelease.alone(() -> {
            underLock(() -> pending.complete(true));
            return pending;
        });
        // A document with no view has no status to tell. The work then says what it can do without one.
        pending.complete(true);
        return DocumentThread.awaited(done);
    }

    @Override
    public boolean mayHoldLayout() {
        return true;
    }

    private void underLock(Runnable work) {
        var url = new URL();
        url.Protocol = ".uno:";
        url.Path = ANY_COMMAND;
        url.Complete = url.Protocol + url.Path;
        url.Main = url.Complete;
        Thread caller = Thread.currentThread();
        var listener = new XStatusListener() {
            @Override
            public void statusChanged(FeatureStateEvent event) {
                if (Thread.currentThread().equals(caller)) {
                    work.run();
                }
            }

            @Override
            public void disposing(EventObject event) {}
        };
        dispatch(url).ifPresent(dispatch -> {
            dispatch.addStatusListener(listener, url);
            dispatch.removeStatusListener(listener, url);
        });
    }

    private Optional<XDispatch> dispatch(URL url) {
        try {
            return Optional.ofNullable(
                            UnoRuntime.queryInterface(XDispatchProvider.class, document.getCurrentController()))
                    .map(view -> view.queryDispatch(url, "", 0));
        } catch (DisposedException closed) {
            return Optional.empty();
        }
    }
}
