package org.deckle.text.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OccurrencesTest {
    @Test
    void theyAreThoseThatTryingEveryPlaceFinds() {
        var random = new Random(1);
        int hits = 0;
        for (int run = 0; run < 2000; run++) {
            String text = letters(random, 40);
            String search = "a" + letters(random, random.nextInt(5)) + "b";
            Matcher match = Pattern.compile(search.replaceAll("[ \\n]+", search.contains("\n") ? "[ \n]+" : " +"))
                    .matcher(text);
            List<Integer> expected = IntStream.range(0, text.length())
                    .filter(at -> match.region(at, text.length()).lookingAt())
                    .boxed()
                    .toList();
            assertThat(Occurrences.of(search, text).stream().boxed().toList())
                    .as(search + " in " + text)
                    .isEqualTo(expected);
            hits += expected.size();
        }
        assertThat(hits).isGreaterThan(1000);
    }

    private static String letters(Random random, int count) {
        return random.ints(count, 0, 7)
                .mapToObj(i -> "aaabb \n".substring(i, i + 1))
                .collect(Collectors.joining());
    }
}
