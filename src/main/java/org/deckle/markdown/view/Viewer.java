package org.deckle.markdown.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.Table;
import org.deckle.text.Typography;
import org.jspecify.annotations.Nullable;

/** Views ranges of one snapshot. It reads formatting only for the paragraphs in them. */
public final class Viewer {
    private static final int PARAGRAPHS_FOR_TYPOGRAPHY = 500;

    private final Snapshot snapshot;
    private final Function<Paragraph, Formatting> source;
    private final Map<Integer, Formatting> formatting = new HashMap<>();
    private final Ids ids;
    private UnaryOperator<ParagraphView> decoration = UnaryOperator.identity();
    private @Nullable Typography typography;

    public Viewer(Snapshot snapshot, Function<Paragraph, Formatting> source, Ids ids) {
        this.snapshot = snapshot;
        this.source = source;
        this.ids = ids;
    }

    /** One whose passages show more than the text, and so are for reading only. */
    Viewer decorated(UnaryOperator<ParagraphView> how) {
        var other = new Viewer(snapshot, source, ids);
        other.decoration = how;
        return other;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Ids ids() {
        return ids;
    }

    /** That of the whole document, judged by paragraphs from all over it. */
    public Typography typography() {
        if (typography == null) {
            int step = 1 + snapshot.paragraphs().size() / PARAGRAPHS_FOR_TYPOGRAPHY;
            typography = new Typography(
                    snapshot.paragraphs().stream()
                            .filter(it -> it.index() % step == 0 && it.role().kind() != Kind.CODE)
                            .map(Paragraph::text),
                    null);
        }
        return typography;
    }

    public Passage passage(Extent extent) {
        Range range = extent.range();
        Story first = snapshot.storyAt(range.start());
        boolean hasMain = first.type() == Story.Type.BODY || first.range().contains(range);
        List<View> main = hasMain ? views(innermost(first.flow(), range), extent) : List.of();
        Map<Integer, Passage.StoryView> asides = new TreeMap<>();
        View.paragraphs(main)
                .filter(view -> !view.paragraph().content().objects().isEmpty())
                .flatMap(view -> view.placed().stream())
                .map(SourceAtom::item)
                .filter(item -> item != null && item.type() == InlineObject.Type.NOTE)
                .flatMap(item -> snapshot.story(item.key()).stream())
                .forEach(note -> asides.put(note.range().start(), aside(note, Extent.of(note.range()))));
        if (!first.range().contains(range)) {
            for (Story story : snapshot.stories()) {
                if (story.type() != Story.Type.BODY && story.range().overlaps(range)) {
                    asides.computeIfAbsent(story.range().start(), start -> aside(story, extent));
                }
            }
        }
        return new Passage(main, List.copyOf(asides.values()));
    }

    /** A slice by itself, without the notes that it cites. */
    public ParagraphView view(Slice slice) {
        return viewer(slice.paragraph()).view(Extent.of(slice.range()), citedNumber(slice.paragraph()));
    }

    public boolean isSetApart(Paragraph paragraph) {
        return formatting(paragraph).setApart();
    }

    private Formatting formatting(Paragraph paragraph) {
        return formatting.computeIfAbsent(paragraph.index(), index -> source.apply(paragraph));
    }

    /** A paragraph outside the passage, whose formatting new text is to take. */
    public ParagraphView sample(Paragraph paragraph) {
        return viewer(paragraph).unlabelled();
    }

    private Passage.StoryView aside(Story story, Extent extent) {
        return new Passage.StoryView(story, ids.of(story), views(story.flow(), extent));
    }

    /** A range within one cell is that cell's text, unless it is all of a table that has no other. */
    private static Flow innermost(Flow flow, Range range) {
        if (flow.nodes().get(flow.indexAt(range.start())) instanceof Table table && !range.contains(table.range())) {
            for (Table.Row row : table.rows()) {
                for (Table.Cell cell : row.cells()) {
                    Range own = cell.flow().range();
                    if (own.contains(range) && range.start() < own.end()) {
                        return innermost(cell.flow(), range);
                    }
                }
            }
        }
        return flow;
    }

    private List<View> views(Flow flow, Extent extent) {
        Range range = extent.range();
        List<View> views = new ArrayList<>();
        var depths = new ListDepths();
        int last = flow.indexAt(Math.max(range.start(), range.end() - 1));
        for (Node node : flow.nodes().subList(flow.indexAt(range.start()), last + 1)) {
            if (node instanceof Paragraph paragraph) {
                ParagraphView view = decoration.apply(viewer(paragraph).view(extent, citedNumber(paragraph)));
                views.add(view.isBlank() ? view : view.shownAs(depths.nested(view.block(), paragraph.role())));
            } else {
                depths.close();
                views.add(table((Table) node, extent));
            }
        }
        return views;
    }

    private TableView table(Table table, Extent extent) {
        List<TableView.RowView> rows = new ArrayList<>();
        for (int i = 0; i < table.rows().size(); i++) {
            Table.Row row = table.rows().get(i);
            if (row.range().overlaps(extent.range())) {
                List<TableView.CellView> cells = row.cells().stream()
                        .map(cell -> new TableView.CellView(
                                cell,
                                cell.flow().range().overlaps(extent.range()) ? views(cell.flow(), extent) : List.of()))
                        .toList();
                rows.add(new TableView.RowView(i, cells, covers(extent.range(), row.range())));
            }
        }
        return new TableView(table, rows, covers(extent.range(), table.range()));
    }

    /** The last paragraph end of a row or a table need not be in the range. */
    private static boolean covers(Range range, Range whole) {
        return range.start() <= whole.start() && range.end() >= whole.end() - 1;
    }

    private String citedNumber(Paragraph paragraph) {
        return paragraph.role().number().isEmpty()
                ? ""
                : snapshot.outline().numbers().of(paragraph);
    }

    private ParagraphViewer viewer(Paragraph paragraph) {
        return new ParagraphViewer(paragraph, formatting(paragraph), ids);
    }
}
