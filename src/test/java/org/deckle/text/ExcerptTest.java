package org.deckle.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.deckle.document.snapshot.Range;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    private static final String FILLER = "lorem 🌉 ipsum ".repeat(20);

    @Test
    void aShortBodyComesBackWhole() {
        assertThat(Excerpt.of("Rent 🌉 due", new Range(0, 4), 10))
                .isEqualTo(new Excerpt("Rent 🌉 due", "matched_passage", 10, false));
        assertThat(Excerpt.of("Rent 🌉 due", null, 10))
                .isEqualTo(new Excerpt("Rent 🌉 due", "body_opening", 10, false));
    }

    @Test
    void withNoMatchItIsTheElidedBody() {
        assertThat(Excerpt.of(FILLER, null, 30))
                .isEqualTo(new Excerpt(Elide.elide(FILLER, 30).text(), "body_opening", 280, true));
    }

    @Test
    void showsTheMatchInWholeWordsWhereverItLies() {
        for (int before = 0; before <= 20; before++) {
            String head = "lorem 🌉 ipsum ".repeat(before);
            String body = head + "needle " + "lorem 🌉 ipsum ".repeat(20 - before);
            int start = Elide.length(head);

            Excerpt excerpt = Excerpt.of(body, new Range(start, start + 6), 60);

            assertThat(excerpt).isEqualTo(new Excerpt(excerpt.text(), "matched_passage", 287, true));
            assertThat(body).contains(excerpt.text());
            assertThat(excerpt.text().split(" ", -1)).containsOnly("lorem", "🌉", "ipsum", "needle");
            assertThat(Elide.length(excerpt.text())).isBetween(45, 60);
        }
    }

    @Test
    void aMatchLongerThanTheBudgetIsElided() {
        Excerpt excerpt = Excerpt.of(FILLER + "first " + FILLER + "last " + FILLER, new Range(280, 570), 30);

        assertThat(excerpt.text())
                .startsWith("first")
                .contains("[… 260 characters omitted …]")
                .endsWith("last");
        assertThat(excerpt.partial()).isTrue();
    }

    @Test
    void aBudgetOfZeroCutsNothing() {
        assertThat(Excerpt.of(FILLER, new Range(0, 5), 0))
                .isEqualTo(new Excerpt(FILLER, "matched_passage", 280, false));
    }
}
