package org.deckle.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.testing.Assistant;
import org.deckle.testing.Book;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Programs;

/** Measures the live objects in the office's Java heap, and the size of its process. */
final class Memory {
    private static final int EDITS = 1000;

    private Memory() {}

    static void measure(Office office, int sections) {
        System.out.println();
        startJava(office);
        OpenDocument book = Book.of(sections).open(office);
        book.finishLayout();
        report(office, "With the book open");
        Assistant assistant = book.assistant().with(Map.of("result_budget", 0, "track_changes", false));
        Benchmark.ok(assistant.call("get_markdown", Benchmark.section(1)));
        report(office, "With its index");
        Benchmark.ok(assistant.call("get_markdown", Map.of()));
        report(office, "After reading everything");
        for (int edit = 0; edit < EDITS; edit++) {
            String title = Book.title(1 + edit / 2 % sections);
            String other = title.replace("Chapter", "Part");
            Benchmark.ok(assistant.call(
                    "apply_markdown",
                    edit % 2 == 0
                            ? Map.of("search", title, "markdown", other)
                            : Map.of("search", other, "markdown", title)));
            if ((edit + 1) % (EDITS / 2) == 0) {
                report(office, "After " + (edit + 1) + " edits");
            }
        }
        book.close();
        report(office, "After closing it");
        // A macro may well keep its assistant.
        System.out.println("The assistant, still held, answers "
                + assistant.call("get_markdown", Map.of()).path("code"));
    }

    /** The office loads Java at its first use. Until then, the signal that jcmd sends would end it. */
    private static void startJava(Office office) {
        try (OpenDocument page = Book.of(1).open(office)) {
            Benchmark.ok(page.assistant().call("get_markdown", Map.of()));
        }
    }

    private static void report(Office office, String when) {
        long pid = Stream.concat(Stream.of(office.process()), office.process().descendants())
                .filter(process -> process.info().command().orElse("").endsWith("soffice.bin"))
                .findFirst()
                .orElseThrow()
                .pid();
        List<String> histogram = List.of(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(), "" + pid, "GC.class_histogram");
        // Each collects garbage, and a reference to the office goes only in the second.
        Programs.run(Map.of(), histogram);
        String[] total = Programs.run(Map.of(), histogram).strip().split("\\s+", -1);
        double resident = Double.parseDouble(Programs.run(Map.of(), List.of("ps", "-o", "rss=", "-p", "" + pid))
                .strip());
        System.out.printf(
                Locale.ROOT,
                "%-36s %6.1f MB of Java objects, %4.0f MB resident%n",
                when,
                Long.parseLong(total[total.length - 1]) / 1e6,
                resident / 1e3);
    }
}
