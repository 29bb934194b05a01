package org.deckle.markdown.diff;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.text.Folding;
import org.deckle.text.Likeness;
import org.deckle.text.TagSyntax;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph, table or row, reduced to what alignment needs.
 *
 * @param signature equal for units with the same words and objects
 * @param form equal for units of the same kind and depth
 * @param weight how much is lost if it has to be deleted and made again
 * @param joinable whether it can be part of a split or a join
 */
record AlignmentKey(String signature, Likeness words, Set<String> tags, Form form, int weight, boolean joinable) {
    record Form(@Nullable Kind kind, int depth) {
        boolean isText() {
            return kind != null;
        }
    }

    static final int IMMOVABLE = 1000;

    /** A typed number at the start of a paragraph, or a row's first cell that holds only one. */
    private static final Pattern ORDINAL = Pattern.compile(
            "^(p\\S* )\\(?(?:\\d{1,3}(?:\\.\\d{1,3})+\\.?|(?:\\d{1,3}|[a-z]|[ivx]{1,5})[.)])\\s|^(t\\S* )\\d{1,4}\\.?\\s");

    static AlignmentKey of(Block block, int weight, boolean joinable) {
        if (block instanceof Block.Text text) {
            return of(List.of(block), new Form(text.kind(), text.depth()), weight, joinable);
        }
        return of(List.of(block), new Form(null, 0), IMMOVABLE, false);
    }

    static AlignmentKey ofRow(List<Block.Cell> cells) {
        return of(List.of(new Block.Grid(List.of(cells))), new Form(null, cells.size()), 1, false);
    }

    private static AlignmentKey of(List<Block> blocks, Form form, int weight, boolean joinable) {
        String text = Block.texts(blocks)
                .map(block -> Atoms.text(block.atoms(), tag -> " " + InlineObject.PLACEHOLDER + " "))
                .collect(Collectors.joining("\n"));
        Set<String> tags = Block.texts(blocks)
                .flatMap(block -> block.atoms().stream())
                .flatMap(atom ->
                        Stream.of(atom.id(), atom.marks().span(), atom.marks().link()))
                .filter(tag -> !tag.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        String objects = tags.stream()
                .filter(tag -> TagSyntax.isObject(tag) || TagSyntax.isNote(tag))
                .collect(Collectors.joining());
        String signature = (form.isText() ? "p" : "t") + objects + " "
                + Folding.fold(text).replaceAll(" +", " ").strip();
        return new AlignmentKey(signature, Likeness.of(text), tags, form, weight, joinable);
    }

    /** Several paragraphs as the one that they would make. */
    static AlignmentKey joined(List<AlignmentKey> units) {
        AlignmentKey first = units.get(0);
        return new AlignmentKey(
                units.stream().map(AlignmentKey::signature).collect(Collectors.joining()),
                units.stream().map(AlignmentKey::words).reduce(Likeness::plus).orElseThrow(),
                units.stream().flatMap(unit -> unit.tags.stream()).collect(Collectors.toSet()),
                first.form,
                first.weight,
                false);
    }

    /** Stays the same when it is renumbered. */
    String unnumbered() {
        return ORDINAL.matcher(signature).replaceFirst("$1$2");
    }

    int sharedTags(AlignmentKey other) {
        return (int) tags.stream().filter(other.tags::contains).count();
    }
}
