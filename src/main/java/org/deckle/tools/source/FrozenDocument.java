package org.deckle.tools.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.deckle.document.Document;
import org.deckle.document.Linguistics;
import org.deckle.document.Refusal;
import org.deckle.document.Savepoint;
import org.deckle.document.Unshown;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Write;
import org.deckle.document.format.Format;
import org.deckle.document.format.FormatHandle;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.PageSetup;
import org.deckle.document.format.Picture;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.SideText;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Unreachable;
import org.deckle.tools.session.DocumentThread;
import org.deckle.tools.session.ThreadConfinedDocument;

/** A document that has been read whole, and needs no office any more. Nothing can change it. */
public final class FrozenDocument implements Document {
    private static final int MOST_PICTURES = 40;

    /** All but its text and its formatting. */
    private record Extras(
            List<Comment> comments,
            List<Redline> redlines,
            List<Unshown.InParagraph> inParagraphs,
            List<Unshown.Words> words,
            Map<Long, Picture> pictures,
            int pages) {}

    private final Snapshot snapshot;
    private final Function<Paragraph, Formatting> formatting;
    private final Extras extras;

    private FrozenDocument(Snapshot snapshot, Function<Paragraph, Formatting> formatting, Extras extras) {
        this.snapshot = snapshot;
        this.formatting = formatting;
        this.extras = extras;
    }

    /** For text that has no formatting. */
    static FrozenDocument plain(Snapshot snapshot, int pages) {
        var none = new Format(Set.of(), "", SpanStyle.NONE, new FormatHandle() {});
        return new FrozenDocument(
                snapshot,
                paragraph -> new Formatting(
                        List.of(new Formatting.Run(
                                paragraph.content().atomCount(), none, false, false, false, false, 0, "")),
                        Set.of(),
                        false,
                        false,
                        Map.of(),
                        Map.of(),
                        List.of()),
                new Extras(List.of(), List.of(), List.of(), List.of(), Map.of(), pages));
    }

    public static FrozenDocument of(Document open, DocumentThread thread) {
        var document = new ThreadConfinedDocument(open, thread);
        try {
            Snapshot snapshot = document.snapshot();
            document.expect(snapshot.paragraphs());
            List<Formatting> formats =
                    snapshot.paragraphs().stream().map(document::formatting).toList();
            Map<Long, Picture> pictures = new HashMap<>();
            snapshot.paragraphs()
                    .forEach(paragraph -> paragraph.content().objectsByAtom().forEach((atom, object) -> {
                        if (object.type() == InlineObject.Type.IMAGE && pictures.size() < MOST_PICTURES) {
                            document.picture(paragraph, atom).ifPresent(picture -> pictures.put(object.key(), picture));
                        }
                    }));
            return new FrozenDocument(
                    snapshot,
                    paragraph -> formats.get(paragraph.index()),
                    new Extras(
                            document.comments(),
                            document.redlines(),
                            document.unshownInParagraphs(),
                            document.unshownWords(),
                            pictures,
                            document.pageCount()));
        } finally {
            document.release();
        }
    }

    @Override
    public Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public Snapshot written() {
        return snapshot;
    }

    @Override
    public boolean readOn(BooleanSupplier hasTime) {
        return true;
    }

    @Override
    public Formatting formatting(Paragraph paragraph) {
        return formatting.apply(paragraph);
    }

    @Override
    public List<Comment> comments() {
        return extras.comments;
    }

    @Override
    public List<Redline> redlines() {
        return extras.redlines;
    }

    @Override
    public List<Unshown.InParagraph> unshownInParagraphs() {
        return extras.inParagraphs;
    }

    @Override
    public List<Unshown.Words> unshownWords() {
        return extras.words;
    }

    @Override
    public int pageCount() {
        return extras.pages;
    }

    @Override
    public Optional<Picture> picture(Paragraph paragraph, int atom) {
        return Optional.ofNullable(paragraph.content().objectsByAtom().get(atom))
                .map(it -> extras.pictures.get(it.key()));
    }

    @Override
    public Optional<Range> selection() {
        return Optional.empty();
    }

    @Override
    public void startUndoStep(String name) {}

    @Override
    public void holdLayout(boolean hold) {}

    @Override
    public boolean mustRelease() {
        return false;
    }

    @Override
    public void release() {}

    @Override
    public void whenClosed(Runnable action) {}

    @Override
    public void requireWritable() {
        throw readOnly();
    }

    @Override
    public Savepoint savepoint(String author) {
        throw readOnly();
    }

    @Override
    public Receipt write(Write write, Tracking tracking) {
        throw readOnly();
    }

    @Override
    public void settle(List<Redline> changes, boolean accept, String author) {
        throw readOnly();
    }

    @Override
    public int accept(String author) {
        throw readOnly();
    }

    @Override
    public int reject(String author) {
        throw readOnly();
    }

    @Override
    public void select(Range range) {
        throw readOnly();
    }

    @Override
    public List<Style> styles() {
        throw readOnly();
    }

    @Override
    public List<String> places() {
        throw readOnly();
    }

    @Override
    public List<SideText> sideTexts() {
        throw readOnly();
    }

    @Override
    public List<Unreachable> unreachable() {
        throw readOnly();
    }

    @Override
    public PageSetup pageSetup(Paragraph paragraph) {
        throw readOnly();
    }

    @Override
    public FormatChange layout(Paragraph paragraph) {
        throw readOnly();
    }

    @Override
    public boolean makesFormulas() {
        throw readOnly();
    }

    @Override
    public Linguistics linguistics() {
        throw readOnly();
    }

    @Override
    public boolean isTracked(Tracking tracking) {
        throw readOnly();
    }

    @Override
    public boolean mustRetype(Paragraph paragraph, Tracking tracking) {
        throw readOnly();
    }

    @Override
    public Map<Integer, String> captionLabels(List<Paragraph> paragraphs) {
        throw readOnly();
    }

    static Refusal readOnly() {
        return new Refusal(
                Refusal.Code.READ_ONLY,
                "A source can only be read, with find_text and get_markdown, so nothing was changed. To edit the document, leave out \"source\".");
    }
}
