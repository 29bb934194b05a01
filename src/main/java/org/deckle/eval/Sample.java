package org.deckle.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The documents that the tasks are set on. They are fiction. */
public enum Sample {
    CV,
    LEASE,
    NOTES,
    REPORT;

    private static final int STATIONS = 120;

    public String flatOdt() {
        try (InputStream template = Objects.requireNonNull(Sample.class.getResourceAsStream("template.fodt"))) {
            return new String(template.readAllBytes(), UTF_8).replace("BODY", body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String body() {
        return switch (this) {
            case CV ->
                h(1, "Summary")
                        + p(
                                "An engineer with " + span("Bold", "twenty years") + " of experience"
                                        + note("Counted from the first bridge.")
                                        + ", who writes <text:a xlink:href=\"https://example.org/book\">a free book</text:a> for students.",
                                "The team has won " + span("Blue", "three prizes") + " and has never closed a road.")
                        + h(1, "Experience")
                        + list(
                                "Built twelve bridges in four countries.",
                                "Trained thirty young enginers.",
                                "Wrote the safety manual.")
                        + h(1, "Languages")
                        + p("English, French and Finnish.")
                        + h(1, "Interests")
                        + p("I make paper by hand. On Sundays I play the trumpet.");
            case LEASE ->
                h(1, "Parties")
                        + p(
                                "The " + span("Defined", "Landlord")
                                        + " lets the workshop to the Renter. <text:bookmark text:name=\"site\"/>It stands on Mill Lane.")
                        + h(1, "Rent")
                        + p(
                                "The Renter pays " + span("Bold", "within 30 days") + " of each invoice."
                                        + note("Invoices are sent by post."),
                                "The " + comment("deposit", "Please make this three months.", "deposit is two months")
                                        + " of rent.")
                        + table(
                                List.of("Item", "Price"),
                                List.of("Workshop", "900"),
                                List.of("Parking", "50"),
                                List.of("Storage", "120"))
                        + h(1, "Repairs")
                        + p(
                                "The Renter bears unlimited liability for all damage, however caused.",
                                "Keys are returned " + comment("keys", "Fine by me.", "on the last day") + ".")
                        + h(1, "Notice")
                        + p("Either side may end this lease within 30 days of a breach."
                                + note("An obsolete reference."));
            case NOTES ->
                p(
                        span("Bold", "Budget"),
                        "We spent less than planned.",
                        span("Bold", "Staff"),
                        "Two people joined in May.",
                        "Safety comes before speed.",
                        "The next meeting is on Friday.");
            case REPORT ->
                IntStream.rangeClosed(1, STATIONS).mapToObj(Sample::station).collect(Collectors.joining());
        };
    }

    private static String station(int number) {
        String event = switch (number) {
            case 47 -> " An otter was seen here in October.";
            case 88 -> " The gauge was replaced after a lightning strike.";
            case 103 -> " The pump here is painted green.";
            default -> "";
        };
        return h(1, "Station " + number)
                + p(
                        "The river at station " + number + " rose to " + (200 + number * 37 % 500)
                                + " centimetres in spring. The readings were taken"
                                + " each morning and checked against those of the station upstream, and no week is missing."
                                + event,
                        "The banks were inspected twice. Grass was cut in June, the steps were cleaned, and the signs for walkers were"
                                + " found in good order. Site " + number + " needs no further work this year.");
    }

    private static String h(int level, String text) {
        return "<text:h text:style-name=\"Heading_20_" + level + "\" text:outline-level=\"" + level + "\">" + text
                + "</text:h>";
    }

    private static String p(String... paragraphs) {
        return each("text:p", Stream.of(paragraphs));
    }

    private static String span(String style, String text) {
        return "<text:span text:style-name=\"" + style + "\">" + text + "</text:span>";
    }

    private static String note(String text) {
        return "<text:note text:note-class=\"footnote\"><text:note-body>" + p(text) + "</text:note-body></text:note>";
    }

    private static String comment(String name, String text, String words) {
        return "<office:annotation office:name=\"" + name + "\"><dc:creator>Reviewer</dc:creator>" + p(text)
                + "</office:annotation>" + words + "<office:annotation-end office:name=\"" + name + "\"/>";
    }

    private static String list(String... items) {
        return "<text:list text:style-name=\"Bullets\">"
                + each("text:list-item", Stream.of(items).map(Sample::p)) + "</text:list>";
    }

    @SafeVarargs
    private static String table(List<String>... rows) {
        var xml = new StringBuilder("<table:table><table:table-column table:number-columns-repeated=\"2\"/>");
        for (List<String> row : rows) {
            xml.append(each(
                    "table:table-row",
                    Stream.of(each("table:table-cell", row.stream().map(Sample::p)))));
        }
        return xml + "</table:table>";
    }

    private static String each(String element, Stream<String> contents) {
        return contents.map(it -> "<" + element + ">" + it + "</" + element + ">")
                .collect(Collectors.joining());
    }
}
