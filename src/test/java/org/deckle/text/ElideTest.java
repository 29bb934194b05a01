package org.deckle.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.deckle.text.Elide.Elided;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElideTest {
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 0, 26, 27, Integer.MAX_VALUE})
    void leavesAloneWhatFitsOrHasNoBudget(int budget) {
        assertThat(Elide.elide(ALPHABET, budget)).isEqualTo(new Elided(ALPHABET, false));
    }

    @ParameterizedTest
    @CsvSource({
        "1, a, 24, z",
        "2, a, 24, z",
        "3, ab, 23, z",
        "4, ab, 22, yz",
        "9, abcdef, 17, xyz",
        "10, abcdef, 16, wxyz",
        "25, abcdefghijklmnop, 1, rstuvwxyz"
    })
    void keepsTwoThirdsAtTheHead(int budget, String head, int omitted, String tail) {
        assertThat(Elide.elide(ALPHABET, budget))
                .isEqualTo(new Elided(head + "\n\n[… " + omitted + " characters omitted …]\n\n" + tail, true));
    }

    @Test
    void stripsSpaceBesideTheMarkerWithoutCountingIt() {
        assertThat(Elide.elide(" abc \n0123456789\t z", 9).text())
                .isEqualTo(" abc\n\n[… 10 characters omitted …]\n\nz");
    }

    @Test
    void stripsSpacesThatDoNotBreak() {
        assertThat(Elide.elide("abcde\u00A00123456789\u202Fyz", 9).text())
                .isEqualTo("abcde\n\n[… 10 characters omitted …]\n\nyz");
    }

    @Test
    void countsAnEmojiAsOneAndNeverHalvesIt() {
        assertThat(Elide.elide("🌉🌉🌉", 3).cut()).isFalse();
        assertThat(Elide.elide("abc🌉😀😀🎺z", 6).text()).isEqualTo("abc🌉\n\n[… 2 characters omitted …]\n\n🎺z");
        assertThat(Elide.elide("🌉😀🎺", 1).text()).isEqualTo("🌉\n\n[… 1 characters omitted …]\n\n🎺");
    }

    @Test
    void knowsItsMarkerAsModelsCopyIt() {
        assertThat(Elide.hasMarker(Elide.elide(ALPHABET, 5).text())).isTrue();
        assertThat(Elide.hasMarker("a [... 1,200 characters omitted ...] b")).isTrue();
        assertThat(Elide.hasMarker("a \\[… 12 characters omitted …\\] b")).isTrue();
        assertThat(Elide.hasMarker("He said […] that 12 characters omitted nothing."))
                .isFalse();
    }
}
