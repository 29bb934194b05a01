package org.deckle.testing.memory;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Linguistics;
import org.deckle.document.Refusal;
import org.deckle.document.Savepoint;
import org.deckle.document.Unshown;
import org.deckle.document.edit.Edit;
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
import org.deckle.proof.ParagraphFacts;
import org.deckle.proof.Proof;
import org.deckle.testing.FlatOdt;
import org.deckle.text.Change;
import org.deckle.text.Changes;
import org.deckle.text.MappedRange;

/**
 * A {@link Document} without Writer, for testing the tools' logic. Each write passes the real proof, and the contract test
 * holds it to what Writer does. The methods that are not of the interface are what a user does in the window.
 */
public final class InMemoryDocument implements Document {
    private static final Tracking USER = new Tracking(false, "User");

    private final AtomicLong keys = new AtomicLong();
    private final History history;
    private Layout latest;
    private Range selection = Range.at(0);
    private Snapshot selectedIn;
    private Runnable whenClosed = () -> {};
    private boolean readOnly;
    private boolean closed;

    public InMemoryDocument(FlatOdt odt) {
        latest = new Layout(OdfLoader.load(odt, keys::incrementAndGet));
        history = new History(latest);
        selectedIn = latest.snapshot();
    }

    @Override
    public Snapshot snapshot() {
        requireOpen();
        latest = history.now();
        return latest.snapshot();
    }

    @Override
    public boolean readOn(BooleanSupplier hasTime) {
        snapshot();
        return true;
    }

    @Override
    public Snapshot written() {
        return reader().layout().snapshot();
    }

    @Override
    public Formatting formatting(Paragraph paragraph) {
        return reader().formatting(paragraph);
    }

    @Override
    public List<Comment> comments() {
        return reader().comments();
    }

    @Override
    public List<Redline> redlines() {
        return reader().redlines();
    }

    @Override
    public List<Unshown.InParagraph> unshownInParagraphs() {
        return redlines().stream()
                .map(it -> new Unshown.InParagraph(
                        written().paragraphAt(it.range().orElseThrow().start()).index(),
                        Set.of(it.author()),
                        Set.of(),
                        it.type() == Redline.Type.DELETION ? it.text() : ""))
                .toList();
    }

    @Override
    public List<Unshown.Words> unshownWords() {
        return comments().stream()
                .map(it -> new Unshown.Words(Unshown.Kind.COMMENT, it.author(), it.text()))
                .toList();
    }

    @Override
    public void settle(List<Redline> changes, boolean accept, String author) {
        throw new UnsupportedOperationException("Single changes are settled only in Writer.");
    }

    @Override
    public List<Style> styles() {
        return reader().styles();
    }

    @Override
    public List<SideText> sideTexts() {
        return List.of();
    }

    @Override
    public List<Unreachable> unreachable() {
        return List.of();
    }

    @Override
    public Linguistics linguistics() {
        return new Linguistics() {
            @Override
            public Optional<Locale> languageOf(String text) {
                return Optional.empty();
            }

            @Override
            public List<String> inWords(long number, Locale language) {
                return List.of();
            }
        };
    }

    @Override
    public PageSetup pageSetup(Paragraph paragraph) {
        throw new UnsupportedOperationException("A document in memory has no pages.");
    }

    @Override
    public int pageCount() {
        return 1;
    }

    @Override
    public FormatChange layout(Paragraph paragraph) {
        return FormatChange.ofParagraph(Optional.empty(), Map.of(), Optional.empty());
    }

    @Override
    public boolean makesFormulas() {
        return false;
    }

    @Override
    public Optional<Picture> picture(Paragraph paragraph, int atom) {
        return Optional.empty();
    }

    @Override
    public List<String> places() {
        return reader().layout().entries().stream()
                .flatMap(entry -> entry.item() instanceof Item.Bookmark mark ? Stream.of(mark.name()) : Stream.empty())
                .toList();
    }

    @Override
    public Optional<Range> selection() {
        Snapshot now = written();
        var changes = Changes.between(selectedIn, selectedIn.everything(), now, now.everything(), Change.Cause.USER);
        return Optional.of(new MappedRange(selection, MappedRange.Fate.INTACT)
                .through(changes)
                .range()
                .within(now.everything()));
    }

    @Override
    public void select(Range range) {
        selectedIn = snapshot();
        selection = range;
    }

    @Override
    public void startUndoStep(String name) {
        requireOpen();
        history.endStep();
    }

    @Override
    public void requireWritable() {
        requireOpen();
        if (readOnly) {
            throw new Refusal(Refusal.Code.READ_ONLY, "The document is read-only, so nothing was changed.");
        }
    }

    @Override
    public Receipt write(Write write, Tracking tracking) {
        requireOpen();
        Layout before = history.now();
        if (latest != before) {
            throw Refusal.overtaken();
        }
        var proof = new Proof(before.snapshot(), write.intents(), tracking.wanted(), facts(before, tracking));
        var draft = new Draft(before.entries(), tracking, history.nextNumber());
        var editor = new Editor(before, draft, keys::incrementAndGet, tracking.author());
        int restyled = 0;
        for (Edit edit : write.edits()) {
            restyled += edit.accept(editor) ? 1 : 0;
        }
        var after = new Layout(draft.finish());
        Optional<String> discrepancy = proof.discrepancy(after.snapshot(), facts(after, tracking));
        if (discrepancy.isPresent()) {
            throw new Refusal(Refusal.Code.WRITER_FAILED, Proof.explain(discrepancy.get()));
        }
        history.advance(after, true);
        latest = history.now();
        return new Receipt(List.of(), false, restyled);
    }

