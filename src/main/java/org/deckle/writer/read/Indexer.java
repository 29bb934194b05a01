package org.deckle.writer.read;

import com.sun.star.table.XCell;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFrame;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Protection;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.history.UndoHistory;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.Reindexing;
import org.deckle.writer.index.RoleReader;
import org.deckle.writer.index.StoryReader;
import org.deckle.writer.index.WriterParagraph;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/** Keeps a document's index current, and reads as little as it can to do so. */
public final class Indexer {
    /** Paragraphs. A shorter document is simply read again whenever there is any doubt. */
    private static final int LONG = 1000;

    private final XTextDocument document;
    private final Identities identities;
    private final DocumentState state;
    private @Nullable Index index;
    private @Nullable Unfinished unfinished;

    private boolean doubtful;

    private record Unfinished(StoryReader reader, long modifications, UndoHistory history) {}

    public Indexer(XTextDocument document, Identities identities, DocumentState state) {
        this.document = document;
        this.identities = identities;
        this.state = state;
    }

    public Index current() {
        readOn(() -> true);
        return Objects.requireNonNull(index);
    }

    /** The index that was last handed out, unless it has been dropped. */
    public Index latest() {
        return index == null ? current() : index;
    }

    public boolean isCurrent() {
        return index != null && index.modifications() == state.modifications();
    }

    /** Reads while there is time, and returns whether the index is ready. */
    public boolean readOn(BooleanSupplier hasTime) {
        if (unfinished == null && (isCurrent() || caughtUp())) {
            return true;
        }
        Unfinished reading = unfinished;
        if (reading == null || (reading.modifications != state.modifications() && !canGoOnFrom(reading.history))) {
            reading = new Unfinished(
                    new StoryReader(document, identities), state.modifications(), UndoHistory.of(document, state));
        }
        boolean typedMeanwhile = reading.modifications != state.modifications();
        drop();
        doubtful = false;
        Optional<List<StoryReader.Content>> stories = reading.reader.readOn(hasTime);
        if (stories.isEmpty()) {
            unfinished = reading;
            return false;
        }
        index = new Index(
                new OffsetService(stories.get(), identities),
                new FormatReader(document),
                reading.modifications,
                reading.history);
        return !typedMeanwhile || readOn(hasTime);
    }

    /** Brings a dropped index up to date after edits. Their paragraphs and the neighbours of those are read afresh. */
    public void afterWrite(Index before, List<Edit> edits) {
        Reindexing.after(edits, before.offsets(), identities)
                .ifPresent(offsets ->
                        set(offsets, before.formats().after(before.offsets().snapshot(), edits)));
    }

    /** Takes a dropped index back after a change of nothing but character formatting. */
    public void afterFormatting(OffsetService offsets) {
        set(offsets, new FormatReader(document));
    }

    /** Closing an undo step makes Writer report a change, though the index is still current. */
    public void noteStepClosed() {
        Index latest = latest();
        set(latest.offsets(), latest.formats());
    }

    private void set(OffsetService offsets, FormatReader formats) {
        index = new Index(offsets, formats, state.modifications(), UndoHistory.of(document, state));
    }

    public void drop() {
        index = null;
        unfinished = null;
    }

    /** For when the document has been closed. */
    public void clear() {
        drop();
        identities.forgetAll();
    }

    private boolean caughtUp() {
        Index old = index;
        if (old == null) {
            return false;
        }
        long modifications = state.modifications();
        UndoHistory history = UndoHistory.of(document, state);
        boolean recording = Recording.isOn(document);
        boolean typed = history.onlyTypingSince(old.history(), recording);
        // Writer also reports a change whenever its layout gains or loses a page, long after the edit that caused it.
        boolean laidOut = history.equals(old.history())
                && old.offsets().snapshot().paragraphs().size() > LONG
                && !(recording && history.endsInDeleting());
        Optional<OffsetService> offsets = (typed || laidOut
                        ? Reindexing.afterTyping(old.offsets(), identities)
                        : Optional.<OffsetService>empty())
                .filter(now -> now == old.offsets() ? laidOut : typed);
        offsets.ifPresent(now -> {
            index = new Index(now, new FormatReader(document), modifications, history);
            doubtful = true;
        });
        return offsets.isPresent();
    }

    /**
     * A macro can protect text in ways that leave no trace in the undo steps. So unless the document was read whole, an
     * edit looks again at the paragraphs that it touches.
     */
    public boolean mayHaveMissedALock(Stream<WriterParagraph> edited) {
        var roles = new RoleReader(identities);
        return doubtful
                && edited.filter(it -> !it.drawn() && it.content().placement().lock() == Protection.NONE)
                        .anyMatch(it -> {
                            XTextRange start = it.start();
                            return roles.of(it.paragraph()).section().lock() != Protection.NONE
                                    || Uno.maybe(XCell.class, Uno.get(start, "Cell"))
                                            .filter(cell -> Uno.flag(cell, "IsProtected"))
                                            .isPresent()
                                    || Uno.maybe(XTextFrame.class, it.text())
                                            .filter(frame -> Uno.flag(frame, "ContentProtected"))
                                            .isPresent();
                        });
    }

    private boolean canGoOnFrom(UndoHistory earlier) {
        UndoHistory now = UndoHistory.of(document, state);
        return now.equals(earlier) || now.onlyTypingSince(earlier, Recording.isOn(document));
    }
}
