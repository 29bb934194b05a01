package org.deckle.laws;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CipherTest {
    @Test
    void changesWordsAndLeavesMarkup() {
        String markdown = "1. <s1>ab</s1> <o2 text=\"ab\"/> [ab](http://ab.org)[^n1]<br>\\<b>да";
        assertThat(Cipher.markdown(markdown, 10).markdown())
                .isEqualTo("1. <s1>bcc</s1> <o2 text=\"ab\"/> [bcc](http://ab.org)[^n1]<br>\\<cc>ебб");
    }

    @Test
    void leavesTheExponentOfANumber() {
        assertThat(Cipher.markdown("4.5E7 E7", 10).markdown()).isEqualTo("4.5E7 FF7");
        assertThat(Cipher.shift("4.5E7 E7")).isEqualTo("4.5E7 F7");
    }

    @Test
    void stopsAtTheLimit() {
        assertThat(Cipher.markdown("| a | a |\n\na", 2)).isEqualTo(new Cipher.Changed("| bb | bb |\n\na", 2, false));
    }

    @Test
    void theShareOfTagsLeavesOutWhatTheyShow() {
        assertThat(TagShare.of("<s1>abc</s1><o2 text=\"abcd\"/>\\<td>")).isEqualTo(22 / 34.0);
    }
}
