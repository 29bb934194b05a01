package org.deckle.writer.edit;

import com.sun.star.text.ControlCharacter;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XRelativeTextContentInsert;
import com.sun.star.text.XText;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Table;
import org.deckle.writer.history.UntrackedChanges;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.preserve.ParagraphFormat;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** Adds, deletes and reshapes whole paragraphs. */
final class BlockEditor {
    private static final ParagraphFormat DEFAULT = ParagraphFormat.ofStyle("Standard");

    private final EditContext editing;
    private final OffsetService offsets;
    private final Snapshot snapshot;
    private final ParagraphFormatter formatter;
    private final Inserter inserter;

    // The edits so far, which all lie further on, by the offsets at which their nodes start.
    private final Set<Integer> gone = new HashSet<>();
    private final Set<Integer> followedByNew = new HashSet<>();

    /** Places in the first halves of split paragraphs, since Writer's object goes with the second. */
    private final Map<Integer, XTextCursor> firstHalves = new HashMap<>();

    /** By index: the paragraphs that the edits delete, and those that they add blocks beside, join or reshape. */
    private final Set<Integer> deleted;

    private final Set<Integer> extended;
    private final Map<Integer, Boolean> takesPreviousEnd = new HashMap<>();

    BlockEditor(EditContext editing, ParagraphFormatter formatter, Inserter inserter, List<Edit> edits) {
        this.editing = editing;
        this.offsets = editing.offsets();
        this.snapshot = offsets.snapshot();
        this.formatter = formatter;
        this.inserter = inserter;
        this.deleted = reached(edits, Set.of(Footprint.Reach.DELETED_BLOCKS));
        this.extended = reached(edits, Set.of(Footprint.Reach.NEW_BLOCKS, Footprint.Reach.PARAGRAPH));
    }

    private Set<Integer> reached(List<Edit> edits, Set<Footprint.Reach> how) {
        return edits.stream()
                .map(edit -> Footprint.of(snapshot, edit))
                .filter(it -> how.contains(it.reach()))
                .map(it -> snapshot.paragraphAt(it.range().start()).index())
                .collect(Collectors.toSet());
    }

    void noteGone(Node node) {
        gone.add(node.range().start());
    }

    /** Comes before the split. */
    void noteSplit(int paragraph) {
        firstHalves.put(paragraph, startOf(paragraph));
    }

    void reshape(Edit.Reshape edit) {
        Object paragraph = offsets.node(edit.paragraph()).lead().paragraph();

        ParagraphFormat was = ParagraphFormat.of(paragraph);
        editing.unrecorded(() -> formatter.reshape(paragraph, edit.shape()));
        ParagraphFormat now = ParagraphFormat.of(paragraph);
        XTextCursor start = Cursors.over(Uno.as(XTextRange.class, paragraph).getStart());
        // A split leaves Writer's object with the second half, and an insertion pushes a cursor out of an empty one.
        boolean empty = offsets.node(edit.paragraph()).content().atoms().isEmpty();
        Supplier<Object> place = () -> empty && Paragraphs.exists(paragraph) ? paragraph : Cursors.paragraph(start);
        editing.journal(
                "a change of heading, list or paragraph style",
                UntrackedChanges.Kind.SEPARATE,
                place,
                () -> now.isLike(ParagraphFormat.of(place.get())),
                () -> {
                    try (SelectionScope window = editing.window()) {
                        was.applyTo(place.get(), window);
                    }
                });
    }

    void insert(Edit.Insert edit) {
        Node beside = edit.side().neighbour(snapshot, edit.index());
        switch (edit.side()) {
            case AFTER_PARAGRAPH -> {
                if (endsInChange(edit.index())
                        && successor(beside)
                                .filter(next -> next.lock() == Protection.NONE && isSameSection(beside, next))
                                .isPresent()) {
                    beforeSuccessor(beside, edit.blocks());
                    return;
                }
                XTextRange following = successor(beside)
                        .filter(next -> !next.content().placement().startsPage() && isSameSection(beside, next))
                        .map(next -> startOf(next.index()))
                        .orElse(null);
                followedByNew.add(beside.range().start());
                inserter.insertBlocks(
                        offsets.node(edit.index()).last().end(), false, edit.blocks(), following, plain(beside));
            }
            case BEFORE_PARAGRAPH -> {
                XTextCursor cursor = startOf(edit.index());
                boolean onlyTables = edit.blocks().stream().allMatch(NewBlock.Grid.class::isInstance);
                XTextCursor following = Cursors.over(cursor);
                if (!onlyTables) {
                    cursor.getText().insertControlCharacter(cursor, ControlCharacter.PARAGRAPH_BREAK, false);
                    Cursors.previous(cursor, false);
                }
                inserter.insertBlocks(cursor, !onlyTables, edit.blocks(), following, plain(beside));
            }
            case AFTER_TABLE -> beforeSuccessor(beside, edit.blocks());
            case BEFORE_TABLE -> beforeFirstTable(offsets.table(edit.index()), edit.blocks());
        }
    }

