package org.deckle.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.junit.jupiter.api.Test;

class OffsetMappingTest {
    private static final List<String> PIECES =
            List.of("go ", "go ", "now", "no ", " ", "a", "days ", "less", "🌉", "東京", "e\u0301", ". ", "\n", "Go.\n");

    @Test
    void aRangeThatIsReportedIntactHoldsTheSameText() {
        int intact = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            String text = pieces(random, 25);
            String edited = text;
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                Range range = range(random, Elide.length(edited));
                edited = replaced(edited, range, pieces(random, random.nextInt(4)));
            }
            Snapshot before = snapshot(text, 0);
            Snapshot after = snapshot(edited, random.nextBoolean() ? 0 : 100);
            List<Change> changes = changes(before, after);

            assertThat(before.length()
                            + changes.stream().mapToInt(Change::growth).sum())
                    .as("seed " + seed)
                    .isEqualTo(after.length());
            for (int i = 0; i < 20; i++) {
                Range range = range(random, before.length());
                MappedRange tracked = new MappedRange(range, MappedRange.Fate.INTACT).through(changes);
                if (tracked.fate() == MappedRange.Fate.INTACT) {
                    intact++;
                    assertThat(after.text(tracked.range()))
                            .as("seed %d, %s through %s of [%s] to [%s]", seed, range, changes, text, edited)
                            .isEqualTo(before.text(range));
                }
            }
        }
        assertThat(intact).isGreaterThan(30_000);
    }

    @Test
    void wordsAreFollowedWhateverIsTypedAtTheirEdges() {
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            String head = pieces(random, 6) + " ";
            String tail = " " + pieces(random, 6);
            String left = pieces(random, random.nextInt(3));
            String edited = head + left + "thirty weeks" + pieces(random, random.nextInt(3)) + tail;
            int start = Elide.length(head);

            MappedRange tracked = new MappedRange(new Range(start, start + 12), MappedRange.Fate.INTACT)
                    .through(changes(snapshot(head + "thirty weeks" + tail, 0), snapshot(edited, 100)));

            int moved = start + Elide.length(left);
            assertThat(tracked)
                    .as("seed %d, [%s] [%s] [%s]", seed, head, edited, tail)
                    .isEqualTo(new MappedRange(new Range(moved, moved + 12), MappedRange.Fate.INTACT));
        }
    }

    private static List<Change> changes(Snapshot before, Snapshot after) {
        return Changes.between(before, before.everything(), after, after.everything(), Change.Cause.USER);
    }

    private static String pieces(Random random, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> PIECES.get(random.nextInt(PIECES.size())))
                .collect(Collectors.joining());
    }

    private static Range range(Random random, int length) {
        int start = random.nextInt(length + 1);
        return new Range(start, Math.min(length, start + random.nextInt(9)));
    }

    private static String replaced(String text, Range range, String fresh) {
        return text.substring(0, text.offsetByCodePoints(0, range.start()))
                + fresh
                + text.substring(text.offsetByCodePoints(0, range.end()));
    }

    private static Snapshot snapshot(String text, int firstKey) {
        SnapshotBuilder builder = new SnapshotBuilder();
        builder.story(Story.Type.BODY, -1, () -> {
            long key = firstKey;
            for (String line : text.split("\n", -1)) {
                builder.paragraph(ParagraphContent.of(
                        key++,
                        line,
                        List.of(),
                        new Role(Kind.PLAIN, 0, "", "", "Standard"),
                        new ParagraphContent.Placement(Protection.NONE, 0, false, false, false, 12)));
            }
        });
        return builder.build();
    }
}
