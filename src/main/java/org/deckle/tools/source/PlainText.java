package org.deckle.tools.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.Table;

/** Lays out text from a file that Writer does not open as a document. */
public final class PlainText {
    private static final ParagraphContent.Placement PLACEMENT =
            new ParagraphContent.Placement(Protection.NONE, 0, false, false, false, 12);

    private final List<Consumer<SnapshotBuilder>> blocks = new ArrayList<>();
    private long keys;
    private long length;

    /** A heading's level counts from 1, and an item's from 0. */
    public void add(Kind kind, int level, String number, String text) {
        if (!text.isBlank()) {
            length += text.length();
            blocks.add(builder -> builder.paragraph(
                    content(new Role(kind, level, number, kind.isListItem() ? "list" : "", ""), text)));
        }
    }

    public void add(String paragraph) {
        add(Kind.PLAIN, 0, "", paragraph);
    }

    /** Short rows are filled up, and empty columns at the end are left out. */
    public void addTable(List<List<String>> rows) {
        int width = rows.stream()
                .mapToInt(row -> IntStream.range(0, row.size())
                                .filter(i -> !row.get(i).isEmpty())
                                .max()
                                .orElse(-1)
                        + 1)
                .max()
                .orElse(0);
        if (width == 0) {
            return;
        }
        length += rows.stream()
                .mapToLong(row -> width + row.stream().mapToLong(String::length).sum())
                .sum();
        blocks.add(builder -> builder.table(
                true,
                () -> rows.stream()
                        .map(row -> new Table.Row(IntStream.range(0, width)
                                .mapToObj(i -> builder.cell(
                                        1,
                                        1,
                                        () -> builder.paragraph(content(
                                                new Role(Kind.PLAIN, 0, "", "", ""),
                                                i < row.size() ? row.get(i) : ""))))
                                .toList()))
                        .toList()));
    }

    static boolean made(Snapshot text) {
        return text.paragraphs().get(0).content().key() < Long.MIN_VALUE + Integer.MAX_VALUE;
    }

    public long length() {
        return length;
    }

    /** There must be some text. */
    public Source source(int pages) {
        var builder = new SnapshotBuilder();
        builder.story(Story.Type.BODY, 0, () -> blocks.forEach(block -> block.accept(builder)));
        return Source.Text.of(FrozenDocument.plain(builder.build(), pages));
    }

    /** The keys are like none of Writer's, so that no paragraph is taken for one of the document's. */
    private ParagraphContent content(Role role, String text) {
        return ParagraphContent.of(
                Long.MIN_VALUE + keys++,
                text.replaceAll("[\\p{Cc}\\uFEFF\\uFFFE\\uFFFF&&[^\\t\\n]]", "").strip(),
                List.of(),
                role,
                PLACEMENT);
    }
}
