package org.deckle.document.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Lays out lines, given in reading order, in the offset space. */
public final class SnapshotBuilder {
    private final List<Story> stories = new ArrayList<>();
    private final List<Paragraph> paragraphs = new ArrayList<>();
    private final Map<Integer, Flow> flows = new TreeMap<>();
    private final Map<Integer, Table> tables = new TreeMap<>();
    private List<Node> nodes = new ArrayList<>();
    private int flow;
    private int flowCount;
    private int tableCount;
    private int offset;

    /** Adds a story. Its content adds at least one paragraph. */
    public void story(Story.Type type, long key, Runnable content) {
        stories.add(new Story(type, key, flow(content)));
    }

    public void paragraph(ParagraphContent line) {
        Paragraph paragraph = new Paragraph(paragraphs.size(), offset, flow, line);
        paragraphs.add(paragraph);
        nodes.add(paragraph);
        offset = paragraph.end() + 1;
    }

    /** Adds a table, whose rows are made of calls to {@link #cell}. */
    public void table(boolean rowsIndependent, Supplier<List<Table.Row>> content) {
        int index = tableCount++;
        int start = offset;
        List<Table.Row> rows = content.get();
        Table table = new Table(index, new Range(start, offset), flow, rows, rowsIndependent);
        tables.put(index, table);
        nodes.add(table);
    }

    public Table.Cell cell(int columnSpan, int rowSpan, Runnable content) {
        return new Table.Cell(flow(content), columnSpan, rowSpan);
    }

    public Snapshot build() {
        return new Snapshot(stories, paragraphs, List.copyOf(tables.values()), List.copyOf(flows.values()));
    }

    private Flow flow(Runnable content) {
        List<Node> outerNodes = nodes;
        int outerFlow = flow;
        nodes = new ArrayList<>();
        flow = flowCount++;
        content.run();
        Flow built = new Flow(flow, List.copyOf(nodes));
        flows.put(flow, built);
        nodes = outerNodes;
        flow = outerFlow;
        return built;
    }
}
