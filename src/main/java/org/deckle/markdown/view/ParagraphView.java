package org.deckle.markdown.view;

import java.util.List;
import java.util.Set;
import org.deckle.document.edit.Edit;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;

/**
 * The part of a paragraph that a range covers, as Markdown sees it.
 *
 * @param all every atom of the paragraph, with spans only where they are in the window
 * @param window the atoms that are shown
 * @param cutStart whether text of the paragraph stands before the range, and {@code cutEnd} after it
 */
public record ParagraphView(
        Paragraph paragraph,
        List<SourceAtom> all,
        AtomRange window,
        boolean cutStart,
        boolean cutEnd,
        Set<Emphasis> ambient,
        boolean contestedEnd,
        Block.Text block)
        implements View {

    public List<SourceAtom> placed() {
        return all.subList(window.start(), window.end());
    }

    /** The paragraph's own index for a position in the list, which differs where an object is spelled out. */
    public int atomAt(int position) {
        return position < all.size()
                ? all.get(position).index()
                : paragraph.content().atomCount();
    }

    public boolean isBlank() {
        return block.kind() != Kind.RULE && block.atoms().stream().allMatch(Atom::isSpace);
    }

    /** Whether an edit would touch a tracked change of formatting. */
    public boolean isContestedBy(Edit edit) {
        return edit.accept(new Contest(this));
    }

    public boolean isContested() {
        return contestedEnd || isContested(0, Integer.MAX_VALUE);
    }

    boolean isContested(int from, int to) {
        return all.subList(Math.min(all.size(), Math.max(0, from)), Math.min(all.size(), to)).stream()
                .anyMatch(placed -> placed.run().contested());
    }

    public boolean isWhole() {
        return !cutStart && !cutEnd;
    }

    ParagraphView shownAs(Block.Text shown) {
        return new ParagraphView(paragraph, all, window, cutStart, cutEnd, ambient, contestedEnd, shown);
    }

    @Override
    public Node node() {
        return paragraph;
    }
}
