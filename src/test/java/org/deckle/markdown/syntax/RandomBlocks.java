package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;

/** Seeded blocks, full of the characters that mean something in Markdown. */
public record RandomBlocks(Random random, boolean tags) {
    private static final List<String> WORDS =
            List.of(("rent rent due the of Monday 30 🌉 東京 e\u0301 * ** _ a_b ` ~~ ~ # ## - + 1. 2) > | \\ "
                            + "< <b> <s1> <o2/> &amp; & [ ] [^1] [a](b) ! ( ) . , \" --- === http://a.b ``` :")
                    .split(" ", -1));
    private static final List<String> LINKS = List.of("https://a.b/c", "https://a.b/(c)?d=1&e=_f_", "mailto:a@b.c");

    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            switch (random.nextInt(8)) {
                case 0 -> blocks.add(new Block.Text(Kind.HEADING, 1 + random.nextInt(6), "", atoms()));
                case 1 -> blocks.add(new Block.Text(Kind.QUOTE, 0, "", atoms()));
                case 2 -> blocks.addAll(list());
                case 3 -> blocks.add(table());
                default -> blocks.add(Block.Text.plain(atoms()));
            }
        }
        return blocks;
    }

    public List<Atom> atoms() {
        List<Atom> atoms = new ArrayList<>();
        Marks marks = Marks.NONE;
        for (int count = 1 + random.nextInt(6); count > 0; count--) {
            Marks next = random.nextInt(3) == 0 ? changed(marks) : marks;
            if (!atoms.isEmpty() && random.nextInt(4) > 0) {
                atoms.addAll(Atom.of(" ", next.equals(marks) ? marks : Marks.NONE));
            }
            marks = next;
            if (tags && random.nextInt(10) == 0) {
                atoms.add(
                        Atom.of(random.nextBoolean() ? new Tag("o7", "text", pick(WORDS)) : Tag.of("^3"), Marks.NONE));
            }
            atoms.addAll(Atom.of(pick(WORDS), marks));
        }
        return atoms;
    }

    private Marks changed(Marks marks) {
        return switch (random.nextInt(8)) {
            case 0, 1 -> marks.with(Emphasis.BOLD);
            case 2 -> marks.with(Emphasis.ITALIC);
            case 3 -> marks.with(random.nextBoolean() ? Emphasis.STRIKE : Emphasis.CODE);
            case 4 -> marks.withLink(pick(LINKS));
            case 5 -> marks.withSpan(tags ? "s5" : "");
            default -> Marks.NONE;
        };
    }

    private List<Block> list() {
        List<Block> items = new ArrayList<>();
        boolean numbered = random.nextBoolean();
        int number = 1;
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            items.add(new Block.Text(numbered ? Kind.NUMBERED : Kind.BULLET, 0, numbered ? number + "." : "", atoms()));
            number++;
            if (random.nextInt(3) == 0) {
                items.add(new Block.Text(Kind.BULLET, 1, "", atoms()));
            }
        }
        items.add(Block.Text.plain(atoms()));
        return items;
    }

    private Block table() {
        return new Block.Grid(IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(row -> List.of(cell(), cell()))
                .toList());
    }

    private Block.Cell cell() {
        return new Block.Cell(
                IntStream.range(0, random.nextInt(12) == 0 ? 2 : 1)
                        .<Block>mapToObj(i -> Block.Text.plain(atoms()))
                        .toList(),
                1,
                1);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
