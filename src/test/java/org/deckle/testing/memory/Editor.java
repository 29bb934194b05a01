package org.deckle.testing.memory;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;

/** Carries out edits on a draft. Each gives whether it restyled a paragraph. */
final class Editor implements Edit.Visitor<Boolean> {
    private final Layout before;
    private final Draft draft;
    private final NewItems content;
    private final LongSupplier keys;
    private final String author;

    Editor(Layout before, Draft draft, LongSupplier keys, String author) {
        this.before = before;
        this.draft = draft;
        this.content = new NewItems(before, draft, keys);
        this.keys = keys;
        this.author = author;
    }

    @Override
    public Boolean replace(Edit.Replace edit) {
        Layout.Line line = before.line(edit.paragraph());
        List<Integer> old = line.atoms().subList(edit.from(), edit.to());
        Set<Long> comments = new HashSet<>(commentsOn(line, old.isEmpty() ? edit.from() - 1 : edit.from()));
        comments.retainAll(commentsOn(line, old.isEmpty() ? edit.to() : edit.to() - 1));
        comments.addAll(edit.inside().comments());
        old.forEach(position -> draft.delete(position, position + 1));
        draft.insertInline(
                after(line, edit.to()),
                content.inline(edit.content(), line.head().style(), comments));
        return false;
    }

    @Override
    public Boolean emphasise(Edit.Emphasise edit) {
        for (int position : before.line(edit.paragraph()).atoms().subList(edit.from(), edit.to())) {
            draft.change(position, ofLook(look -> look.with(Set.of(edit.emphasis()), edit.on())));
        }
        return false;
    }

    @Override
    public Boolean join(Edit.Join edit) {
        int next = before.line(edit.paragraph() + 1).start();
        draft.delete(next, next + 1);
        return false;
    }

    @Override
    public Boolean reshape(Edit.Reshape edit) {
        draft.change(before.line(edit.paragraph()).start(), ofStyle(old -> content.style(edit.shape())));
        return false;
    }

    @Override
    public Boolean insert(Edit.Insert edit) {
        int position = switch (edit.side()) {
            case BEFORE_PARAGRAPH -> before.line(edit.index()).start();
            case AFTER_PARAGRAPH -> before.line(edit.index()).end();
            case BEFORE_TABLE -> before.table(edit.index()).start();
            case AFTER_TABLE -> before.table(edit.index()).end();
        };
        draft.insertBlocks(position, content.blocks(edit.blocks()));
        return false;
    }

    @Override
    public Boolean delete(Edit.Delete edit) {
        draft.delete(
                before.line(edit.paragraph()).start(),
                before.line(edit.paragraph()).end());
        return false;
    }

    @Override
    public Boolean insertRows(Edit.InsertRows edit) {
        List<Integer> edges = before.table(edit.table()).edges();
        draft.insertBlocks(edges.get(Math.min(edit.row(), edges.size() - 1)), content.rows(edit.rows()));
        return false;
    }

    @Override
    public Boolean deleteRow(Edit.DeleteRow edit) {
        List<Integer> edges = before.table(edit.table()).edges();
        draft.delete(edges.get(edit.row()), edges.get(edit.row() + 1));
        return false;
    }

    @Override
    public Boolean deleteTable(Edit.DeleteTable edit) {
        draft.delete(
                before.table(edit.table()).start(), before.table(edit.table()).end());
        return false;
    }

    @Override
    public Boolean restyle(Edit.Restyle edit) {
        boolean changed = draft.change(startOf(edit.slice()), ofStyle(old -> old.restyled(edit.change())));
        for (int position : before.letters(edit.slice().range())) {
            changed |= draft.change(position, ofLook(look -> look.restyled(edit.change())));
        }
        return changed;
    }

    @Override
    public Boolean setLanguage(Edit.SetLanguage edit) {
        draft.changeUntracked(startOf(edit.slice()), ofStyle(old -> old.directed(edit.rightToLeft())));
        for (int position : before.letters(edit.slice().range())) {
            draft.changeUntracked(position, ofLook(look -> look.withLanguage(edit.language())));
        }
        return false;
    }

