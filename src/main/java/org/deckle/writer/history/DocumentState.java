package org.deckle.writer.history;

import com.sun.star.lang.EventObject;
import com.sun.star.text.XTextDocument;
import com.sun.star.util.XModifiable;
import com.sun.star.util.XModifyListener;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.deckle.writer.uno.Uno;

/** What all the conversations about one open document share. It goes when the document is closed. */
public final class DocumentState implements XModifyListener {
    /** Hears that the document has closed. It is held weakly. */
    public interface Closable {
        void noteClosed();
    }

    private static final Map<String, DocumentState> OPEN = new ConcurrentHashMap<>();

    private final String identity;
    private final AtomicLong modifications = new AtomicLong();
    private final AtomicLong writes = new AtomicLong();
    private final Redlines redlines = new Redlines();
    private final StepStack steps = new StepStack();
    private final AtomicReference<Object> lastStep = new AtomicReference<>();
    private final Set<Closable> views = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private final Map<Class<?>, Closable> shared = new ConcurrentHashMap<>();
    private volatile boolean closed;

    private DocumentState(String identity) {
        this.identity = identity;
    }

    public static DocumentState of(XTextDocument document) {
        String identity = Uno.identity(document);
        DocumentState fresh = new DocumentState(identity);
        DocumentState known = OPEN.putIfAbsent(identity, fresh);
        if (known != null) {
            return known;
        }
        Uno.as(XModifiable.class, document).addModifyListener(fresh);
        return fresh;
    }

    public long modifications() {
        return modifications.get();
    }

    long writes() {
        return writes.get();
    }

    public StepStack steps() {
        return steps;
    }

    Redlines redlines() {
        return redlines;
    }

    /** Notes whose undo step is the latest of Deckle's, and says whether it was the same one's already. */
    boolean claimUndoStep(Object owner) {
        writes.incrementAndGet();
        return lastStep.getAndSet(owner) == owner;
    }

    /** The document's one object of a type, which is kept until the document closes. */
    public <T extends Closable> T shared(Class<T> type, Supplier<T> first) {
        return type.cast(shared.computeIfAbsent(type, unused -> first.get()));
    }

    public void tellOfClosing(Closable view) {
        views.add(view);
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public void modified(EventObject event) {
        modifications.incrementAndGet();
    }

    @Override
    public void disposing(EventObject event) {
        closed = true;
        OPEN.remove(identity);
        shared.values().forEach(Closable::noteClosed);
        shared.clear();
        List.copyOf(views).forEach(Closable::noteClosed);
        redlines.releaseLater();
    }
}
