package org.deckle.markdown.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.syntax.MarkdownReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.EmphasisSets;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Ids;

/**
 * A search that was written in Markdown, as the text that the document would hold.
 *
 * @param text with a line feed between blocks
 * @param kind that of its first block
 * @param seen the formatting that it spells out
 */
public record Query(String text, Kind kind, ShownFormatting seen) {
    /** The function gives what an object shows. Empty if the search cannot be read as Markdown. */
    public static Optional<Query> read(String search, Ids ids, Function<Long, String> shown) {
        List<Block.Text> blocks;
        try {
            blocks = Block.texts(Block.withoutBlanks(MarkdownReader.read(
                                    ForgottenBackslashes.leadingNumbers(
                                            ForgottenBackslashes.lineEnds(search, List.of())),
                                    text -> true)
                            .blocks()))
                    .toList();
        } catch (Refusal notMarkdown) {
            return Optional.empty();
        }
        if (blocks.isEmpty()) {
            return Optional.empty();
        }
        String text = blocks.stream()
                .map(block -> Atoms.text(
                        block.atoms(), tag -> ids.key(tag.id()).map(shown).orElse("")))
                .collect(Collectors.joining("\n"))
                .replace((char) Atom.SOFT_BREAK, '\n');
        List<Marks> marks = blocks.stream()
                .flatMap(block -> block.atoms().stream())
                .map(Atom::marks)
                .distinct()
                .toList();
        ShownFormatting seen = new ShownFormatting(
                marks.stream().map(Marks::emphasis).reduce(Set.of(), EmphasisSets::union),
                marks.stream().anyMatch(it -> !it.link().isEmpty()),
                blocks.stream()
                        .anyMatch(block -> block.kind() != Kind.PLAIN
                                || Atoms.text(block.atoms()).contains("\n")));
        return Optional.of(new Query(text, blocks.get(0).kind(), seen));
    }
}
