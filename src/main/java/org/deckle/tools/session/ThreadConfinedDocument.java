package org.deckle.tools.session;

import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.deckle.document.Document;
import org.deckle.document.Linguistics;
import org.deckle.document.Savepoint;
import org.deckle.document.Unshown;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Write;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.PageSetup;
import org.deckle.document.format.Picture;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.SideText;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Unreachable;
import org.jspecify.annotations.Nullable;

/** A document for a thread that is not its own. It keeps its own thread for only a moment at a time. */
public final class ThreadConfinedDocument implements Document {
    private static final Duration SLICE = Duration.ofMillis(30);
    /** If the user keeps changing a long document while it is being read, the rest is read in one piece. */
    private static final int MOST_SLICES = 2000;

    private final Document document;
    private final DocumentThread thread;
    private final Map<Integer, Formatting> ahead = new HashMap<>();
    private @Nullable Snapshot written;

    public ThreadConfinedDocument(Document document, DocumentThread thread) {
        this.document = document;
        this.thread = thread;
    }

    @Override
    public Snapshot snapshot() {
        ahead.clear();
        for (int slice = 0; ; slice++) {
            boolean last = slice == MOST_SLICES;
            Optional<Snapshot> read = thread.call(() -> last || document.readOn(forASlice())
                    ? Optional.of(document.snapshot())
                    : Optional.<Snapshot>empty());
            if (read.isPresent()) {
                return read.get();
            }
        }
    }

    @Override
    public Snapshot written() {
        return Objects.requireNonNull(written, "This call has written nothing");
    }

    /** Each change of thread waits for the office, so it reads as many at a time as a slice allows. */
    @Override
    public void expect(List<Paragraph> paragraphs) {
        Iterator<Paragraph> unread = paragraphs.iterator();
        while (unread.hasNext()) {
            run(() -> {
                BooleanSupplier hasTime = forASlice();
                do {
                    Paragraph next = unread.next();
                    ahead.put(next.index(), document.formatting(next));
                } while (unread.hasNext() && hasTime.getAsBoolean());
            });
        }
    }

    @Override
    public Formatting formatting(Paragraph paragraph) {
        Formatting known = ahead.remove(paragraph.index());
        return known != null ? known : thread.call(() -> document.formatting(paragraph));
    }

    @Override
    public boolean readOn(BooleanSupplier hasTime) {
        return thread.call(() -> document.readOn(hasTime));
    }

    @Override
    public Optional<Range> selection() {
        return thread.call(document::selection);
    }

    @Override
    public void startUndoStep(String name) {
        run(() -> document.startUndoStep(name));
    }

    @Override
    public Savepoint savepoint(String author) {
        Savepoint point = thread.call(() -> document.savepoint(author));
        return new Savepoint() {
            @Override
            public boolean isWrittenSince() {
                return thread.call(point::isWrittenSince);
            }

            @Override
            public void seal() {
                run(point::seal);
            }

            @Override
            public boolean isUndone() {
                return thread.call(point::isUndone);
            }

            @Override
            public boolean isPending() {
                return thread.call(point::isPending);
            }

            @Override
            public boolean undo() {
                return thread.call(point::undo);
            }

            @Override
            public void decide(boolean accept) {
                run(() -> point.decide(accept));
            }

            @Override
            public Outcome restore(Predicate<Snapshot> isRestored) {
                return thread.call(() -> point.restore(isRestored));
            }
        };
    }

    @Override
    public void requireWritable() {
        run(document::requireWritable);
    }

    @Override
    public Receipt write(Write write, Tracking tracking) {
        ahead.clear();
        // Writer lays out as soon as it has its thread back, so asking for the result later would mean a long wait.
        return thread.call(() -> {
            Receipt receipt = document.write(write, tracking);
            written = document.written();
            return receipt;
        });
    }

    @Override
    public List<Comment> comments() {
        return thread.call(document::comments);
    }

    @Override
    public List<Redline> redlines() {
        return thread.call(document::redlines);
    }

    @Override
    public List<Unshown.InParagraph> unshownInParagraphs() {
        return thread.call(document::unshownInParagraphs);
    }

    @Override
    public List<Unshown.Words> unshownWords() {
        return thread.call(document::unshownWords);
    }

    @Override
    public void settle(List<Redline> changes, boolean accept, String author) {
        ahead.clear();
        written = thread.call(() -> {
            document.settle(changes, accept, author);
            return document.snapshot();
        });
    }

    @Override
    public PageSetup pageSetup(Paragraph paragraph) {
        return thread.call(() -> document.pageSetup(paragraph));
    }

    @Override
    public int pageCount() {
        return thread.call(document::pageCount);
    }

    @Override
    public FormatChange layout(Paragraph paragraph) {
        return thread.call(() -> document.layout(paragraph));
    }

    @Override
    public boolean makesFormulas() {
        return thread.call(document::makesFormulas);
    }

    @Override
    public Optional<Picture> picture(Paragraph paragraph, int atom) {
        return thread.call(() -> document.picture(paragraph, atom));
    }

    @Override
    public List<String> places() {
        return thread.call(document::places);
    }

    @Override
    public List<SideText> sideTexts() {
        return thread.call(document::sideTexts);
    }

    @Override
    public List<Unreachable> unreachable() {
        return thread.call(document::unreachable);
    }

    @Override
    public Linguistics linguistics() {
        return document.linguistics();
    }

    @Override
    public List<Style> styles() {
        return thread.call(document::styles);
    }

    @Override
    public void select(Range range) {
        run(() -> document.select(range));
    }

    @Override
    public boolean isTracked(Tracking tracking) {
        return thread.call(() -> document.isTracked(tracking));
    }

    @Override
    public boolean mustRetype(Paragraph paragraph, Tracking tracking) {
        return thread.call(() -> document.mustRetype(paragraph, tracking));
    }

    @Override
    public Map<Integer, String> captionLabels(List<Paragraph> paragraphs) {
        return thread.call(() -> document.captionLabels(paragraphs));
    }

    @Override
    public void holdLayout(boolean hold) {
        if (thread.mayHoldLayout()) {
            run(() -> document.holdLayout(hold));
        }
    }

    @Override
    public boolean mustRelease() {
        return document.mustRelease();
    }

    @Override
    public void release() {
        ahead.clear();
        written = null;
        if (mustRelease()) {
            run(document::release);
        }
    }

    @Override
    public void whenClosed(Runnable action) {
        document.whenClosed(action);
    }

    @Override
    public int accept(String author) {
        return thread.call(() -> document.accept(author));
    }

    @Override
    public int reject(String author) {
        return thread.call(() -> document.reject(author));
    }

    private void run(Runnable work) {
        thread.call(() -> {
            work.run();
            return true;
        });
    }

    private static BooleanSupplier forASlice() {
        long end = System.nanoTime() + SLICE.toNanos();
        return () -> System.nanoTime() < end;
    }
}
