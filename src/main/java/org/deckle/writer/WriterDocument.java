package org.deckle.writer;

import com.sun.star.frame.XStorable;
import com.sun.star.lang.DisposedException;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTableCursor;
import com.sun.star.text.XTextViewCursor;
import com.sun.star.text.XTextViewCursorSupplier;
import com.sun.star.uno.XComponentContext;
import com.sun.star.view.XSelectionSupplier;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.deckle.document.Document;
import org.deckle.document.Linguistics;
import org.deckle.document.Refusal;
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
import org.deckle.writer.edit.WriteTransaction;
import org.deckle.writer.extras.PageStyles;
import org.deckle.writer.extras.ParagraphLayouts;
import org.deckle.writer.extras.Pictures;
import org.deckle.writer.extras.SideTexts;
import org.deckle.writer.extras.Unreachables;
import org.deckle.writer.history.AuthorSwap;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.Journal;
import org.deckle.writer.maths.Formulas;
import org.deckle.writer.read.Captions;
import org.deckle.writer.read.CommentThreads;
import org.deckle.writer.read.Index;
import org.deckle.writer.read.Indexer;
import org.deckle.writer.read.LinkTargets;
import org.deckle.writer.read.RedlineReader;
import org.deckle.writer.read.Selected;
import org.deckle.writer.read.Selections;
import org.deckle.writer.review.ReviewNavigator;
import org.deckle.writer.review.ReviewPosition;
import org.deckle.writer.review.Settlement;
import org.deckle.writer.review.Suggestion;
import org.deckle.writer.review.WriterSavepoint;
import org.deckle.writer.saved.SaveListener;
import org.deckle.writer.uno.DocumentFiles;
import org.deckle.writer.uno.OfficeLinguistics;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Styles;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/** A document in Writer, as one conversation sees it. */
public final class WriterDocument implements Document, DocumentState.Closable {
    private final XComponentContext context;
    private final XTextDocument document;
    private final Linguistics linguistics;
    private @Nullable Attachment attachment;
    private boolean holdsLayout;
    /** Each search asks for these, and an index lasts until the document changes. */
    private List<Unshown.Words> words = List.of();

    private WeakReference<@Nullable Index> wordsReadFor = new WeakReference<>(null);

    private volatile Runnable whenClosed = () -> {};

    private record Attachment(DocumentState state, UndoSteps undo, Indexer indexer, Journal journal) {}

    private WriterDocument(XComponentContext context, XTextDocument document) {
        this.context = context;
        this.document = document;
        this.linguistics = new OfficeLinguistics(context);
    }

    /** It does not touch the document until it is used. */
    public static WriterDocument of(XComponentContext context, XTextDocument document) {
        return new WriterDocument(context, document);
    }

    @Override
    public Snapshot snapshot() {
        return guarded(() -> current().offsets().snapshot());
    }

    @Override
    public boolean readOn(BooleanSupplier hasTime) {
        return guarded(() -> indexer().readOn(hasTime));
    }

    @Override
    public Snapshot written() {
        return guarded(() -> latest().offsets().snapshot());
    }

    @Override
    public Formatting formatting(Paragraph paragraph) {
        return rereading(() -> latest().formats().of(latest().offsets(), paragraph));
    }

    @Override
    public Optional<Range> selection() {
        return rereading(() -> Selections.of(document, latest().offsets()));
    }

    @Override
    public void startUndoStep(String name) {
        guarded(this::attachment).undo.startNew(name);
    }

    @Override
    public Savepoint savepoint(String author) {
        WriterSavepoint point = guarded(() -> new WriterSavepoint(
                attachment().state.steps(),
                attachment().undo,
                new ReviewNavigator(context, document, attachment().undo, author)));
        return new Savepoint() {
            @Override
            public boolean isWrittenSince() {
                return point.isWrittenSince();
            }

            @Override
            public void seal() {
                guarded(point::seal);
            }

            @Override
            public boolean isUndone() {
                return point.isUndone();
            }

            @Override
            public boolean isPending() {
                return guarded(point::isPending);
            }

            @Override
            public boolean undo() {
                requireWritable();
                return guarded(point::undo);
            }

            @Override
            public void decide(boolean accept) {
                requireWritable();
                dropIndex();
                guarded(() -> point.decide(accept));
            }

            @Override
            public Outcome restore(Predicate<Snapshot> isRestored) {
                if (isWrittenSince()) {
                    requireWritable();
                }
                return guarded(() -> point.restore(() -> {
                    dropIndex();
                    boolean restored = isRestored.test(snapshot());
                    dropIndex();
                    return restored;
                }));
            }
        };
    }

