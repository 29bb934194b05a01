package org.deckle.writer.index;

import com.sun.star.table.XCell;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/**
 * Reads the stale stretches of an index again. It walks Writer's text from the last sound paragraph before each until
 * it meets a sound one again, and so finds whatever was added, removed, split or joined in between.
 */
final class PartialReader {
    private final OffsetService before;
    private final Set<Long> stale;
    private final Identities identities;
    private final RoleReader roles;
    private final Map<Long, List<Object>> floats = new HashMap<>();
    private final Set<Long> read = new HashSet<>();

    PartialReader(OffsetService before, Set<Long> stale, Identities identities) {
        this.before = before;
        this.stale = stale;
        this.identities = identities;
        this.roles = new RoleReader(identities);
        before.writerParagraphs().stream()
                .filter(it -> !it.floats().isEmpty())
                .forEach(it -> floats.put(it.content().key(), it.floats()));
    }

    /** Empty if a story has nothing left to show, or is a drawing's, whose paragraphs cannot be told apart. */
    Optional<List<StoryReader.Content>> stories() {
        List<StoryReader.Content> stories = new ArrayList<>();
        for (StoryReader.Content story : before.stories()) {
            if (story.parts().stream().noneMatch(this::isStale)) {
                stories.add(story);
                continue;
            }
            List<IndexNode> parts = IndexNode.writerParagraphs(story.parts())
                            .findFirst()
                            .orElseThrow()
                            .drawn()
                    ? List.of()
                    : new Flow(story.parts(), story.text(), story.lock(), story.type() == Story.Type.BODY)
                            .reread(OpenRanges.startOf(story.type()));
            if (parts.isEmpty()) {
                return Optional.empty();
            }
            stories.add(new StoryReader.Content(story.type(), story.key(), story.text(), story.lock(), parts));
        }
        return Optional.of(stories);
    }

    /** The keys of the paragraphs that were read, which can be more than the stale ones. */
    Set<Long> read() {
        return read;
    }

    private boolean isStale(IndexNode part) {
        if (part instanceof IndexNode.Text line) {
            for (WriterParagraph paragraph : line.paragraphs()) {
                if (stale.contains(paragraph.content().key())) {
                    return true;
                }
            }
            return false;
        }
        return IndexNode.writerParagraphs(List.of(part))
                .anyMatch(it -> stale.contains(it.content().key()));
    }

    /** A table with its stale cells read again. Empty if more than the text within them may have changed. */
    private Optional<IndexNode.Grid> table(IndexNode.Grid was, OpenRanges entry, Protection lock) {
        if (!entry.changes().isEmpty()
                || !first(List.of(was)).entry().equals(entry)
                || !was.cellNames().equals(List.of(was.table().getCellNames()))) {
            return Optional.empty();
        }
        List<IndexNode.Row> rows = new ArrayList<>();
        for (IndexNode.Row row : was.rows()) {
            List<IndexNode.Cell> cells = new ArrayList<>();
            for (IndexNode.Cell cell : row.cells()) {
                Optional<IndexNode.Cell> now = cell.parts().stream().anyMatch(this::isStale)
                        ? cell(was.table(), cell, lock)
                        : Optional.of(cell);
                if (now.isEmpty()) {
                    return Optional.empty();
                }
                cells.add(now.get());
            }
            rows.add(new IndexNode.Row(row.index(), cells));
        }
        return Optional.of(new IndexNode.Grid(was.table(), was.text(), rows, was.rowsIndependent(), was.cellNames()));
    }

    private Optional<IndexNode.Cell> cell(XTextTable table, IndexNode.Cell was, Protection outer) {
        XCell cell = Uno.as(XCell.class, table.getCellByName(was.name()));
        XText text = was.parts().get(0) instanceof IndexNode.Grid inner
                ? inner.text()
                : first(was.parts()).text();
        OpenRanges entry = first(was.parts()).entry();
        if (!Uno.same(cell, text) || !entry.changes().isEmpty()) {
            return Optional.empty();
        }
        List<IndexNode> parts = new Flow(was.parts(), text, TextReader.lockOf(cell, outer), false).reread(entry);
        List<WriterParagraph> now = IndexNode.writerParagraphs(parts).toList();
        boolean rowMayBeDeleted =
                now.stream().allMatch(TextReader::isBlank) && now.stream().anyMatch(WriterParagraph::hasDeletion);
        return now.isEmpty()
                        || rowMayBeDeleted
                        || !last(parts).exit().equals(last(was.parts()).exit())
                ? Optional.empty()
                : Optional.of(new IndexNode.Cell(was.name(), parts, was.columnSpan(), was.rowSpan()));
    }

    private static WriterParagraph first(List<IndexNode> parts) {
        return IndexNode.writerParagraphs(parts.subList(0, 1)).findFirst().orElseThrow();
    }

    private static WriterParagraph last(List<IndexNode> parts) {
        return IndexNode.writerParagraphs(parts.subList(parts.size() - 1, parts.size()))
                .reduce((a, b) -> b)
                .orElseThrow();
    }

