package org.deckle.testing.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.snapshot.Protection;

/** Turns the content that edits bring into items. */
final class NewItems {
    private final Layout before;
    private final Draft draft;
    private final LongSupplier keys;
    private final Map<Integer, String> newLists = new HashMap<>();

    NewItems(Layout before, Draft draft, LongSupplier keys) {
        this.before = before;
        this.draft = draft;
        this.keys = keys;
    }

    /** The style is that of the paragraph that a break splits, and the comments are those around the place. */
    List<Item> inline(List<NewInline> content, ParagraphStyle style, Set<Long> comments) {
        List<Item> items = new ArrayList<>();
        for (NewInline piece : content) {
            if (piece instanceof NewInline.Text text) {
                Look look = (text.template() == null ? Look.PLAIN : (Look) text.template())
                        .with(text.added(), true)
                        .with(text.removed(), false)
                        .withLink(text.link());
                Set<Long> all = new HashSet<>(comments);
                all.addAll(text.comments());
                text.text().codePoints().forEach(point -> items.add(new Item.Letter(point, look, all)));
            } else if (piece instanceof NewInline.Break split) {
                items.add(start(split.shape() == null ? style : style(split.shape())));
            } else if (piece instanceof NewInline.Footnote note) {
                long key = keys.getAsLong();
                List<Item> story = new ArrayList<>(List.of(new Item.NoteStart(key)));
                story.addAll(blocks(note.blocks()));
                draft.addNote(story);
                items.add(new Item.NoteMarker(key));
            } else {
                items.addAll(moved((NewInline.Moved) piece));
            }
        }
        return items;
    }

    /** With no blocks it gives an empty paragraph, since no cell or note is without one. */
    List<Item> blocks(List<NewBlock> blocks) {
        List<Item> items = new ArrayList<>();
        for (NewBlock block : blocks) {
            if (block instanceof NewBlock.Text text) {
                ParagraphStyle style = style(text.shape());
                items.add(start(style));
                items.addAll(inline(text.content(), style, Set.of()));
            } else {
                items.add(Item.Grid.TABLE);
                items.addAll(rows(((NewBlock.Grid) block).rows()));
                items.add(Item.Grid.TABLE_END);
            }
        }
        return blocks.isEmpty() ? List.of(start(ParagraphStyle.STANDARD)) : items;
    }

    List<Item> rows(List<NewBlock.Cells> rows) {
        List<Item> items = new ArrayList<>();
        for (NewBlock.Cells row : rows) {
            items.add(Item.Grid.ROW);
            for (List<NewBlock> cell : row.cells()) {
                items.add(Item.Grid.CELL);
                items.addAll(blocks(cell));
            }
        }
        return items;
    }

    ParagraphStyle style(ParagraphSpec spec) {
        ParagraphStyle model = spec.like() == null
                ? ParagraphStyle.of(spec.kind(), spec.level())
                : before.line(spec.like()).head().style();
        if (!spec.kind().isListItem()) {
            return model;
        }
        return spec.newList() == 0
                ? model.inList(spec.kind(), spec.level(), model.list(), model.first())
                : model.inList(
                        spec.kind(),
                        spec.level(),
                        newLists.computeIfAbsent(spec.newList(), unused -> "list" + keys.getAsLong()),
                        spec.firstNumber());
    }

    private Item start(ParagraphStyle style) {
        return new Item.ParagraphStart(keys.getAsLong(), style, Protection.NONE);
    }

    /** A whole paragraph takes its bookmarks and comments along. */
    private List<Item> moved(NewInline.Moved moved) {
        Layout.Line line = before.line(moved.paragraph());
        Stream<Integer> positions = moved.to() - moved.from() == line.atoms().size()
                ? IntStream.range(line.start() + 1, line.end()).boxed()
                : line.atoms().subList(moved.from(), moved.to()).stream();
        return positions
                .map(before.entries()::get)
                .filter(Entry::isVisible)
                .map(Entry::item)
                .toList();
    }
}
