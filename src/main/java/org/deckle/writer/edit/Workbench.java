package org.deckle.writer.edit;

import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.writer.history.Journal;
import org.deckle.writer.index.Context;
import org.deckle.writer.index.Located;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.Piece;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.Window;
import org.jspecify.annotations.Nullable;

/** What the editors share while they apply one list of edits. */
final class Workbench {
    private final XTextDocument document;
    private final OffsetService offsets;
    private final Window window;
    private final Document.Tracking tracking;
    private final Bookmarks bookmarks;
    private final List<Journal.Entry> untracked = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private @Nullable Located located;

    /** Whether the edits are tracked has been settled, so {@code tracking.wanted()} says what happens. */
    Workbench(XTextDocument document, OffsetService offsets, Window window, Document.Tracking tracking) {
        this.document = document;
        this.offsets = offsets;
        this.window = window;
        this.tracking = tracking;
        this.bookmarks = new Bookmarks(document);
    }

    XTextDocument document() {
        return document;
    }

    OffsetService offsets() {
        return offsets;
    }

    Window window() {
        return window;
    }

    Bookmarks bookmarks() {
        return bookmarks;
    }

    boolean isTracked() {
        return tracking.wanted();
    }

    /** Whether a piece is an insertion that Deckle is tracking, which it can change without a further trace. */
    boolean isOwnInsertion(Piece piece) {
        return insertionsUnderOwnName(piece).anyMatch(Context.TrackedChange::byDeckle);
    }

    /** Writer takes text out of an author's own insertion without a trace. */
    private Stream<Context.TrackedChange> insertionsUnderOwnName(Piece piece) {
        return piece.context().changes().stream()
                .filter(change ->
                        change.type().equals("Insert") && change.author().equals(tracking.author()));
    }

    /** Refuses to delete what rejecting could not bring back. */
    void requireRejectable(List<Piece> pieces) {
        if (isTracked()
                && pieces.stream()
                        .anyMatch(piece -> !piece.atoms().isEmpty()
                                && insertionsUnderOwnName(piece).anyMatch(change -> !change.byDeckle()))) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "That text is a pending insertion by " + tracking.author()
                            + ", and Writer cannot track a change to it under the same "
                            + "name. The user can accept the insertion first, or set another author.");
        }
    }

    boolean isOthersChange(Piece piece) {
        return !piece.context().changes().isEmpty() && !isOwnInsertion(piece);
    }

    /** A line's pieces as they were before its first edit. */
    Located locate(int paragraph) {
        if (located == null
                || located.part().line().key() != offsets.line(paragraph).line().key()) {
            located = offsets.locate(paragraph);
        }
        return located;
    }

    void unrecorded(Runnable work) {
        Recording.without(document, work);
    }

    /** If the edits are tracked, keeps a change that Writer does not track for Deckle's own reject. */
    void journal(String what, Journal.Kind kind, Supplier<Object> place, BooleanSupplier stands, Runnable restore) {
        if (isTracked()) {
            untracked.add(new Journal.Entry(tracking.author(), kind, place, stands, restore));
            notes.add("Writer does not track " + what
                    + ". Undo and Deckle's Reject take it back, but Writer's own Reject does not.");
        }
    }

    /** If the edits are tracked, keeps a repair for after Deckle's own reject. */
    void afterReject(Supplier<Object> place, BooleanSupplier stands, Runnable repair) {
        if (isTracked()) {
            untracked.add(new Journal.Entry(tracking.author(), Journal.Kind.REPAIR, place, stands, repair));
        }
    }

    List<Journal.Entry> untracked() {
        return untracked;
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