    /** The parts of one story or cell. */
    private final class Flow {
        private final List<IndexNode> old;
        private final XText text;
        private final Protection lock;
        private final boolean isBody;
        private final Map<Long, Integer> positions = new HashMap<>();
        private final Map<String, IndexNode.Grid> tables = new HashMap<>();

        Flow(List<IndexNode> old, XText text, Protection lock, boolean isBody) {
            this.old = old;
            this.text = text;
            this.lock = lock;
            this.isBody = isBody;
            for (int i = 0; i < old.size(); i++) {
                if (old.get(i) instanceof IndexNode.Text line) {
                    positions.put(line.paragraphs().get(0).content().key(), i);
                } else if (old.get(i) instanceof IndexNode.Grid grid) {
                    tables.put(Uno.identity(grid.table()), grid);
                }
            }
        }

        List<IndexNode> reread(OpenRanges start) {
            List<IndexNode> parts = new ArrayList<>();
            int next = 0;
            while (next < old.size()) {
                if (!isStale(old.get(next))) {
                    parts.add(old.get(next++));
                    continue;
                }
                while (!parts.isEmpty() && !canStartAfter(parts.get(parts.size() - 1))) {
                    parts.remove(parts.size() - 1);
                }
                next = readStretch(parts, start, next);
            }
            return parts;
        }

        /** An edit can merge or split a tracked change, so one that is open may have another id by now. */
        private boolean canStartAfter(IndexNode part) {
            return isBody
                    && part instanceof IndexNode.Text line
                    && line.last().exit().changes().isEmpty();
        }

        /** Adds to the parts, and returns the old position at which the reading met sound text again. */
        private int readStretch(List<IndexNode> parts, OpenRanges start, int firstStale) {
            boolean fromStart = parts.isEmpty();
            var queue = new WorkQueue();
            var reader = new TextReader(
                    identities,
                    roles,
                    floats,
                    fromStart ? start : last(parts).exit(),
                    (table, entry, outer) -> Optional.ofNullable(tables.get(Uno.identity(table)))
                            .flatMap(was -> table(was, entry, outer)),
                    queue);
            var stretch = new Stretch(fromStart ? Uno.iterator(text) : after(last(parts)), reader, firstStale);
            reader.read(stretch, fromStart, text, lock, fresh -> fresh.forEach(part -> parts.add(keptIfLike(part))));
            queue.workOff(() -> true);
            read.addAll(reader.keysRead());
            return stretch.end;
        }

        private IndexNode keptIfLike(IndexNode part) {
            if (!(part instanceof IndexNode.Text line)) {
                return part;
            }
            Integer position = positions.get(line.paragraphs().get(0).content().key());
            return position != null
                            && old.get(position) instanceof IndexNode.Text was
                            && Reindexing.areLike(was.paragraphs(), line.paragraphs())
                    ? was
                    : line;
        }

        /**
         * Writer gives the two paragraphs at the ends of a selection as new objects, which stand for a part only. It
         * leaves out a last one that is empty and follows a table.
         */
        private Iterator<Object> after(WriterParagraph paragraph) {
            XTextCursor rest = text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph.paragraph()));
            rest.collapseToStart();
            rest.gotoEnd(true);
            Iterator<Object> elements = Uno.iterator(rest);
            elements.next();
            return new Iterator<>() {
                private boolean lastIsLeftOut;

                @Override
                public boolean hasNext() {
                    return lastIsLeftOut || elements.hasNext();
                }

                @Override
                public Object next() {
                    if (lastIsLeftOut) {
                        lastIsLeftOut = false;
                        return Cursors.paragraph(rest.getEnd());
                    }
                    Object element = elements.next();
                    if (elements.hasNext()) {
                        return element;
                    }
                    if (Uno.maybe(XTextTable.class, element).isEmpty()) {
                        return Cursors.paragraph(
                                Uno.as(XTextRange.class, element).getStart());
                    }
                    lastIsLeftOut = Cursors.inOneText(rest.getStart(), rest.getEnd());
                    return element;
                }
            };
        }

        /** Writer's paragraphs and tables, up to the first sound paragraph that starts as it did. */
        private final class Stretch implements Iterator<Object> {
            private final Iterator<Object> elements;
            private final TextReader reader;
            private final int firstStale;
            private int end = old.size();
            private @Nullable Object ahead;

            Stretch(Iterator<Object> elements, TextReader reader, int firstStale) {
                this.elements = elements;
                this.reader = reader;
                this.firstStale = firstStale;
            }

            @Override
            public boolean hasNext() {
                if (ahead == null && end == old.size() && elements.hasNext()) {
                    Object element = elements.next();
                    int position = positions.getOrDefault(identities.of(element), -1);
                    if (position > firstStale && canEndBefore(old.get(position))) {
                        end = position;
                    } else {
                        ahead = element;
                    }
                }
                return ahead != null;
            }

            @Override
            public Object next() {
                Object element = hasNext() ? ahead : null;
                if (element == null) {
                    throw new NoSuchElementException();
                }
                ahead = null;
                return element;
            }

            private boolean canEndBefore(IndexNode part) {
                return !isStale(part)
                        && !reader.context().isDeleted()
                        && first(List.of(part)).entry().equals(reader.context());
            }
        }
    }
}
