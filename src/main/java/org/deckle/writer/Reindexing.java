package org.deckle.writer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.deckle.document.Edit;
import org.deckle.document.Fresh;
import org.deckle.document.Snapshot;

/** Brings the index up to date after edits that changed only words, by reading just their paragraphs again. */
final class Reindexing {
    private Reindexing() {}

    /** Empty if the edits may have changed anything else, so that the whole document must be read. */
    static Optional<OffsetService> after(List<Edit> edits, OffsetService before, Identities identities) {
        Map<Long, Part.Text> reread = new HashMap<>();
        for (Edit edit : edits) {
            OptionalInt paragraph = wordsOnly(edit, before.snapshot());
            if (paragraph.isEmpty() || !standsAlone(before.line(paragraph.getAsInt()))) {
                return Optional.empty();
            }
            Physical was = before.line(paragraph.getAsInt()).last();
            reread.computeIfAbsent(was.line().key(), key -> Part.Text.of(List.of(was.reread(identities))));
        }
        return Optional.of(new OffsetService(
                before.stories().stream()
                        .map(story ->
                                new StoryReader.Content(story.type(), story.key(), replaced(story.parts(), reread)))
                        .toList(),
                identities));
    }

    private static OptionalInt wordsOnly(Edit edit, Snapshot snapshot) {
        if (edit instanceof Edit.Emphasise emphasise) {
            return OptionalInt.of(emphasise.paragraph());
        }
        if (edit instanceof Edit.Replace replace
                && replace.content().stream()
                        .allMatch(fresh -> fresh instanceof Fresh.Text text
                                && text.comments().isEmpty())
                && snapshot.paragraphs().get(replace.paragraph()).line().objectsIn(replace.from(), replace.to()) == 0) {
            return OptionalInt.of(replace.paragraph());
        }
        return OptionalInt.empty();
    }

    /** A drawing's paragraphs do not follow their text, and an edit can merge or split a change that runs on. */
    private static boolean standsAlone(Part.Text line) {
        return !line.last().drawn()
                && line.paragraphs().size() == 1
                && line.last().entry().changes().isEmpty()
                && line.last().exit().changes().isEmpty();
    }

    private static List<Part> replaced(List<Part> parts, Map<Long, Part.Text> lines) {
        return parts.stream().map(part -> replaced(part, lines)).toList();
    }

    private static Part replaced(Part part, Map<Long, Part.Text> lines) {
        if (part instanceof Part.Text text) {
            return lines.getOrDefault(text.line().key(), text);
        }
        Part.Grid grid = (Part.Grid) part;
        List<Part.Row> rows = grid.rows().stream()
                .map(row -> new Part.Row(
                        row.index(),
                        row.cells().stream()
                                .map(cell -> new Part.Cell(
                                        cell.name(), replaced(cell.parts(), lines), cell.columnSpan(), cell.rowSpan()))
                                .toList()))
                .toList();
        return new Part.Grid(grid.table(), grid.text(), rows, grid.rowsIndependent());
    }
}
