package org.deckle.markdown.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipeTablesTest {

    private static final String TABLE = "| A | B |¶| --- | --: |¶| 1 | 2 |¶| 3 | 4 |";

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        the first row was removed   # | --- | --: |¶| A | B |¶| 1 | 2 |¶| 3 | 4 |
        a row was put on top        # | A | B |¶| 1 | 2 |¶| --- | --: |¶| 3 | 4 |
        a column was removed        # | A | B |¶| --- | --: | --- |¶| 1 | 2 |¶| 3 | 4 |
        a blank line parts the rows # | A | B |¶| --- | --: |¶| 1 | 2 |¶¶| 3 | 4 |
        """)
    void aSlipGivesTheSameTable(String slip, String markdown) {
        assertThat(read(markdown)).as(slip).isEqualTo(read(TABLE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"| A | B |¶| 1 | 2 |", "| A | B |¶|---|¶| 1 | 2 |", "A | B¶|---|---|¶| 1 | 2 |"})
    void theDashesAreMadeUp(String markdown) {
        assertThat(read("Text¶¶" + markdown)).isEqualTo(read("Text¶¶| A | B |¶|---|---|¶| 1 | 2 |"));
    }

    @Test
    void aRowThatIsShorterThanTheOthersIsRefused() {
        assertThatThrownBy(() -> read(TABLE + "¶| 5 |")).hasMessageContaining("Row 4 of a table has fewer cells");
    }

    @Test
    void textBesideATableIsNoRow() {
        assertThat(read("Before.¶" + TABLE + "¶After.")).hasSize(3).isEqualTo(read("Before.¶¶" + TABLE + "¶¶After."));
    }

    @Test
    void dashesWithNoRowsAreNoTable() {
        assertThat(read("Before.¶¶| --- | --- |¶¶After.")).isEqualTo(read("Before.¶¶After."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"|x| + |y|", "|x| = 1¶|y| = 2", "```¶| A | B |¶| 1 | 2 |¶```", "\\| A \\| B \\|", "Yes | No"})
    void otherBarsAreText(String markdown) {
        assertThat(PipeTables.mended(markdown.replace('¶', '\n'), text -> false))
                .isEqualTo(markdown.replace('¶', '\n'));
    }

    @Test
    void aRowOfDashesIsARowWhereTheTableHasItsOwn() {
        assertThat(Atoms.text(Block.texts(read("| -- |¶|---|¶| 1 |"))
                        .findFirst()
                        .orElseThrow()
                        .atoms()))
                .isEqualTo("--");
        assertThat(((Block.Grid) read("| A | B |¶|-|-|¶| 1 | 2 |¶| - | - |").get(0)).rows())
                .hasSize(3);
    }

    @Test
    void rowsByThemselvesAreRefusedUnlessTheyAreTextAlready() {
        assertThatThrownBy(() -> read("| A | B |¶| 1 | 2 |")).hasMessageContaining("send the whole table");
        assertThatThrownBy(() -> read("| A | B |")).hasMessageContaining("send the whole table");
        assertThat(MarkdownReader.read("| A | B |", text -> true).blocks())
                .singleElement()
                .isInstanceOf(Block.Text.class);
    }

    private static List<Block> read(String markdown) {
        return MarkdownReader.read(markdown.replace('¶', '\n'), text -> false).blocks();
    }
}
