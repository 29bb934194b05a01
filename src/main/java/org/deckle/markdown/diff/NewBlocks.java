package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.view.ParagraphView;
import org.jspecify.annotations.Nullable;

/** Turns blocks of Markdown that replace nothing into blocks for an edit to insert. */
final class NewBlocks {
    private static final int MOST_COLUMNS = 64;

    private final DiffContext planning;
    private final Flow flow;

    NewBlocks(DiffContext planning, Flow flow) {
        this.planning = planning;
        this.flow = flow;
    }

    NewBlock.Text text(Block.Text text, ParagraphSpec shape) {
        Integer like = shape.like();
        ParagraphView sample = like == null
                ? null
                : planning.viewer().sample(planning.snapshot().paragraphs().get(like));
        List<Atom> atoms = planning.typesetter().set(text.with(Atoms.normalise(Atoms.trim(text.atoms()))));
        Set<Long> comments = atoms.stream()
                .map(Atom::marks)
                .filter(marks -> planning.hasMoved(marks.span()))
                .flatMap(marks -> planning.span(marks).stream())
                .flatMap(span -> span.look().comments().stream())
                .filter(planning::holdsComment)
                .collect(Collectors.toSet());
        InsertBuilder content = new InsertBuilder(planning, sample, flow, comments);
        content.add(atoms, TargetFormat.PLAIN, null, Optional::empty);
        return new NewBlock.Text(shape, content.built());
    }

    NewBlock table(Block.Grid grid) {
        int columns = grid.rows().stream().mapToInt(List::size).max().orElseThrow();
        if (planning.snapshot().storyAt(flow.range().start()).type() == Story.Type.NOTE) {
            throw new Refusal(Refusal.Code.UNSUPPORTED, "Writer has no tables in notes. Write it as text.");
        }
        if (columns > MOST_COLUMNS) {
            throw new Refusal(Refusal.Code.TOO_LARGE, "A new table can have " + MOST_COLUMNS + " columns. Split it.");
        }
        List<NewBlock.Cells> rows = new ArrayList<>();
        for (List<Block.Cell> row : grid.rows()) {
            if (row.size() < columns || row.stream().anyMatch(cell -> cell.columnSpan() > 1 || cell.rowSpan() > 1)) {
                throw new Refusal(
                        Refusal.Code.UNSUPPORTED,
                        "A new table cannot have merged cells. Give every row " + columns + " cells.");
            }
            rows.add(new NewBlock.Cells(
                    row.stream().map(cell -> unlike(cell.blocks())).toList()));
        }
        return new NewBlock.Grid(rows);
    }

    /** Blocks for a new cell or note, which take the formatting that Writer gives them there. */
    List<NewBlock> unlike(List<Block> blocks) {
        return like(blocks, null);
    }

    /** Blocks for a new cell, whose plain paragraphs take the format of one in the row beside it. */
    List<NewBlock> like(List<Block> blocks, @Nullable Paragraph model) {
        List<NewBlock> built = new ArrayList<>();
        Map<Kind, Integer> lists = new HashMap<>();
        for (Block block : Block.withoutBlanks(blocks)) {
            if (block instanceof Block.Text text) {
                int list =
                        text.kind().isListItem() ? lists.computeIfAbsent(text.kind(), kind -> planning.newList()) : 0;
                ParagraphSpec shape = model != null && (model.role().kind() == text.kind() || text.kind() == Kind.PLAIN)
                        ? ParagraphSpecs.shapeOf(model)
                        : new ParagraphSpec(text.kind(), text.depth(), null, list, 1);
                built.add(text(text, shape));
            } else {
                built.add(table((Block.Grid) block));
            }
        }
        return built;
    }
}
