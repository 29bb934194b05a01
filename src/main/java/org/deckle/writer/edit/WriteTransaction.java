package org.deckle.writer.edit;

import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import com.sun.star.util.XModifiable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Remark;
import org.deckle.document.edit.Splice;
import org.deckle.document.edit.Translated;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.history.AuthorSwap;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.read.Index;
import org.deckle.writer.read.Indexer;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** Every way of writing to a document. Each is a part of the open undo step, and does all or nothing. */
public final class WriteTransaction {
    private final XComponentContext context;
    private final XTextDocument document;
    private final Identities identities;
    private final Indexer indexer;
    private final UndoSteps undo;

    public WriteTransaction(
            XComponentContext context, XTextDocument document, Identities identities, Indexer indexer, UndoSteps undo) {
        this.context = context;
        this.document = document;
        this.identities = identities;
        this.indexer = indexer;
        this.undo = undo;
    }

    public List<String> apply(List<Edit> edits, List<Translated> translated, Document.Tracking asked) {
        Snapshot planned = indexer.latest().offsets().snapshot();
        Document.Tracking tracking =
                begin(edits.stream().map(edit -> Splice.of(planned, edit).range()), asked);
        List<String> notes = new ArrayList<>();
        step(() -> {
            notes.addAll(edit(edits, tracking));
            notes.addAll(mark(translated, tracking));
        });
        return List.copyOf(notes);
    }

    public List<String> remark(List<Remark> remarks, Document.Tracking asked) {
        Document.Tracking tracking = begin(
                remarks.stream().flatMap(it -> it instanceof Remark.Add add ? Stream.of(add.range()) : Stream.empty()),
                asked);
        var stamp = CommentEditor.Stamp.now(tracking.author());
        List<String> notes = new ArrayList<>();
        step(() -> {
            Snapshot before = indexer.current().offsets().snapshot();
            notes.addAll(inEditContext(
                    tracking, true, editing -> remarks.forEach(new CommentEditor(editing, stamp, undo)::apply)));
            Verification.checkSameText(before, indexer.current().offsets().snapshot());
        });
        return List.copyOf(notes);
    }

    public FormatChange.Result restyle(
            List<Slice> slices, FormatChange restyling, Predicate<Slice> takesStyle, Document.Tracking asked) {
        Document.Tracking tracking = begin(slices.stream().map(Slice::range), asked);
        List<FormatChange.Result> results = new ArrayList<>();
        Index before = indexer.latest();
        XModifiable modifiable = Uno.as(XModifiable.class, document);
        boolean wasModified = modifiable.isModified();
        step(() -> {
            inEditContext(
                    tracking,
                    false,
                    editing -> results.add(new FormatEditor(editing, restyling).apply(slices, takesStyle)));
            Verification.checkSameText(
                    before.offsets().snapshot(), indexer.current().offsets().snapshot());
        });
        if (results.get(0).paragraphs() == 0) {
            Uno.run(() -> modifiable.setModified(wasModified));
        }
        return results.get(0);
    }

    /** Refuses if the document is not the one that the write was planned on, and settles whether it is tracked. */
    private Document.Tracking begin(Stream<Range> touched, Document.Tracking asked) {
        OffsetService planned = indexer.latest().offsets();
        if (indexer.current().offsets() != planned) {
            throw Refusal.overtaken();
        }
        if (indexer.mayHaveMissedALock(planned.paragraphsIn(touched))) {
            indexer.drop();
            throw Refusal.overtaken();
        }
        return new Document.Tracking(asked.wanted() || Recording.isOn(document), asked.author());
    }

    private void step(Runnable work) {
        undo.run(work);
        indexer.noteStepClosed();
    }

    private List<String> edit(List<Edit> edits, Document.Tracking tracking) {
        Index before = indexer.current();
        Snapshot was = before.offsets().snapshot();
        List<String> notes =
                inEditContext(tracking, true, editing -> EditApplier.apply(editing, identities, undo, edits));
        indexer.afterWrite(before, edits);
        Verification.check(was, edits, indexer.current().offsets().snapshot());
        return notes;
    }

    private List<String> mark(List<Translated> translated, Document.Tracking tracking) {
        if (translated.isEmpty()) {
            return List.of();
        }
        OffsetService offsets = indexer.current().offsets();
        List<String> notes = inEditContext(tracking, false, editing -> {
            var marker = new LanguageMarker(editing);
            translated.forEach(text -> marker.mark(text.in(offsets.snapshot())));
        });
        indexer.afterFormatting(offsets);
        return notes;
    }

    /**
     * Does some work, after which there is no index, and returns the notes on what went in the journal.
     *
     * @param recordable whether Writer is to record the work, if it is tracked at all
     */
    private List<String> inEditContext(Document.Tracking tracking, boolean recordable, Consumer<EditContext> work) {
        OffsetService offsets = indexer.current().offsets();
        indexer.drop();
        boolean recorded = recordable && tracking.wanted();
        EditContext editing;
        try (AuthorSwap swap = recorded ? new AuthorSwap(context, tracking.author()) : null;
                Recording recording = new Recording(document, recorded);
                SelectionScope window = new SelectionScope(context, document)) {
            editing = new EditContext(document, offsets, window, tracking);
            if (recorded) {
                new Authorship(document, tracking.author()).marking(undo, () -> work.accept(editing));
            } else {
                work.accept(editing);
            }
        }
        DocumentState.of(document).journal().add(editing.untracked(), undo);
        return editing.notes();
    }
}