    void delete(Edit.Delete edit) {
        Paragraph paragraph = snapshot.paragraphs().get(edit.paragraph());
        IndexNode.Text line = offsets.node(edit.paragraph());

        XTextCursor all =
                Cursors.between(line.paragraphs().get(0).start(), line.last().end());
        Optional<Paragraph> next = successor(paragraph).filter(it -> isSameSection(paragraph, it));
        boolean followed = followedByNew.contains(paragraph.start());
        boolean hasPrevious = neighbour(paragraph, -1)
                .filter(it -> it instanceof Paragraph && isSameSection(paragraph, it))
                .isPresent();
        if (!editing.isTracked()) {
            boolean tableFollows =
                    survivorAfter(paragraph).filter(Table.class::isInstance).isPresent()
                            && paragraph.content().placement().section() == 0
                            && neighbour(paragraph, -1).isEmpty();
            if (next.isPresent() || followed || hasPrevious || tableFollows) {
                line.paragraphs()
                        .forEach(physical ->
                                Paragraphs.remove(physical.paragraph(), editing.bookmarks(), editing.window()));
                noteGone(paragraph);
            } else {
                all.setString("");
            }
            return;
        }
        // A tracked deletion takes the paragraph's own end if it can, since only then does Writer reject it exactly.
        if (next.isPresent() && !followed && !goesWithPreviousEnd(paragraph)) {
            Cursors.between(Cursors.startOf(all), Cursors.next(Cursors.endOf(all), false))
                    .setString("");
        } else if (hasPrevious && line.paragraphs().size() == 1 && isLikePrevious(paragraph)) {
            Cursors.between(Cursors.previous(Cursors.startOf(all), false), Cursors.endOf(all))
                    .setString("");
            noteGone(paragraph);
        } else {
            all.setString("");
        }
    }

    /**
     * Whether a run of deleted paragraphs is like the one before it, and unlike the one after it. Deleted with their own
     * ends, they would trade styles with the next paragraph, at the latest in the saved file.
     */
    private boolean goesWithPreviousEnd(Paragraph paragraph) {
        if (!takesPreviousEnd.containsKey(paragraph.index())) {
            List<Paragraph> run = new ArrayList<>(List.of(paragraph));
            Optional<Paragraph> previous = paragraphBefore(paragraph);
            for (;
                    previous.filter(it -> deleted.contains(it.index())).isPresent();
                    previous = paragraphBefore(previous.get())) {
                run.add(previous.get());
            }
            boolean takes = previous.filter(it -> it.lock() == Protection.NONE
                                    && !extended.contains(it.index())
                                    && !endsInChange(it.index()))
                            .isPresent()
                    && successor(paragraph)
                            .filter(next -> !isLikePrevious(next))
                            .isPresent()
                    && run.stream()
                            .allMatch(
                                    it -> offsets.node(it.index()).paragraphs().size() == 1
                                            && !it.content().placement().startsPage()
                                            && isLikePrevious(it));
            run.forEach(it -> takesPreviousEnd.put(it.index(), takes));
        }
        return takesPreviousEnd.getOrDefault(paragraph.index(), false);
    }

    private Optional<Paragraph> paragraphBefore(Paragraph paragraph) {
        return neighbour(paragraph, -1)
                .filter(it -> it instanceof Paragraph && isSameSection(paragraph, it))
                .map(Paragraph.class::cast);
    }

    /** Deleting the end of the paragraph before gives this one that one's format, which Reject does not wholly undo. */
    private boolean isLikePrevious(Paragraph paragraph) {
        return ParagraphFormat.of(offsets.node(paragraph.index()).last().paragraph())
                .isLike(ParagraphFormat.of(
                        offsets.node(paragraph.index() - 1).last().paragraph()));
    }