    @Override
    public void requireWritable() {
        if (guarded(() -> Uno.as(XStorable.class, document).isReadonly())) {
            throw new Refusal(
                    Refusal.Code.READ_ONLY,
                    "The document is read-only, so nothing was changed. Switch on Edit > Edit Mode, or save a copy and edit that.");
        }
    }

    @Override
    public Receipt write(Write write, Tracking tracking) {
        return guarded(() -> writing().run(write, tracking));
    }

    @Override
    public List<Comment> comments() {
        return rereading(() -> new CommentThreads(document, latest().offsets()).comments());
    }

    @Override
    public List<Redline> redlines() {
        return rereading(() -> RedlineReader.read(document, latest().offsets()));
    }

    @Override
    public List<Unshown.InParagraph> unshownInParagraphs() {
        return guarded(() -> latest().offsets().unshown());
    }

    @Override
    public List<Unshown.Words> unshownWords() {
        return guarded(() -> {
            Index index = latest();
            if (!wordsReadFor.refersTo(index)) {
                words = SideTexts.unshown(document);
                wordsReadFor = new WeakReference<>(index);
            }
            return words;
        });
    }

    @Override
    public void settle(List<Redline> changes, boolean accept, String author) {
        guarded(() -> {
            new Settlement(
                            document,
                            indexer(),
                            attachment().undo,
                            new ReviewNavigator(context, document, attachment().undo, author))
                    .run(changes, accept);
            return accept;
        });
    }

    @Override
    public PageSetup pageSetup(Paragraph paragraph) {
        return rereading(() -> PageStyles.setupAt(
                document, latest().offsets().node(paragraph.index()).lead().paragraph()));
    }

    @Override
    public int pageCount() {
        return guarded(() -> PageStyles.pageCount(
                document, latest().offsets().snapshot().paragraphs().size()));
    }

    @Override
    public FormatChange layout(Paragraph paragraph) {
        return rereading(() -> ParagraphLayouts.setByHand(
                latest().offsets().node(paragraph.index()).lead()));
    }

    @Override
    public boolean makesFormulas() {
        return guarded(() -> Formulas.areAvailable(context));
    }

    @Override
    public Optional<Picture> picture(Paragraph paragraph, int atom) {
        return rereading(() -> Optional.ofNullable(latest().offsets()
                        .locate(paragraph.index())
                        .portionAt(atom)
                        .subject())
                .flatMap(it -> Pictures.of(context, it)));
    }

    @Override
    public List<String> places() {
        return guarded(() -> LinkTargets.of(document));
    }

    @Override
    public List<SideText> sideTexts() {
        return guarded(() -> SideTexts.of(document));
    }

    @Override
    public List<Unreachable> unreachable() {
        return guarded(() -> Unreachables.of(document));
    }

    @Override
    public Linguistics linguistics() {
        return linguistics;
    }

    @Override
    public List<Style> styles() {
        return guarded(() -> Styles.of(document));
    }

    @Override
    public boolean isTracked(Tracking tracking) {
        return tracking.wanted() || guarded(() -> Recording.isOn(document));
    }

    @Override
    public Map<Integer, String> captionLabels(List<Paragraph> paragraphs) {
        return rereading(() -> Captions.labels(document, latest().offsets(), paragraphs));
    }

    @Override
    public boolean mustRetype(Paragraph paragraph, Tracking tracking) {
        return isTracked(tracking)
                && rereading(
                        () -> !latest().offsets().node(paragraph.index()).lead().drawn());
    }

    @Override
    public void holdLayout(boolean hold) {
        if (hold != holdsLayout && !attachment().state.isClosed()) {
            holdsLayout = hold;
            guarded(() -> {
                if (hold) {
                    document.lockControllers();
                } else {
                    document.unlockControllers();
                }
                return hold;
            });
        }
    }

    @Override
    public boolean mustRelease() {
        return ProxyRelease.areTooManyOrFragile();
    }

    @Override
    public void release() {
        ProxyRelease.releaseAfterCall();
    }

    @Override
    public void whenClosed(Runnable action) {
        whenClosed = action;
    }

    @Override
    public int accept(String author) {
        return review(author, reviewer -> reviewer.decideAll(true));
    }

    @Override
    public int reject(String author) {
        return review(author, reviewer -> reviewer.decideAll(false));
    }

    /** Deckle's pending changes under an author, where a replacement counts once. */
    public int pending(String author) {
        return guarded(() -> {
            attachment();
            return Suggestion.all(document, author).size();
        });
    }

