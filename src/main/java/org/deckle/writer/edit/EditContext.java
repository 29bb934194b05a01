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
import org.deckle.writer.history.UntrackedChanges;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.OpenRanges;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.SelectionScope;
import org.jspecify.annotations.Nullable;

/** What the editors share while they apply one list of edits. */
final class EditContext {
    private final XTextDocument document;
    private final OffsetService offsets;
    private final SelectionScope window;
    private final Document.Tracking tracking;
    private final Bookmarks bookmarks;
    private final List<UntrackedChanges.Entry> untracked = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private @Nullable ParagraphPortions located;

    /** Whether the edits are tracked has been settled, so {@code tracking.wanted()} says what happens. */
    EditContext(XTextDocument document, OffsetService offsets, SelectionScope window, Document.Tracking tracking) {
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

    SelectionScope window() {
        return window;
    }

    Bookmarks bookmarks() {
        return bookmarks;
    }

    boolean isTracked() {
        return tracking.wanted();
    }

    /** Whether a piece is an insertion that Deckle is tracking, which it can change without a further trace. */
    boolean isOwnInsertion(Portion piece) {
        return insertionsUnderOwnName(piece).anyMatch(OpenRanges.OpenChange::byDeckle);
    }

    private Stream<OpenRanges.OpenChange> insertionsUnderOwnName(Portion piece) {
        return piece.context().changes().stream()
                .filter(change ->
                        change.type().equals("Insert") && change.author().equals(tracking.author()));
    }

    /** Whether a person who goes by the name that Deckle is tracking under has inserted a piece. */
    boolean isNamesakesInsertion(Portion piece) {
        return insertionsUnderOwnName(piece).anyMatch(change -> !change.byDeckle());
    }

    String author() {
        return tracking.author();
    }

    boolean isOthersChange(Portion piece) {
        return !piece.context().changes().isEmpty() && !isOwnInsertion(piece);
    }

    /** A line's pieces as they were before its first edit. */
    ParagraphPortions locate(int paragraph) {
        if (located == null
                || located.node().content().key()
                        != offsets.node(paragraph).content().key()) {
            located = offsets.locate(paragraph);
        }
        return located;
    }

    void unrecorded(Runnable work) {
        Recording.without(document, work);
    }

    /** If the edits are tracked, keeps a change that Writer does not track for Deckle's own reject. */
    void journal(
            String what, UntrackedChanges.Kind kind, Supplier<Object> place, BooleanSupplier stands, Runnable restore) {
        if (isTracked()) {
            untracked.add(new UntrackedChanges.Entry(tracking.author(), kind, place, stands, restore));
            notes.add("Writer does not track " + what
                    + ". Undo and Deckle's Reject take it back, but Writer's own Reject does not.");
        }
    }

    /** If the edits are tracked, keeps a repair for after Deckle's own reject. */
    void afterReject(Supplier<Object> place, BooleanSupplier stands, Runnable repair) {
        if (isTracked()) {
            untracked.add(
                    new UntrackedChanges.Entry(tracking.author(), UntrackedChanges.Kind.REPAIR, place, stands, repair));
        }
    }

    List<UntrackedChanges.Entry> untracked() {
        return untracked;
    }

    void note(String note) {
        notes.add(note);
    }

    /** Whether the user must be told of a change that Writer shows no mark for. */
    boolean hasUnmarkedChange() {
        return untracked.stream().anyMatch(entry -> entry.kind() != UntrackedChanges.Kind.REPAIR);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
