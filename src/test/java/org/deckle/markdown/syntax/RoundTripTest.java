package org.deckle.markdown.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Marks;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    @Test
    void whatIsRenderedParsesAsTheSameBlocks() {
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < 1000; seed++) {
            List<Block> blocks = new RandomBlocks(new Random(seed), true).blocks();
            String markdown = "";
            String read;
            try {
                markdown = MarkdownWriter.write(new MarkdownDocument(blocks, List.of()));
                read = describe(MarkdownReader.read(markdown, text -> false).blocks());
            } catch (Refusal refusal) {
                read = refusal.getMessage();
            }
            if (!read.equals(describe(blocks))) {
                faults.add(
                        "\nseed " + seed + ": " + markdown + "\n  wanted " + describe(blocks) + "\n  read   " + read);
            }
        }
        faults.sort(Comparator.comparingInt(String::length));

        assertThat(faults.stream().limit(12)).as(faults.size() + " faults").isEmpty();
    }

    private static String describe(List<Block> blocks) {
        return blocks.stream()
                .map(block -> block instanceof Block.Grid grid
                        ? grid.rows().stream()
                                .map(row -> row.stream()
                                        .map(cell -> describe(cell.blocks()))
                                        .toList())
                                .toList()
                                .toString()
                        : describe((Block.Text) block))
                .collect(Collectors.joining(" ¶ "));
    }

    /** Spaces and objects show no marks, so theirs are left out. */
    private static String describe(Block.Text text) {
        StringBuilder out = new StringBuilder(text.kind() + "" + text.depth() + " " + text.number());
        Marks marks = Marks.NONE;
        for (Atom atom : text.atoms()) {
            if (!atom.isNeutral() && !atom.marks().equals(marks)) {
                marks = atom.marks();
                out.append("«" + new TreeSet<>(marks.emphasis()) + marks.link() + marks.span() + "»");
            }
            out.append(atom.tag() == null ? Character.toString(atom.point()) : "«" + atom.id() + "»");
        }
        return out.toString().strip();
    }
}
