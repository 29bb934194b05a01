package org.deckle.writer.index;

import com.sun.star.text.XText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditContent;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.NewInline;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.uno.Identities;

/** Brings the index up to date after edits or typing that changed only words, by reading just their paragraphs again. */
public final class Reindexing {
    private static final int MOST_TYPED_IN = 50;

    private Reindexing() {}

    /** Empty if the edits may have changed anything else, so that the whole document must be read. */
    public static Optional<OffsetService> after(List<Edit> edits, OffsetService before, Identities identities) {
        Map<Long, IndexNode.Text> reread = new HashMap<>();
        for (Edit edit : edits) {
            OptionalInt paragraph = wordsOnly(edit, before.snapshot());
            if (paragraph.isEmpty() || !standsAlone(before.node(paragraph.getAsInt()))) {
                return Optional.empty();
            }
            WriterParagraph was = before.node(paragraph.getAsInt()).last();
            reread.computeIfAbsent(was.content().key(), key -> IndexNode.Text.of(List.of(was.reread(identities))));
        }
        return Optional.of(with(reread, before, identities));
    }

    /** Compares each story with its text as it is now. Gives the same index if nothing differs, and none if more than words do. */
    public static Optional<OffsetService> afterTyping(OffsetService before, Identities identities) {
        Map<Long, IndexNode.Text> reread = new HashMap<>();
        try {
            for (StoryReader.Content story : before.stories()) {
                IndexNode first = story.parts().get(0);
                XText text = first instanceof IndexNode.Grid grid
                        ? grid.text()
                        : ((IndexNode.Text) first).last().text();
                Optional<List<WriterParagraph>> changed = differing(
                        IndexNode.writerParagraphs(story.parts()).toList(),
                        text.getString().replace("\r\n", "\n"));
                if (changed.isEmpty()) {
                    return Optional.empty();
                }
                for (WriterParagraph was : changed.get()) {
                    WriterParagraph now = was.reread(identities);
                    if (was.drawn()
                            || was.entry().isDeleted()
                            || was.exit().isDeleted()
                            || !now.exit().equals(was.exit())
                            || !keys(now).equals(keys(was))) {
                        return Optional.empty();
                    }
                    if (!now.raw().equals(was.raw())) {
                        reread.put(was.content().key(), IndexNode.Text.of(List.of(now)));
                    }
                }
            }
        } catch (com.sun.star.uno.RuntimeException deleted) {
            // A note, a frame or a paragraph has gone.
            return Optional.empty();
        }
        return Optional.of(reread.isEmpty() ? before : with(reread, before, identities));
    }

    /** Empty if the lines do not pair up, as when one was added, or the index leaves out a hidden section. */
    private static Optional<List<WriterParagraph>> differing(List<WriterParagraph> paragraphs, String now) {
        List<WriterParagraph> differing = new ArrayList<>();
        int at = 0;
        for (WriterParagraph paragraph : paragraphs) {
            String raw = paragraph.raw();
            int end = at + raw.length();
            if (!now.startsWith(raw, at) || (end < now.length() && now.charAt(end) != '\n')) {
                differing.add(paragraph);
                end = at - 1;
                for (long lines = 1 + raw.chars().filter(it -> it == '\n').count(); lines > 0; lines--) {
                    if (end >= now.length()) {
                        return Optional.empty();
                    }
                    int next = now.indexOf('\n', end + 1);
                    end = next < 0 ? now.length() : next;
                }
            }
            at = end + 1;
        }
        return at == now.length() + 1 && differing.size() <= MOST_TYPED_IN ? Optional.of(differing) : Optional.empty();
    }

    private static List<Long> keys(WriterParagraph paragraph) {
        return paragraph.content().objects().stream().map(InlineObject::key).toList();
    }

    private static OffsetService with(Map<Long, IndexNode.Text> lines, OffsetService before, Identities identities) {
        return new OffsetService(
                before.stories().stream()
                        .map(story ->
                                new StoryReader.Content(story.type(), story.key(), replaced(story.parts(), lines)))
                        .toList(),
                identities);
    }

    private static OptionalInt wordsOnly(Edit edit, Snapshot snapshot) {
        Footprint footprint = Footprint.of(snapshot, edit);
        EditContent content = EditContent.of(edit);
        boolean wordsOnly = footprint.reach() == Footprint.Reach.WORDS
                && content.isPlainText()
                && content.inline().stream()
                        .allMatch(it -> ((NewInline.Text) it).comments().isEmpty())
                && EditContent.objectsGained(snapshot, edit) == 0;
        return wordsOnly
                ? OptionalInt.of(snapshot.paragraphAt(footprint.range().start()).index())
                : OptionalInt.empty();
    }

    /** A drawing's paragraphs do not follow their text, and an edit can merge or split a change that runs on. */
    private static boolean standsAlone(IndexNode.Text line) {
        return !line.last().drawn()
                && line.paragraphs().size() == 1
                && line.last().entry().changes().isEmpty()
                && line.last().exit().changes().isEmpty();
    }

    private static List<IndexNode> replaced(List<IndexNode> parts, Map<Long, IndexNode.Text> lines) {
        return parts.stream().map(part -> replaced(part, lines)).toList();
    }

    private static IndexNode replaced(IndexNode part, Map<Long, IndexNode.Text> lines) {
        if (part instanceof IndexNode.Text text) {
            return lines.getOrDefault(text.content().key(), text);
        }
        IndexNode.Grid grid = (IndexNode.Grid) part;
        List<IndexNode.Row> rows = grid.rows().stream()
                .map(row -> new IndexNode.Row(
                        row.index(),
                        row.cells().stream()
                                .map(cell -> new IndexNode.Cell(
                                        cell.name(), replaced(cell.parts(), lines), cell.columnSpan(), cell.rowSpan()))
                                .toList()))
                .toList();
        return new IndexNode.Grid(grid.table(), grid.text(), rows, grid.rowsIndependent());
    }
}
