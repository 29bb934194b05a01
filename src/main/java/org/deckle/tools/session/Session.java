package org.deckle.tools.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.deckle.document.Document;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.Picture;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Change;
import org.deckle.text.Changes;
import org.deckle.text.search.TextSearch;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.ToolEffect;
import org.jspecify.annotations.Nullable;

/** One conversation's view of one document: the current snapshot, and all that the model has been told of it. */
public final class Session {
    private final Document document;
    private final Ids ids;
    private final Revisions revisions;
    private final IssuedRanges issued;
    private final Checkpoint earlier;

    /** What the model knew at the end of each revision, to go back to after an Undo. */
    private final Map<Integer, ReadCoverage> knew = new HashMap<>();

    private final SectionNames sectionNames = new SectionNames();
    private final ShownMarks shownMarks = new ShownMarks();

    /** What this call has read, by paragraph index. */
    private final Map<Integer, Formatting> formatting = new HashMap<>();

    private Predicate<Consent.Proposal> consent = proposal -> false;
    private Function<String, Optional<Picture>> pictures = name -> Optional.empty();
    private ReadCoverage readCoverage = ReadCoverage.NONE;
    private ToolEffect effect = ToolEffect.NONE;
    private Snapshot snapshot;
    private TextSearch search;
    private IssuedRanges.@Nullable Reading selection;
    private IssuedRanges.@Nullable Reading nextSelection;

    Session(Document document, Checkpoint earlier) {
        this.document = document;
        this.snapshot = document.snapshot();
        this.search = new TextSearch(snapshot);
        this.ids = new Ids(earlier.tags(), earlier.notes());
        this.revisions = new Revisions(earlier.revisions() + 1, snapshot);
        this.issued = new IssuedRanges(revisions);
        this.earlier = earlier;
    }

    public Document document() {
        return document;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Ids ids() {
        return ids;
    }

    public Revisions revisions() {
        return revisions;
    }

    public IssuedRanges issued() {
        return issued;
    }

    public ReadCoverage readCoverage() {
        return readCoverage;
    }

    /** Whether the model may hold offsets from an earlier opening of the document. */
    public boolean isReopened() {
        return earlier.revisions() > 0;
    }

    /** The numbers that were used up before this opening of the document. */
    public Checkpoint earlier() {
        return earlier;
    }

    public ReadCoverage readCoverageIn(int revision) {
        return revision == revisions.current() ? readCoverage : knew.getOrDefault(revision, readCoverage);
    }

    public ShownMarks shownMarks() {
        return shownMarks;
    }

    public Formatting formatting(Paragraph paragraph) {
        return formatting.computeIfAbsent(paragraph.index(), index -> document.formatting(paragraph));
    }

    /** Reads the formatting of a range and of the notes that it cites, all together. */
    public void readAhead(Range range) {
        List<Paragraph> unread = snapshot.slicesWithNotes(range).stream()
                .map(Slice::paragraph)
                .filter(paragraph -> !formatting.containsKey(paragraph.index()))
                .toList();
        document.expect(unread);
        unread.forEach(this::formatting);
    }

    /** The paragraphs whose formatting this call has read. */
    public List<Paragraph> formatted() {
        return formatting.keySet().stream().map(snapshot.paragraphs()::get).toList();
    }

    /** Notes what this call did, for the user. */
    public void report(ToolEffect done) {
        effect = done;
    }

    public ToolEffect effect() {
        return effect;
    }

    public void usePictures(Function<String, Optional<Picture>> attached) {
        pictures = attached;
    }

    public Optional<Picture> attachedPicture(String name) {
        return pictures.apply(name);
    }

    /** Sets what this call may settle. */
    public void allow(Predicate<Consent.Proposal> allowed) {
        consent = allowed;
    }

    public boolean allows(Consent.Proposal proposal) {
        return consent.test(proposal);
    }

    void endCall() {
        consent = proposal -> false;
        effect = ToolEffect.NONE;
        formatting.clear();
    }

    Checkpoint checkpoint() {
        return new Checkpoint(revisions.current(), ids.tagsUsed(), ids.notesUsed());
    }

    public SectionNames sectionNames() {
        return sectionNames;
    }

    public Viewer viewer() {
        return new Viewer(snapshot, this::formatting, ids);
    }

    public TextSearch search() {
        if (search.snapshot() != snapshot) {
            search = new TextSearch(snapshot);
        }
        return search;
    }

    public void learn(UnaryOperator<ReadCoverage> change) {
        readCoverage = change.apply(readCoverage);
    }

    /** Catches up with whatever anyone else has done to the document. */
    void refresh() {
        Snapshot now = document.snapshot();
        if (now == snapshot) {
            return;
        }
        List<Change> changes =
                Changes.between(snapshot, snapshot.everything(), now, now.everything(), Change.Cause.USER);
        advance(now, changes, Map.of());
        if (!changes.isEmpty()) {
            revisions.undoneTo().ifPresent(revision -> readCoverage = knew.getOrDefault(revision, readCoverage));
        }
    }

    /** After a write that changed no words, though Writer may have renumbered some. */
    public void catchUpWithOwn() {
        Snapshot now = document.written();
        advance(
                now,
                Changes.between(snapshot, snapshot.everything(), now, now.everything(), Change.Cause.WRITER),
                Map.of());
    }

    public void advance(Snapshot now, List<Change> changes, Map<Range, Range> rewritten) {
        snapshot = now;
        formatting.clear();
        if (!changes.isEmpty() || !rewritten.isEmpty()) {
            knew.put(revisions.current(), readCoverage);
            revisions.add(now, changes, rewritten);
            readCoverage = readCoverage.through(changes);
        }
    }

    public void noteSelection() {
        selection = selectionToNote()
                .map(range -> issued.reading(range, revisions.current()))
                .orElse(null);
        nextSelection = null;
    }

    /** Stands in for the user's selection when the next turn begins. */
    public void selectForNextTurn(Range range) {
        nextSelection = issued.reading(range, revisions.current());
    }

    public Optional<Range> selectionToNote() {
        return nextSelection == null
                ? document.selection()
                : Optional.of(revisions
                        .follow(nextSelection.tracked().range(), nextSelection.revision())
                        .range());
    }

    /** What was selected when the turn began, and where that is now. */
    public Optional<IssuedRanges.Reading> selection() {
        return Optional.ofNullable(selection)
                .map(then -> issued.reading(then.tracked().range(), then.revision()));
    }
}
