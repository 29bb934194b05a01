package org.deckle.markdown.job;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.Table;
import org.deckle.markdown.syntax.MarkdownWriter;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.view.ListDepths;

/** The segments of one request, laid out as {@code get_markdown} shows a passage. It reads the answer back into them. */
public final class JobPassage {
    private final Snapshot snapshot;
    private final JobIds ids = new JobIds();
    private final List<Segment> segments;
    private final MarkdownDocument page;

    /** The snapshot is the one that the segments' slices are of. */
    public JobPassage(Snapshot snapshot, List<Segment> segments) {
        this.snapshot = snapshot;
        this.segments = segments.stream()
                .sorted(Comparator.comparingInt(
                        segment -> segment.slice().paragraph().index()))
                .toList();
        Map<Long, List<Segment>> byStory =
                grouped(this.segments, offset -> snapshot.storyAt(offset).key());
        List<Block> main = List.of();
        List<MarkdownDocument.Aside> asides = new ArrayList<>();
        for (List<Segment> own : byStory.values()) {
            Story story = snapshot.storyAt(start(own.get(0)));
            if (story.type() == Story.Type.BODY || byStory.size() == 1) {
                main = blocks(story.flow(), own);
            } else {
                asides.add(new MarkdownDocument.Aside(story.type(), ids.of(story), blocks(story.flow(), own)));
            }
        }
        this.page = new MarkdownDocument(main, asides);
    }

    public String markdown() {
        return MarkdownWriter.write(page);
    }

    /**
     * The new words of each segment, in reading order.
     *
     * @param headingOptional whether an answer that is only a section's body leaves the heading as it is
     */
    public Map<Segment, SegmentText> read(String answer, boolean headingOptional) throws BadAnswer {
        List<Paragraph> paragraphs =
                segments.stream().map(segment -> segment.slice().paragraph()).toList();
        List<Block.Text> answered = JobAnswer.paragraphs(page, answer, paragraphs, ids.insertions(), headingOptional);
        Map<Segment, SegmentText> words = new LinkedHashMap<>();
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            words.put(segment, SegmentText.of(ids.own(segment, answered.get(i)).atoms()));
        }
        return words;
    }

    private List<Block> blocks(Flow flow, List<Segment> own) {
        Map<Integer, List<Segment>> byNode = grouped(own, flow::indexAt);
        var depths = new ListDepths();
        List<Block> blocks = new ArrayList<>();
        byNode.forEach((index, inNode) -> {
            if (flow.nodes().get(index) instanceof Table table) {
                depths.close();
                Flow first = snapshot.flowOf(inNode.get(0).slice().paragraph());
                boolean oneCell =
                        byNode.size() == 1 && within(first.range(), own).size() == own.size();
                blocks.addAll(oneCell ? blocks(first, own) : List.of(table(table, inNode)));
            } else {
                blocks.add(depths.nested(
                        ids.shown(inNode.get(0)),
                        inNode.get(0).slice().paragraph().role()));
            }
        });
        return blocks;
    }

    private Block table(Table table, List<Segment> own) {
        return new Block.Grid(table.rows().stream()
                .filter(row -> !within(row.range(), own).isEmpty())
                .map(row -> row.cells().stream()
                        .map(cell -> new Block.Cell(
                                blocks(cell.flow(), within(cell.flow().range(), own)),
                                cell.columnSpan(),
                                cell.rowSpan()))
                        .toList())
                .toList());
    }

    private static List<Segment> within(Range range, List<Segment> segments) {
        return segments.stream()
                .filter(segment -> range.contains(segment.slice().paragraph().range()))
                .toList();
    }

    private static <K> Map<K, List<Segment>> grouped(List<Segment> segments, IntFunction<K> keyOfOffset) {
        return segments.stream()
                .collect(Collectors.groupingBy(
                        segment -> keyOfOffset.apply(start(segment)), LinkedHashMap::new, Collectors.toList()));
    }

    private static int start(Segment segment) {
        return segment.slice().paragraph().start();
    }
}
