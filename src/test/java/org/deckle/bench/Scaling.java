package org.deckle.bench;

import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.testing.Assistant;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;

/** Times calls on documents with much of one thing, and then with ten times as much. */
final class Scaling {
    private static final int FEW = 200;
    private static final String WORDS = "The mill stands by the river, and makes paper ";

    private Scaling() {}

    static void measure(Office office) {
        IntFunction<String> commented = i -> "<text:p>" + WORDS + "<office:annotation office:name=\"c" + i
                + "\"><dc:creator>Editor</dc:creator><text:p>Remark " + i + "</text:p></office:annotation>of rags"
                + "<office:annotation-end office:name=\"c" + i + "\"/>.</text:p>";
        IntFunction<String> noted =
                i -> "<text:p>" + WORDS + i + "<text:note text:note-class=\"footnote\"><text:note-body>"
                        + "<text:p>Note " + i + "</text:p></text:note-body></text:note></text:p>";
        IntFunction<String> row = i -> "<table:table-row>"
                + ("<table:table-cell><text:p>Cell " + i + "</text:p></table:table-cell>").repeat(3)
                + "</table:table-row>";
        System.out.println();
        compare(office, "Comments, listed", "%s", commented, call("comment"));
        compare(office, "Comments, read", "%s", commented, call("get_markdown"));
        compare(office, "Comments, floor", "%s", commented, new FloorTimer(office)::portions);
        compare(office, "Notes, read", "%s", noted, call("get_markdown"));
        compare(
                office,
                "Rows, read",
                "<table:table><table:table-column table:number-columns-repeated=\"3\"/>%s</table:table><text:p/>",
                row,
                call("get_markdown"));
    }

    private static void compare(
            Office office, String work, String around, IntFunction<String> item, ToDoubleFunction<OpenDocument> timed) {
        IntToDoubleFunction once = count -> {
            String items = IntStream.range(0, count).mapToObj(item).collect(Collectors.joining());
            try (OpenDocument document = FlatOdt.of(around.replace("%s", items)).open(office)) {
                document.finishLayout();
                Benchmark.awaitIdle(office);
                return timed.applyAsDouble(document);
            }
        };
        double many = once.applyAsDouble(10 * FEW);
        double few = once.applyAsDouble(FEW);
        System.out.printf(
                Locale.ROOT,
                "%-20s %d: %6.0f ms; %d: %6.0f ms; %.1f times%n",
                work,
                FEW,
                few,
                10 * FEW,
                many,
                many / few);
    }

    private static ToDoubleFunction<OpenDocument> call(String tool) {
        return document -> {
            Assistant assistant = document.assistant().with(Map.of("result_budget", 0));
            return Benchmark.millis(() -> Benchmark.ok(assistant.call(tool, Map.of())));
        };
    }
}
