package org.deckle.tools.move;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Table;
import org.deckle.markdown.diff.Difference;
import org.deckle.text.Excerpt;
import org.deckle.tools.builtin.WriteResults;
import org.deckle.tools.session.Session;

/** Has two runs of blocks change places. Either can do the moving, so one that Writer cannot move stays where it is. */
final class BlockMove {
    /** So many times more text may move, to spare a table or a mark the risks of a copy. */
    private static final int WORTH_SPARING = 3;

    private final Session session;
    private final Snapshot snapshot;
    private final Flow flow;
    private final Range asked;
    private final Range passed;

    BlockMove(Session session, Flow flow, Range source, int to) {
        this.session = session;
        this.snapshot = session.snapshot();
        this.flow = flow;
        this.asked = source;
        this.passed = to < source.start() ? new Range(to, source.start()) : source.gapTo(Range.at(to));
    }

    /** The span holds both runs. */
    List<Edit> edits(Range span) {
        Optional<Refusal> barred = obstacle(asked);
        boolean other = (barred.isPresent()
                        || leavesAParagraph(asked)
                        || (isDelicate(asked)
                                && !isDelicate(passed)
                                && passed.length() <= WORTH_SPARING * asked.length()))
                && obstacle(passed).isEmpty();
        if (barred.isPresent() && !other) {
            throw barred.get();
        }
        Range moving = other ? passed : asked;
        List<Edit> edits = new ArrayList<>();
        nodes(moving)
                .forEach(node -> edits.add(
                        node instanceof Table table
                                ? new Edit.DeleteTable(table.index())
                                : new Edit.Delete(((Paragraph) node).index())));
        edits.add(insertion(
                flow,
                moving.start() == span.start() ? span.end() : span.start(),
                nodes(moving).stream().map(BlockMove::copy).toList()));
        return Difference.inReadingOrder(edits, snapshot);
    }

    static Optional<Refusal> obstacle(Paragraph paragraph, List<InlineObject> moving, Session session) {
        if (paragraph.lock() != Protection.NONE) {
            return Optional.of(WriteResults.barred(paragraph.lock(), List.of()));
        }
        if (session.formatting(paragraph).runs().stream().anyMatch(Formatting.Run::contested)) {
            return Optional.of(WriteResults.barred(Protection.CONTESTED, List.of()));
        }
        return moving.stream()
                .filter(it -> it.mobility() == InlineObject.Mobility.FIXED)
                .findFirst()
                .map(it -> cannot("\"" + Excerpt.opening(it.shown().isEmpty() ? paragraph.text() : it.shown(), 40)
                        + "\", a " + it.type().name().toLowerCase(Locale.ROOT)));
    }

    static Optional<Refusal> obstacle(List<Paragraph> whole, Session session) {
        return whole.stream()
                .flatMap(it -> obstacle(it, it.content().objects(), session).stream())
                .findFirst();
    }

    private Optional<Refusal> obstacle(Range range) {
        return snapshot.tables().stream()
                .filter(it -> range.contains(it.range()) && (!it.isRegular() || it.flow() != flow.number()))
                .findFirst()
                .map(it -> cannot("a table with merged cells or another table in it"))
                .or(() -> obstacle(snapshot.paragraphsIn(range), session));
    }

    private static Refusal cannot(String what) {
        return new Refusal(
                Refusal.Code.UNSUPPORTED,
                "Nothing was moved, since that would break " + what
                        + ". The user can move it in Writer's Navigator, or cut and paste it.");
    }

    /** A text cannot end with a table, so its last paragraph would stay behind, empty. */
    private boolean leavesAParagraph(Range range) {
        List<Node> own = nodes(range);
        return range.end() == flow.range().end() && own.size() > 1 && own.get(own.size() - 2) instanceof Table;
    }

    private boolean isDelicate(Range range) {
        return nodes(range).stream().anyMatch(Table.class::isInstance)
                || snapshot.paragraphsIn(range).stream()
                        .flatMap(it -> session.formatting(it).runs().stream())
                        .anyMatch(Formatting.Run::pinned);
    }

    private List<Node> nodes(Range range) {
        return flow.nodes().subList(flow.indexAt(range.start()), flow.indexAt(range.end() - 1) + 1);
    }

    private static NewBlock copy(Node node) {
        return node instanceof Table table
                ? new NewBlock.Grid(
                        table.rows().stream()
                                .map(row -> new NewBlock.Cells(row.cells().stream()
                                        .map(cell -> cell.flow().nodes().stream()
                                                .map(BlockMove::copy)
                                                .toList())
                                        .toList()))
                                .toList(),
                        table.index(),
                        true,
                        false)
                : NewBlock.Text.moved((Paragraph) node);
    }

    /** After the block before the place, unless that is closed to new text. */
    static Edit insertion(Flow flow, int at, List<NewBlock> blocks) {
        Node previous = flow.nodes().get(flow.indexAt(at - 1));
        Node next = flow.nodes().get(flow.indexAt(at));
        boolean before = at == flow.range().start()
                || (at < flow.range().end()
                        && previous instanceof Paragraph outside
                        && next instanceof Paragraph inside
                        && (outside.lock() != Protection.NONE
                                || outside.content().placement().section()
                                        != inside.content().placement().section()));
        Node beside = before ? next : previous;
        if (beside instanceof Paragraph paragraph && paragraph.lock() != Protection.NONE) {
            throw WriteResults.barred(paragraph.lock(), List.of());
        }
        return beside instanceof Table table
                ? new Edit.Insert(before ? Edit.Side.BEFORE_TABLE : Edit.Side.AFTER_TABLE, table.index(), blocks)
                : new Edit.Insert(
                        before ? Edit.Side.BEFORE_PARAGRAPH : Edit.Side.AFTER_PARAGRAPH,
                        ((Paragraph) beside).index(),
                        blocks);
    }
}
