package org.deckle.office;

import com.sun.star.awt.XRequestCallback;
import com.sun.star.uno.Any;
import com.sun.star.uno.XComponentContext;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.deckle.faults.Faults;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** The office's main thread. Only Deckle's own workers may wait for it: a Basic macro would wait for itself. */
public final class MainThread implements Executor, DocumentThread {
    /** Each callback arrives on a new Java thread, so the thread's identity cannot tell. */
    private static final ThreadLocal<Boolean> INSIDE = ThreadLocal.withInitial(() -> false);

    private final XRequestCallback queue;

    public MainThread(XComponentContext context) {
        queue = Uno.service(context, "com.sun.star.awt.AsyncCallback", XRequestCallback.class);
    }

    /** Queues the work behind what is already waiting, and returns. */
    @Override
    public void execute(Runnable work) {
        queue.addCallback(data -> run(work), Any.VOID);
    }

    @Override
    public <T> T call(Supplier<T> work) {
        return INSIDE.get()
                ? work.get()
                : DocumentThread.awaited(CompletableFuture.supplyAsync(() -> ProxyRelease.alone(work), this));
    }

    @Override
    public boolean mayHoldLayout() {
        return false;
    }

    private static void run(Runnable work) {
        // A modal dialog runs further callbacks inside this one.
        boolean nested = INSIDE.get();
        INSIDE.set(true);
        try {
            work.run();
        } catch (RuntimeException | LinkageError e) {
            // An exception that reaches the event loop can end the office, with the user's unsaved work.
            Faults.log(e);
        } finally {
            INSIDE.set(nested);
        }
    }
}