    @Override
    public Savepoint savepoint(String author) {
        requireOpen();
        int mark = history.mark();
        return new Savepoint() {
            @Override
            public boolean isWrittenSince() {
                return history.ownSince(mark).contains(true);
            }

            @Override
            public void seal() { // Replies are told apart only in Writer.
            }

            @Override
            public boolean isUndone() {
                return !isWrittenSince();
            }

            @Override
            public boolean isPending() {
                return !redlines().isEmpty();
            }

            @Override
            public boolean undo() {
                throw new UnsupportedOperationException("Replies are reviewed only in Writer.");
            }

            @Override
            public void decide(boolean accept) {
                throw new UnsupportedOperationException("Replies are reviewed only in Writer.");
            }

            @Override
            public Outcome restore(Predicate<Snapshot> isRestored) {
                List<Boolean> own = history.ownSince(mark);
                if (!own.contains(true)) {
                    return Outcome.NOTHING_TO_DO;
                }
                requireWritable();
                if (!own.contains(false)) {
                    own.forEach(step -> history.undo());
                    return Outcome.RESTORED;
                }
                Layout rejected = decided(entry -> entry.rejected(author, mark));
                if (!isRestored.test(rejected.snapshot())) {
                    return Outcome.BLOCKED;
                }
                boolean same = rejected.entries().equals(history.now().entries());
                history.advance(rejected, false);
                return same ? Outcome.NOTHING_TO_DO : Outcome.RESTORED;
            }
        };
    }

    @Override
    public int accept(String author) {
        return review(author, entry -> entry.accepted(author));
    }

    @Override
    public int reject(String author) {
        return review(author, entry -> entry.rejected(author, 0));
    }

    @Override
    public boolean isTracked(Tracking tracking) {
        return tracking.wanted();
    }

    /** Unlike Writer, it can reject any change of emphasis. */
    @Override
    public boolean mustRetype(Paragraph paragraph, Tracking tracking) {
        return false;
    }

    /** A caption needs a field, and it has none. */
    @Override
    public Map<Integer, String> captionLabels(List<Paragraph> paragraphs) {
        return Map.of();
    }

    @Override
    public void holdLayout(boolean hold) {}

    @Override
    public boolean mustRelease() {
        return false;
    }

    @Override
    public void release() {}

    @Override
    public void whenClosed(Runnable action) {
        whenClosed = action;
    }

    /** The body as it is now. Unlike {@link #snapshot}, it does not tell the conversation what the user has done. */
    public String text() {
        Snapshot now = history.now().snapshot();
        return now.text(now.body().range());
    }

    /** Equal for two moments only if all of the content is, and the number of undo steps. */
    public Object state() {
        return List.of(history.now().entries(), history.size());
    }

    /** The first occurrence of some text. */
    public Range find(String text) {
        Snapshot now = history.now().snapshot();
        String all = now.text(now.everything());
        int index = all.indexOf(text);
        if (index < 0) {
            throw new AssertionError("The document does not contain: " + text);
        }
        return new Range(all.codePointCount(0, index), all.codePointCount(0, index + text.length()));
    }

    public void typeBefore(String place, String typed) {
        type(place, typed, false);
    }

    public void typeOver(String place, String typed) {
        type(place, typed, true);
    }

    public void undo() {
        history.undo();
    }

    public void makeReadOnly() {
        readOnly = true;
    }

    public void close() {
        closed = true;
        whenClosed.run();
    }

    private void type(String place, String typed, boolean over) {
        Layout now = history.now();
        List<Integer> old = now.letters(find(place));
        var first = (Item.Letter) now.item(old.get(0));
        var draft = new Draft(now.entries(), USER, history.nextNumber());
        draft.insertInline(
                old.get(0),
                typed.codePoints()
                        .<Item>mapToObj(point -> new Item.Letter(point, first.look(), first.comments()))
                        .toList());
        if (over) {
            old.forEach(position -> draft.delete(position, position + 1));
        }
        history.advance(new Layout(draft.finish()), false);
    }

    private int review(String author, Function<Entry, Optional<Entry>> decision) {
        requireOpen();
        long changes = new LayoutReader(history.now())
                .redlines().stream().filter(it -> it.author().equals(author)).count();
        history.advance(decided(decision), false);
        return (int) changes;
    }

    private Layout decided(Function<Entry, Optional<Entry>> decision) {
        return new Layout(history.now().entries().stream()
                .map(decision)
                .flatMap(Optional::stream)
                .toList());
    }

    private static Function<Paragraph, ParagraphFacts> facts(Layout layout, Tracking tracking) {
        return paragraph -> new LayoutReader(layout).facts(paragraph, tracking.author());
    }

    private LayoutReader reader() {
        requireOpen();
        return new LayoutReader(latest);
    }

    private void requireOpen() {
        if (closed) {
            throw new Refusal(Refusal.Code.DOCUMENT_CLOSED, "The document has been closed.");
        }
    }
}
