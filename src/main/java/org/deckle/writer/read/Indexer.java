package org.deckle.writer.read;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFrame;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.index.FormProtection;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.Reindexing;
import org.deckle.writer.index.WriterParagraph;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/**
 * One conversation's way to the index of its document. Other conversations move that index on, so this remembers which
 * state of it was handed out here: the one that a write is planned on.
 */
public final class Indexer {
    private final XTextDocument document;
    private final SharedIndex shared;
    private volatile SharedIndex.@Nullable Known handedOut;

    /** What had been handed out when the index was dropped, for a write to take up again. */
    private volatile SharedIndex.@Nullable Known dropped;

    public Indexer(XTextDocument document, DocumentState state) {
        this.document = document;
        this.shared = SharedIndex.of(document, state);
    }

    /** The keys that the index gives to Writer's objects. */
    public Identities identities() {
        return shared.identities();
    }

    public Index current() {
        return handOut().index();
    }

    /** The index that was last handed out here, unless it has been dropped here. */
    public Index latest() {
        return latestKnown().index();
    }

    /** Whether nobody has changed the document since the latest index was handed out. */
    public boolean isCurrent() {
        SharedIndex.Known latest = handedOut;
        return latest != null && shared.isCurrent(latest.index());
    }

    /** Whether an index was handed out, and someone may have changed the document since. */
    public boolean isOvertaken() {
        return handedOut != null && !isCurrent();
    }

    /** Reads while there is time, and returns whether the index is ready. */
    public boolean readOn(BooleanSupplier hasTime) {
        return shared.readOn(hasTime);
    }

    /** Brings a dropped index up to date after edits. Their paragraphs and the neighbours of those are read afresh. */
    public void afterWrite(Index before, List<Edit> edits) {
        Snapshot was = before.offsets().snapshot();
        shared.afterWrite(
                takeUp(before.offsets()),
                edits.stream().map(edit -> Footprint.of(was, edit).range()).toList());
    }

    /** Takes a dropped index back after a change of nothing but character formatting. */
    public void afterFormatting(OffsetService offsets) {
        shared.keep(takeUp(offsets), new Index(offsets, new FormatReader(document)));
    }

    /** Closing an undo step makes Writer report a change, though the index is still current. */
    public void noteStepClosed() {
        SharedIndex.Known latest = latestKnown();
        shared.keep(latest, latest.index());
    }

    /** Drops the index, for every conversation. */
    public void drop() {
        dropped = handedOut;
        handedOut = null;
        shared.drop();
    }

    /** For when the document has been closed. */
    public void clear() {
        handedOut = null;
        dropped = null;
    }

    /**
     * A few changes leave no trace that catching up looks for, such as the protection of a cell. So unless the document
     * was read whole, an edit first reads the paragraphs that it touches again.
     */
    public boolean mayHaveMissedALock(Stream<WriterParagraph> edited) {
        SharedIndex.Known latest = latestKnown();
        if (!latest.doubtful()) {
            return false;
        }
        List<WriterParagraph> paragraphs = edited.toList();
        return !new Reindexing(identities()).confirms(latest.index().offsets(), paragraphs)
                || paragraphs.stream().anyMatch(Indexer::isInNewlyProtectedFrame);
    }

    private static boolean isInNewlyProtectedFrame(WriterParagraph paragraph) {
        return !paragraph.drawn()
                && paragraph.content().placement().lock() == Protection.NONE
                && Uno.maybe(XTextFrame.class, paragraph.text())
                        .filter(frame -> Uno.flag(frame, "ContentProtected"))
                        .isPresent();
    }

    private SharedIndex.Known takeUp(OffsetService offsets) {
        SharedIndex.Known before = Objects.requireNonNull(dropped, "The index was not dropped for the write");
        if (before.index().offsets() != offsets) {
            throw new IllegalArgumentException("The write started from another index");
        }
        return before;
    }

    private SharedIndex.Known latestKnown() {
        SharedIndex.Known latest = handedOut;
        return latest == null ? handOut() : latest;
    }

    private SharedIndex.Known handOut() {
        SharedIndex.Known now = shared.current();
        // Protecting the form leaves no other trace.
        if (now.index().offsets().stories().get(0).lock() != FormProtection.of(document)) {
            shared.drop();
            now = shared.current();
        }
        handedOut = now;
        dropped = null;
        return now;
    }
}
