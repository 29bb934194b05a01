package org.deckle.writer.index;

import com.sun.star.text.XText;
import com.sun.star.text.XTextTable;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.ParagraphContent;

/** A block of a text, as the index holds it. */
public sealed interface IndexNode {
    /** One line: a paragraph, after any whose ends are tracked as deleted. */
    record Text(List<WriterParagraph> paragraphs, ParagraphContent content) implements IndexNode {
        static Text of(List<WriterParagraph> paragraphs) {
            WriterParagraph last = paragraphs.get(paragraphs.size() - 1);
            if (paragraphs.size() == 1) {
                return new Text(List.of(last), last.content());
            }
            List<ParagraphContent> lines =
                    paragraphs.stream().map(WriterParagraph::content).toList();
            ParagraphContent lead = lead(paragraphs).content();
            ParagraphContent.Placement own = lead.placement();
            return new Text(
                    List.copyOf(paragraphs),
                    ParagraphContent.of(
                            lead.key(),
                            lines.stream().map(ParagraphContent::atoms).collect(Collectors.joining()),
                            lines.stream()
                                    .flatMap(line -> line.objects().stream())
                                    .toList(),
                            lead.role(),
                            new ParagraphContent.Placement(
                                    own.lock(),
                                    own.section(),
                                    lines.stream()
                                            .anyMatch(line -> line.placement().startsPage()),
                                    true,
                                    own.bold(),
                                    own.size())));
        }

        /** The paragraph whose format the line will have when the deletions are accepted. */
        public WriterParagraph lead() {
            return lead(paragraphs);
        }

        /** The lead, and the paragraphs that are joined to it. */
        public List<WriterParagraph> fromLead() {
            return paragraphs.subList(paragraphs.indexOf(lead()), paragraphs.size());
        }

        public WriterParagraph last() {
            return paragraphs.get(paragraphs.size() - 1);
        }

        private static WriterParagraph lead(List<WriterParagraph> paragraphs) {
            return paragraphs.stream()
                    .filter(it -> !it.content().atoms().isEmpty())
                    .findFirst()
                    .orElse(paragraphs.get(paragraphs.size() - 1));
        }
    }

    /** The cell names are all of Writer's, also those of rows that are tracked as deleted. */
    record Grid(XTextTable table, XText text, List<Row> rows, boolean rowsIndependent, List<String> cellNames)
            implements IndexNode {}

    /** The index is Writer's own, which counts the rows that are tracked as deleted. */
    record Row(int index, List<Cell> cells) {}

    record Cell(String name, List<IndexNode> parts, int columnSpan, int rowSpan) {}

    static Stream<WriterParagraph> writerParagraphs(List<IndexNode> parts) {
        return parts.stream().mapMulti(IndexNode::forEachParagraph);
    }

    private void forEachParagraph(Consumer<WriterParagraph> action) {
        if (this instanceof Grid grid) {
            grid.rows.forEach(
                    row -> row.cells.forEach(cell -> cell.parts.forEach(part -> part.forEachParagraph(action))));
        } else {
            ((Text) this).paragraphs.forEach(action);
        }
    }
}
