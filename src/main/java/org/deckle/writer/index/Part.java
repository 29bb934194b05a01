package org.deckle.writer.index;

import com.sun.star.text.XText;
import com.sun.star.text.XTextTable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Line;

/** A block of a text, as the index holds it. */
public sealed interface Part {
    /** One line: a paragraph, after any whose ends are tracked as deleted. */
    record Text(List<Physical> paragraphs, Line line) implements Part {
        static Text of(List<Physical> paragraphs) {
            Physical last = paragraphs.get(paragraphs.size() - 1);
            if (paragraphs.size() == 1) {
                return new Text(List.of(last), last.line());
            }
            List<Line> lines = paragraphs.stream().map(Physical::line).toList();
            Line lead = lead(paragraphs).line();
            Line.Setting own = lead.setting();
            return new Text(
                    List.copyOf(paragraphs),
                    Line.of(
                            lead.key(),
                            lines.stream().map(Line::atoms).collect(Collectors.joining()),
                            lines.stream()
                                    .flatMap(line -> line.items().stream())
                                    .toList(),
                            lead.role(),
                            new Line.Setting(
                                    own.lock(),
                                    own.section(),
                                    lines.stream()
                                            .anyMatch(line -> line.setting().startsPage()),
                                    true,
                                    own.bold(),
                                    own.size())));
        }

        /** The paragraph whose format the line will have when the deletions are accepted. */
        public Physical lead() {
            return lead(paragraphs);
        }

        public Physical last() {
            return paragraphs.get(paragraphs.size() - 1);
        }

        private static Physical lead(List<Physical> paragraphs) {
            return paragraphs.stream()
                    .filter(it -> !it.line().atoms().isEmpty())
                    .findFirst()
                    .orElse(paragraphs.get(paragraphs.size() - 1));
        }
    }

    record Grid(XTextTable table, XText text, List<Row> rows, boolean rowsIndependent) implements Part {}

    /** The index is Writer's own, which counts the rows that are tracked as deleted. */
    record Row(int index, List<Cell> cells) {}

    record Cell(String name, List<Part> parts, int columnSpan, int rowSpan) {}

    static Stream<Physical> physicals(List<Part> parts) {
        return parts.stream()
                .flatMap(part -> part instanceof Grid grid
                        ? grid.rows.stream().flatMap(row -> row.cells.stream()).flatMap(cell -> physicals(cell.parts))
                        : ((Text) part).paragraphs.stream());
    }
}
