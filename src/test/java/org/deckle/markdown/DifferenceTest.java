package org.deckle.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Splice;
import org.deckle.document.format.Format;
import org.deckle.document.format.FormatHandle;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.Table;
import org.deckle.markdown.diff.Difference;
import org.deckle.markdown.diff.Request;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.syntax.MarkdownWriter;
import org.deckle.markdown.syntax.RandomBlocks;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.Viewer;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static final FormatHandle TEMPLATE = new FormatHandle() {};

    @Test
    void writingBackAnyRangeGivesNoEdits() {
        forSeeds(random -> {
            Viewer viewer = viewer(new RandomBlocks(random, false).blocks());
            int length = viewer.snapshot().length();
            int start = random.nextInt(length);
            Range range = random.nextBoolean()
                    ? new Range(0, length)
                    : new Range(start, start + 1 + random.nextInt(length - start));
            String markdown = viewer.passage(Extent.of(range)).markdown();

            List<Edit> edits = plan(viewer, range, markdown);

            return edits.isEmpty()
                    ? ""
                    : range + " of [" + viewer.snapshot().text(new Range(0, length)) + "] as [" + markdown + "] gives "
                            + edits;
        });
    }

    @Test
    void theEditsLeadToTheWantedText() {
        forSeeds(random -> {
            RandomBlocks source = new RandomBlocks(random, false);
            List<Block> old = source.blocks();
            List<Block> wanted = changed(old, source);
            Viewer viewer = viewer(old);
            Snapshot snapshot = viewer.snapshot();
            String markdown = MarkdownWriter.write(new MarkdownDocument(wanted, List.of()));

            List<Splice> splices = plan(viewer, snapshot.everything(), markdown).stream()
                    .map(edit -> Splice.of(snapshot, edit))
                    .toList();

            // Writer needs an empty paragraph beside some tables.
            String result = Splice.apply(snapshot.paragraphsIn(snapshot.body().range()), splices)
                    .replaceAll("(?m)^\n", "");
            String expected =
                    Block.texts(wanted).map(it -> Atoms.text(it.atoms()) + "\n").collect(Collectors.joining());
            return result.equals(expected)
                    ? ""
                    : "[" + MarkdownWriter.write(new MarkdownDocument(old, List.of())) + "] to [" + markdown
                            + "] gives [" + result + "]";
        });
    }

    /** A trial returns its fault, or nothing. The shortest faults are shown. */
    private static void forSeeds(Function<Random, String> trial) {
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < 500; seed++) {
            String fault;
            try {
                fault = trial.apply(new Random(seed));
            } catch (Refusal refusal) {
                fault = refusal.getMessage().startsWith("Tables cannot change places") ? "" : refusal.getMessage();
            }
            if (!fault.isEmpty()) {
                faults.add("\nseed " + seed + ": " + fault.replace("\n", "⏎"));
            }
        }
        faults.sort(Comparator.comparingInt(String::length));
        assertThat(faults.stream().limit(10)).as(faults.size() + " faults").isEmpty();
    }

    private static List<Edit> plan(Viewer viewer, Range range, String markdown) {
        viewer.passage(Extent.of(range)).markdown();
        Request request = new Request(
                Extent.of(range),
                it -> ShownFormatting.EVERYTHING,
                Set.of(),
                false,
                true,
                it -> false,
                false,
                Optional.empty());
        try {
            ParsedMarkdown draft = ParsedMarkdown.read(markdown, viewer.snapshot(), range, viewer.ids());
            return Difference.plan(viewer, draft, request).edits();
        } catch (Refusal refusal) {
            throw new Refusal(refusal.code(), refusal.getMessage() + " [" + markdown + "]");
        }
    }

    /** Rewords some paragraphs, and adds, drops or moves a block. */
    private static List<Block> changed(List<Block> old, RandomBlocks source) {
        Random random = source.random();
        List<Block> blocks = new ArrayList<>(Block.map(old, text -> {
            List<Atom> atoms = new ArrayList<>(text.atoms());
            switch (random.nextInt(6)) {
                case 0 -> atoms = source.atoms();
                case 1, 2 -> atoms.addAll(random.nextBoolean() ? 0 : atoms.size(), source.atoms());
                default -> {}
            }
            return text.with(atoms);
        }));
        int at = random.nextInt(blocks.size());
        switch (random.nextInt(4)) {
            case 0 -> blocks.addAll(at, source.blocks());
            case 1 -> blocks.set(at, Block.Text.plain(source.atoms()));
            case 2 -> blocks.add(blocks.remove(at));
            default -> {}
        }
        return blocks;
    }

    private static Viewer viewer(List<Block> blocks) {
        SnapshotBuilder builder = new SnapshotBuilder();
        List<Formatting> formatting = new ArrayList<>();
        builder.story(Story.Type.BODY, -1, () -> {
            add(blocks, builder, formatting);
            if (blocks.get(blocks.size() - 1) instanceof Block.Grid) {
                add(List.of(Block.Text.plain(List.of())), builder, formatting);
            }
        });
        return new Viewer(builder.build(), paragraph -> formatting.get(paragraph.index()), new Ids(0, 0));
    }

    private static void add(List<Block> blocks, SnapshotBuilder builder, List<Formatting> formatting) {
        for (Block block : blocks) {
            if (block instanceof Block.Text text) {
                Role role = new Role(
                        text.kind(), text.depth(), text.number(), text.kind().isListItem() ? "L" : "", "");
                ParagraphContent.Placement setting =
                        new ParagraphContent.Placement(Protection.NONE, 0, false, false, false, 12);
                builder.paragraph(
                        ParagraphContent.of(formatting.size(), Atoms.text(text.atoms()), List.of(), role, setting));
                formatting.add(new Formatting(
                        text.atoms().stream()
                                .map(atom -> new Format(
                                        atom.marks().emphasis(), atom.marks().link(), SpanStyle.NONE, TEMPLATE))
                                .map(format -> new Formatting.Run(1, format, false, false, false, false, 0, ""))
                                .toList(),
                        Set.of(),
                        false,
                        false,
                        Map.of(),
                        Map.of(),
                        List.of()));
            } else {
                builder.table(
                        true,
                        () -> ((Block.Grid) block)
                                .rows().stream()
                                        .map(row -> new Table.Row(row.stream()
                                                .map(cell -> builder.cell(
                                                        1, 1, () -> add(cell.blocks(), builder, formatting)))
                                                .toList()))
                                        .toList());
            }
        }
    }
}
