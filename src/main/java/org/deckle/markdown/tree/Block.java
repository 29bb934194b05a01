package org.deckle.markdown.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.NewObject;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.Kind;

/** A block of Markdown. */
public sealed interface Block {
    /**
     * A paragraph of any kind.
     *
     * @param depth a heading's level, from 1, or how deep a list item is nested, from 0
     * @param number a list's own "3." or "3)", any other automatic number, or empty
     */
    record Text(Kind kind, int depth, String number, List<Atom> atoms) implements Block {
        private static final Pattern ORDINAL = Pattern.compile("\\d{1,9}[.)]");

        public static Text plain(List<Atom> atoms) {
            return new Text(Kind.PLAIN, 0, "", atoms);
        }

        public Text with(List<Atom> changed) {
            return new Text(kind, depth, number, changed);
        }

        public Text inBold() {
            return with(atoms.stream()
                    .map(atom -> atom.with(atom.marks().with(Emphasis.BOLD)))
                    .toList());
        }

        public boolean isDisplayedFormula() {
            return kind == Kind.PLAIN
                    && made().anyMatch(it -> it instanceof NewObject.Formula formula && formula.displayed());
        }

        /** Without the space at its ends. The tab before a formula centres it, and stays. */
        public Text trimmed() {
            return isDisplayedFormula() ? this : with(Atoms.trim(atoms));
        }

        /** The objects that it is to make. */
        public Stream<NewObject> made() {
            return atoms.stream().flatMap(atom -> Stream.ofNullable(atom.made()));
        }

        /** The number, if a Markdown list can show it. */
        public OptionalInt ordinal() {
            return kind == Kind.NUMBERED && ORDINAL.matcher(number).matches()
                    ? OptionalInt.of(Integer.parseInt(number, 0, number.length() - 1, 10))
                    : OptionalInt.empty();
        }
    }

    record Grid(List<List<Cell>> rows) implements Block {}

    record Cell(List<Block> blocks, int columnSpan, int rowSpan, Optional<FormatChange.Alignment> alignment) {
        public Cell(List<Block> blocks, int columnSpan, int rowSpan) {
            this(blocks, columnSpan, rowSpan, Optional.empty());
        }

        public String words() {
            return texts(blocks).map(it -> Atoms.text(it.atoms())).collect(Collectors.joining());
        }
    }

    /** Every paragraph of the blocks, those in cells too. */
    static Stream<Text> texts(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof Grid grid
                        ? grid.rows.stream().flatMap(List::stream).flatMap(cell -> texts(cell.blocks))
                        : Stream.of((Text) block));
    }

    /** The same blocks with each paragraph changed. */
    static List<Block> map(List<Block> blocks, UnaryOperator<Text> change) {
        List<Block> changed = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Grid grid) {
                changed.add(new Grid(grid.rows.stream()
                        .map(row -> row.stream()
                                .map(cell -> new Cell(
                                        map(cell.blocks, change), cell.columnSpan, cell.rowSpan, cell.alignment))
                                .toList())
                        .toList()));
            } else {
                changed.add(change.apply((Text) block));
            }
        }
        return changed;
    }

    static List<Block> withoutBlanks(List<Block> blocks) {
        return blocks.stream()
                .map(block -> block instanceof Text text ? text.trimmed() : block)
                .filter(block -> !(block instanceof Text text) || !text.atoms().isEmpty() || text.kind() == Kind.RULE)
                .toList();
    }
}
