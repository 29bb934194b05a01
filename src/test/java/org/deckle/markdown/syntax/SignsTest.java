package org.deckle.markdown.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Marks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Date: ___/___/______",
                "Signed this ____ day of ________, 20__ at home.",
                "On __/__/____ or __.__.20__",
                "the __th day of May, 20__",
                "[__] yes [__] no",
                "____________",
                "2*3*4",
                "2**3**4",
                "(1+2)*(3+4)*(5+6)",
                "x**2 + y**2",
                "a*b*c",
                "Lehrer*innen und Schüler*innen"
            })
    void blanksAndSignsArriveAsText(String text) {
        assertThat(read(text).atoms()).isEqualTo(Atom.of(text, Marks.NONE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a _word_ b             | a word b            | ITALIC | word
            a __word__ b           | a word b            | BOLD   | word
            un**believ**able       | unbelievable        | BOLD   | believ
            H**2**O                | H2O                 | BOLD   | 2
            *un*likely, *very*     | unlikely, very      | ITALIC | unvery
            *Lehrer*innen* da      | Lehrer*innen da     | ITALIC | Lehrer*innen
            *2*3* is 6             | 2*3 is 6            | ITALIC | 2*3
            这是*重要*的           | 这是重要的          | ITALIC | 重要
            **Date:** ___/___      | Date: ___/___       | BOLD   | Date:
            __Name__: ____, 20__   | Name: ____, 20__    | BOLD   | Name
            `a___b*c` 2*3*4        | a___b*c 2*3*4       | CODE   | a___b*c
            """)
    void emphasisStaysEmphasis(String markdown, String text, Emphasis emphasis, String emphasised) {
        List<Atom> atoms = read(markdown).atoms();

        assertThat(Atoms.text(atoms)).isEqualTo(text);
        assertThat(atoms.stream()
                        .filter(atom -> atom.marks().emphasis().contains(emphasis))
                        .map(atom -> Character.toString(atom.point()))
                        .collect(Collectors.joining()))
                .isEqualTo(emphasised);
    }

    @Test
    void anAddressKeepsItsSigns() {
        assertThat(read("[a](https://a.b/c___d/2*3*4)").atoms())
                .isEqualTo(Atom.of("a", Marks.NONE.withLink("https://a.b/c___d/2*3*4")));
    }

    @Test
    void threeUnderscoresAloneAreARule() {
        assertThat(read("___").kind()).isEqualTo(Kind.RULE);
    }

    @ParameterizedTest
    @CsvSource({"un,believ,able", "1,2,3", "'',un,likely", "un,likely,''", "x,2,''", "这是,重要,的"})
    void emphasisInsideAWordReadsBack(String before, String inner, String after) {
        for (Emphasis emphasis : List.of(Emphasis.ITALIC, Emphasis.BOLD)) {
            List<Atom> atoms = Stream.of(
                            Atom.of(before, Marks.NONE),
                            Atom.of(inner, Marks.NONE.with(emphasis)),
                            Atom.of(after, Marks.NONE))
                    .flatMap(List::stream)
                    .toList();

            assertThat(read(InlineWriter.write(atoms)).atoms()).isEqualTo(atoms);
        }
    }

    private static Block.Text read(String markdown) {
        List<Block> blocks = MarkdownReader.read(markdown, text -> false).blocks();
        assertThat(blocks).hasSize(1);
        return (Block.Text) blocks.get(0);
    }
}