    @Override
    public Boolean turnTable(Edit.TurnTable edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean relabel(Edit.Relabel edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean updateContents(Edit.UpdateContents edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean insertCell(Edit.InsertCell edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean deleteColumn(Edit.DeleteColumn edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean changeObject(Edit.ChangeObject edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean shadeCell(Edit.ShadeCell edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean setWidths(Edit.SetWidths edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean setPage(Edit.SetPage edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean addPageText(Edit.AddPageText edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean defineStyle(Edit.DefineStyle edit) {
        throw new UnsupportedOperationException("A document in memory has only paragraphs and plain tables.");
    }

    @Override
    public Boolean addComment(Edit.AddComment edit) {
        long key = keys.getAsLong();
        for (int position : before.letters(edit.range())) {
            draft.changeUntracked(position, item -> {
                var letter = (Item.Letter) item;
                Set<Long> comments = new HashSet<>(letter.comments());
                comments.add(key);
                return new Item.Letter(letter.point(), letter.look(), comments);
            });
        }
        Paragraph last = before.snapshot().paragraphAt(edit.range().end());
        List<Integer> earlier =
                before.letters(new Range(last.start(), edit.range().end()));
        int anchor = earlier.isEmpty() ? before.line(last.index()).start() : earlier.get(earlier.size() - 1);
        draft.insertInline(anchor + 1, List.of(new Item.Annotation(key, comment(key, edit.text()))));
        return false;
    }

    @Override
    public Boolean addReply(Edit.AddReply edit) {
        Comment reply = comment(keys.getAsLong(), edit.text());
        changeThread(
                edit.thread(),
                old -> with(old, old.resolved(), Stream.concat(old.replies().stream(), Stream.of(reply))));
        return false;
    }

    @Override
    public Boolean resolveThread(Edit.ResolveThread edit) {
        changeThread(
                edit.thread(),
                old -> with(old, true, old.replies().stream().map(it -> with(it, true, Stream.empty()))));
        return false;
    }

    private void changeThread(Comment thread, UnaryOperator<Comment> how) {
        int position = IntStream.range(0, before.entries().size())
                .filter(it -> before.item(it) instanceof Item.Annotation note
                        && note.thread().key().equals(thread.key()))
                .findFirst()
                .orElseThrow(Refusal::overtaken);
        draft.change(position, item -> {
            var note = (Item.Annotation) item;
            return new Item.Annotation(note.key(), how.apply(note.thread()));
        });
    }

    private Comment comment(long key, String text) {
        return new Comment("comment" + key, author, "", text, false, Optional.empty(), List.of());
    }

    private static Comment with(Comment old, boolean resolved, Stream<Comment> replies) {
        return new Comment(old.key(), old.author(), old.date(), old.text(), resolved, old.range(), replies.toList());
    }

    private int startOf(Slice slice) {
        return before.line(slice.paragraph().index()).start();
    }

    /** The position straight after so many atoms. */
    private static int after(Layout.Line line, int atoms) {
        return (atoms == 0 ? line.start() : line.atoms().get(atoms - 1)) + 1;
    }

    private Set<Long> commentsOn(Layout.Line line, int atom) {
        return atom >= 0
                        && atom < line.atoms().size()
                        && before.item(line.atoms().get(atom)) instanceof Item.Letter letter
                ? letter.comments()
                : Set.of();
    }

    private static UnaryOperator<Item> ofLook(UnaryOperator<Look> how) {
        return item -> item instanceof Item.Letter it
                ? new Item.Letter(it.point(), how.apply(it.look()), it.comments())
                : item;
    }

    private static UnaryOperator<Item> ofStyle(UnaryOperator<ParagraphStyle> how) {
        return item -> item instanceof Item.ParagraphStart it
                ? new Item.ParagraphStart(it.key(), how.apply(it.style()), it.lock())
                : item;
    }
}