    /** How many changes there are of anyone's, as Writer counts them, and of Deckle's untracked ones. It is quick. */
    public int marks(String author) {
        return guarded(() -> Redlines.count(document)
                + attachment().journal.standing(author, Entry.Kind.SEPARATE).size());
    }

    /** Selects the next or the previous pending change. */
    public ReviewPosition step(String author, boolean forward, ReviewPosition last) {
        return review(author, reviewer -> reviewer.step(forward, last));
    }

    /** Accepts or rejects the change at or after the selection, and selects the next. */
    public ReviewPosition decide(String author, boolean accept, ReviewPosition last) {
        requireWritable();
        return review(author, reviewer -> reviewer.decide(accept, last));
    }

    /** Whether text is selected, or the cursor is in some. */
    public static boolean selectsText(XSelectionSupplier view) {
        Object selection = SelectionScope.selectionOf(view);
        return Uno.maybe(XTextTableCursor.class, selection).isPresent()
                || !Selections.ranges(selection).isEmpty();
    }

    /** Opens an unsaved copy in a window of its own, with the same selection, and not recording changes. */
    public XTextDocument copy() {
        try {
            snapshot();
            XTextDocument copy = guarded(() -> DocumentFiles.copy(context, document));
            selection().ifPresent(of(context, copy)::select);
            return copy;
        } finally {
            release();
        }
    }

    @Override
    public void select(Range range) {
        rereading(() -> {
            OffsetService offsets = current().offsets();
            var window = new SelectionScope(context, document);
            window.show(offsets.at(range.start()));
            XTextViewCursor cursor = Uno.as(XTextViewCursorSupplier.class, document.getCurrentController())
                    .getViewCursor();
            cursor.gotoRange(offsets.at(range.end()), true);
            return cursor;
        });
    }

    public Selected selected() {
        return guarded(() -> Selections.glance(document));
    }

    @Override
    public void noteClosed() {
        indexer().clear();
        whenClosed.run();
    }

    private WriteTransaction writing() {
        return new WriteTransaction(context, document, indexer().identities(), indexer(), attachment().undo);
    }

    private <T> T review(String author, Function<ReviewNavigator, T> action) {
        return guarded(() -> {
            dropIndex();
            return action.apply(new ReviewNavigator(context, document, attachment().undo, author));
        });
    }

    private Index current() {
        return indexer().current();
    }

    private Index latest() {
        return indexer().latest();
    }

    private Indexer indexer() {
        return attachment().indexer;
    }

    private void dropIndex() {
        if (attachment != null) {
            attachment.indexer.drop();
        }
    }

    private Attachment attachment() {
        if (attachment == null) {
            ProxyRelease.requireSupport(document);
            AuthorSwap.recover(context);
            DocumentState state = DocumentState.of(document);
            attachment = new Attachment(
                    state, new UndoSteps(document, state), new Indexer(document, state), Journal.of(document));
            state.tellOfClosing(this);
            SaveListener.attach(context, document);
        }
        return attachment;
    }

    /** For what compares paragraphs with the index, and so can find it wrong although no change was reported. */
    private <T> T rereading(Supplier<T> work) {
        try {
            return guarded(() -> {
                try {
                    return work.get();
                } catch (Uno.Failure | com.sun.star.uno.RuntimeException failure) {
                    // The paragraph that was asked about may have gone since it was handed out.
                    throw indexer().isOvertaken() && !attachment().state.isClosed() ? Refusal.overtaken() : failure;
                }
            });
        } catch (Refusal refusal) {
            if (refusal.isOvertaken() && indexer().isCurrent()) {
                dropIndex();
            }
            throw refusal;
        }
    }

    private <T> T guarded(Supplier<T> work) {
        try {
            if (attachment != null && attachment.state.isClosed()) {
                throw closed();
            }
            return work.get();
        } catch (DisposedException gone) {
            throw closed();
        } catch (Uno.Failure | com.sun.star.uno.RuntimeException failure) {
            dropIndex();
            Refusal refusal = new Refusal(
                    Refusal.Code.WRITER_FAILED,
                    "Writer could not do that (" + failure.getMessage()
                            + "), so nothing was changed. Try a smaller edit.");
            refusal.initCause(failure);
            throw refusal;
        }
    }

    private Refusal closed() {
        dropIndex();
        return new Refusal(Refusal.Code.DOCUMENT_CLOSED, "The document has been closed. Open it, and ask again.");
    }
}
