package org.deckle.writer.read;

import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.deckle.document.snapshot.Range;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.UndoHistory;
import org.deckle.writer.index.Census;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.Reindexing;
import org.deckle.writer.index.StoryReader;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/**
 * The one index of a document. It keeps itself current, and reads as little as it can to do so.
 *
 * <p>The sidebar and macros come with the office's lock held, so they never wait for each other here. The methods are
 * synchronized for a document with no view, whose callers cannot take that lock.
 */
final class SharedIndex implements DocumentState.Closable {
    /** Paragraphs. A shorter document is read whole after anyone else's edit, which takes no longer than checking it. */
    private static final int LONG = 200;

    private final XTextDocument document;
    private final DocumentState state;
    private final Identities identities = new Identities();
    private volatile @Nullable Known known;
    private volatile @Nullable Unfinished unfinished;

    /** When something was read: how many modifications Writer had reported by then, and the undo steps. */
    private record Moment(long modifications, UndoHistory history) {}

    /**
     * An index, and what tells whether it is still true.
     *
     * @param census null once a write may have changed it
     * @param unseenChanges how many of Writer's tracked changes start in no paragraph of the index
     * @param doubtful whether it has followed someone else's edits since the document was read whole
     */
    record Known(Index index, Moment moment, @Nullable Census census, int unseenChanges, boolean doubtful) {}

    private record Unfinished(StoryReader reader, Moment moment, Census census, int changes) {}

    private SharedIndex(XTextDocument document, DocumentState state) {
        this.document = document;
        this.state = state;
    }

    static SharedIndex of(XTextDocument document, DocumentState state) {
        return state.shared(SharedIndex.class, () -> new SharedIndex(document, state));
    }

    Identities identities() {
        return identities;
    }

    synchronized Known current() {
        readOn(() -> true);
        return Objects.requireNonNull(known);
    }

    boolean isCurrent(Index index) {
        Known now = known;
        return now != null
                && now.index.offsets() == index.offsets()
                && now.moment.modifications == state.modifications();
    }

    /** Reads while there is time, and returns whether the index is ready. */
    synchronized boolean readOn(BooleanSupplier hasTime) {
        Known old = known;
        if (old != null && old.moment.modifications == state.modifications()) {
            return true;
        }
        known = null;
        known = old == null ? null : caughtUp(old).orElse(null);
        return known != null || readWhole(hasTime);
    }

    /** Takes up an index again after a write that touched these ranges of it. */
    synchronized void afterWrite(Known before, List<Range> touched) {
        drop();
        var update = new Reindexing(identities);
        OffsetService was = before.index.offsets();
        update.afterWrite(was, touched)
                .ifPresent(offsets -> known = new Known(
                        new Index(offsets, before.index.formats().without(update.keysRead())),
                        now(),
                        Reindexing.marks(offsets) == Reindexing.marks(was) ? before.census : null,
                        before.unseenChanges,
                        before.doubtful));
    }

    /** Declares an index true of the document as it is now. */
    synchronized void keep(Known was, Index index) {
        unfinished = null;
        known = new Known(index, now(), was.census, was.unseenChanges, was.doubtful);
    }

    synchronized void drop() {
        known = null;
        unfinished = null;
    }

    /** Not synchronized: Writer calls it with its lock held, for which a reader may be waiting. */
    @Override
    public void noteClosed() {
        known = null;
        unfinished = null;
        identities.forgetAll();
    }

    /** What the user changes between two slices is caught up with at the end, like any other edit. */
    private boolean readWhole(BooleanSupplier hasTime) {
        Unfinished reading = unfinished;
        unfinished = null;
        if (reading == null) {
            var reader = new StoryReader(document, identities);
            reading = new Unfinished(reader, now(), Census.of(document, identities), Redlines.count(document));
        }
        boolean editedMeanwhile = reading.moment.modifications != state.modifications();
        Optional<List<StoryReader.Content>> stories;
        try {
            stories = reading.reader.readOn(hasTime);
        } catch (com.sun.star.uno.RuntimeException | Uno.Failure failure) {
            if (!editedMeanwhile) {
                throw failure;
            }
            // What was to be read next has gone.
            return readWhole(hasTime);
        }
        if (stories.isEmpty()) {
            unfinished = reading;
            return false;
        }
        var offsets = new OffsetService(stories.get(), identities);
        known = new Known(
                new Index(offsets, new FormatReader(document)),
                reading.moment,
                reading.census,
                reading.changes - Reindexing.changes(offsets),
                false);
        return !editedMeanwhile || readOn(hasTime);
    }

    private Optional<Known> caughtUp(Known old) {
        OffsetService was = old.index.offsets();
        if (was.snapshot().paragraphs().size() <= LONG) {
            return Optional.empty();
        }
        Moment now = now();
        // Writer also reports a change whenever its layout gains or loses a page, long after the edit that caused it.
        Optional<OffsetService> offsets = now.history.provesNoEditSince(old.moment.history)
                ? new Reindexing(identities).afterLayout(was)
                : afterUnknownEdits(old, now);
        return offsets.map(
                it -> new Known(new Index(it, new FormatReader(document)), now, old.census, old.unseenChanges, true));
    }

    private Optional<OffsetService> afterUnknownEdits(Known old, Moment now) {
        OffsetService was = old.index.offsets();
        if (old.census == null || old.census.hidesByStyle()) {
            return Optional.empty();
        }
        if (Reindexing.hasMarksOutsideBody(was)) {
            ProxyRelease.noteFragile();
        }
        if (!old.census.equals(Census.of(document, identities))) {
            return Optional.empty();
        }
        return new Reindexing(identities)
                .afterUnknownEdits(was)
                .filter(it -> Redlines.count(document) - Reindexing.changes(it) == old.unseenChanges)
                // An undo step that left no trace has changed something that the checks do not cover.
                .filter(it -> it != was || now.history.equals(old.moment.history));
    }

    private Moment now() {
        return new Moment(state.modifications(), UndoHistory.of(document, state));
    }
}