    /** Paragraphs added at the end of one take its end from it, and with that a tracked change that covers it. */
    private boolean endsInChange(int paragraph) {
        return offsets.node(paragraph).last().exit().changes().stream().anyMatch(change -> !change.byDeckle());
    }

    private void beforeSuccessor(Node node, List<NewBlock> blocks) {
        Paragraph next = successor(node)
                .filter(it -> it.lock() == Protection.NONE)
                .orElseThrow(() -> new Uno.Failure("No paragraph follows the table"));
        XTextCursor start = startOf(next.index());
        Object paragraph = Cursors.paragraph(start);
        // A split leaves the page break with the first half, where the new text goes.
        Paragraphs.Break pageBreak = Paragraphs.Break.of(paragraph);
        if (next.content().placement().startsPage()) {
            editing.unrecorded(() -> Paragraphs.Break.NONE.applyTo(paragraph));
        }
        insert(new Edit.Insert(Edit.Side.BEFORE_PARAGRAPH, next.index(), blocks));
        if (next.content().placement().startsPage()) {
            editing.unrecorded(() -> pageBreak.applyTo(Cursors.paragraph(start)));
        }
    }

    private void beforeFirstTable(IndexNode.Grid grid, List<NewBlock> blocks) {
        XText text = grid.text();
        XTextContent descriptor = Uno.create(editing.document(), "com.sun.star.text.Paragraph", XTextContent.class);
        Uno.as(XRelativeTextContentInsert.class, text).insertTextContentBefore(descriptor, grid.table());
        XTextCursor cursor = text.createTextCursor();
        cursor.gotoStart(false);
        // On 7.4 that paragraph is tied to a broken object. Splitting and joining it leaves a sound one in its place.
        editing.unrecorded(() -> {
            text.insertControlCharacter(cursor, ControlCharacter.PARAGRAPH_BREAK, false);
            Cursors.previous(cursor, true).setString("");
        });
        Object first = Cursors.paragraph(cursor);
        inserter.insertBlocks(cursor, true, blocks, null, DEFAULT);
        // There is no paragraph end here that Writer could track, so rejecting leaves the paragraph empty.
        editing.afterReject(
                () -> first,
                () -> Paragraphs.exists(first)
                        && Uno.as(XTextRange.class, first).getString().isEmpty(),
                () -> {
                    try (SelectionScope window = editing.window()) {
                        Paragraphs.remove(first, editing.bookmarks(), window);
                    }
                });
    }

    private XTextCursor startOf(int paragraph) {
        XTextCursor half = firstHalves.get(paragraph);
        if (half == null) {
            return offsets.node(paragraph).paragraphs().get(0).start();
        }
        XTextCursor start = Cursors.over(half);
        Uno.as(XParagraphCursor.class, start).gotoStartOfParagraph(false);
        return start;
    }

    private ParagraphFormat plain(Node beside) {
        return beside instanceof Paragraph paragraph
                        && paragraph.role().kind().isListItem()
                        && !paragraph.role().style().startsWith("List")
                ? ParagraphFormat.ofStyle(paragraph.role().style())
                : DEFAULT;
    }

    /** The paragraph that now follows a node, if what follows is one. */
    private Optional<Paragraph> successor(Node node) {
        return survivorAfter(node).filter(Paragraph.class::isInstance).map(Paragraph.class::cast);
    }

    private Optional<Node> survivorAfter(Node node) {
        Optional<Node> next = neighbour(node, 1);
        while (next.isPresent()
                && gone.contains(next.get().range().start())
                && !(editing.isTracked() && next.get() instanceof Table)) {
            next = neighbour(next.get(), 1);
        }
        return next;
    }

    private Optional<Node> neighbour(Node node, int step) {
        Flow flow = snapshot.flowOf(node);
        int position = flow.indexAt(node.range().start()) + step;
        return position >= 0 && position < flow.nodes().size()
                ? Optional.of(flow.nodes().get(position))
                : Optional.empty();
    }

    private boolean isSameSection(Node a, Node b) {
        return snapshot.paragraphAt(a.range().start()).content().placement().section()
                == snapshot.paragraphAt(b.range().start()).content().placement().section();
    }
}
