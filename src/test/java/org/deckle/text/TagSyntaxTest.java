package org.deckle.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.deckle.text.TagSyntax.NumberedId;
import org.junit.jupiter.api.Test;

class TagSyntaxTest {
    private static final String LINE = "<n text=\"4.\"/> <s1>Pay</s1> <o2 text=\"$5\"/>[^3] if a < b, <u>now</u>";

    @Test
    void tagsGiveWayToWhatTheyShow() {
        assertThat(TagSyntax.asShown(LINE)).isEqualTo("4. Pay $5[^3] if a < b, <u>now</u>");
        assertThat(TagSyntax.withoutTags(LINE, TagSyntax::isObject)).isEqualTo(" Pay $5 if a < b, <u>now</u>");
        assertThat(TagSyntax.withNumbersAsText(LINE)).isEqualTo(LINE.replace("<n text=\"4.\"/>", "4."));
    }

    @Test
    void aModelsSpellingIsRead() {
        assertThat(TagSyntax.asShown("< S1 >Pay</ s1> <o2 text='5'>")).isEqualTo("Pay 5");
    }

    @Test
    void anAddressIsNoId() {
        assertThat(TagSyntax.isObject("offer.odt")).isFalse();
        assertThat(TagSyntax.isSpan("s")).isFalse();
    }

    @Test
    void anEscapedOrNewIdWasNotGiven() {
        assertThat(TagSyntax.numberedIds(LINE + " \\<s7> [^new]"))
                .containsExactly(new NumberedId(false, 1), new NumberedId(false, 2), new NumberedId(true, 3));
    }
}
