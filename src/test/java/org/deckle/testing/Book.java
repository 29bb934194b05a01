package org.deckle.testing;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded book: each section has a heading, six paragraphs with a bold run and a list, some a footnote or a table. */
public final class Book {
    private static final List<String> WORDS =
            List.of(("river paper mill water wheel linen rag vat mould sheet press felt loft size "
                            + "ream quire maker trade town winter summer price letter printer ink type page the a of and in with from by")
                    .split(" ", -1));

    private final Random random = new Random(1);

    /** It occurs 200 times, evenly spread. */
    public static final String RARE_WORD = "zebrafish";

    private final int paragraphs;

    private Book(int sections) {
        paragraphs = 6 * sections;
    }

    public static String title(int section) {
        return "Chapter " + section + " heading";
    }

    /** 300 sections make about 250 pages. */
    public static FlatOdt of(int sections) {
        var book = new Book(sections);
        return FlatOdt.of(IntStream.rangeClosed(1, sections)
                        .mapToObj(book::section)
                        .collect(Collectors.joining()))
                .withAutomaticStyles("""
                        <style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
                        <style:style style:name="P" style:family="paragraph" style:parent-style-name="Text_20_body">
                        <style:paragraph-properties fo:margin-bottom="0.25cm" fo:line-height="130%"/></style:style>
                        <text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-suffix="." style:num-format="1"/></text:list-style>
                        """);
    }

    private String section(int number) {
        var xml = new StringBuilder(
                "<text:h text:style-name=\"Heading_20_1\" text:outline-level=\"1\">" + title(number) + "</text:h>");
        for (int i = 0; i < 6; i++) {
            int before = 6 * (number - 1) + i;
            String note = i == 2 && number % 3 == 0
                    ? "<text:note text:note-class=\"footnote\"><text:note-body>" + paragraph("See " + words(12) + ".")
                            + "</text:note-body></text:note>"
                    : "";
            xml.append(paragraph("The " + words(30) + " <text:span text:style-name=\"B\">" + words(3) + "</text:span> "
                    + words(15) + (" " + RARE_WORD).repeat((before + 1) * 200 / paragraphs - before * 200 / paragraphs)
                    + "." + note + " The " + words(26) + "."));
        }
        xml.append("<text:list text:style-name=\"L\">");
        for (int i = 0; i < 3; i++) {
            xml.append("<text:list-item>" + paragraph(words(8)) + "</text:list-item>");
        }
        xml.append("</text:list>");
        if (number % 5 == 0) {
            xml.append("<table:table><table:table-column table:number-columns-repeated=\"3\"/>");
            for (int cell = 0; cell < 9; cell++) {
                xml.append((cell % 3 == 0 ? "<table:table-row>" : "") + "<table:table-cell>" + paragraph(words(2))
                        + "</table:table-cell>" + (cell % 3 == 2 ? "</table:table-row>" : ""));
            }
            xml.append("</table:table>");
        }
        return xml.toString();
    }

    private static String paragraph(String content) {
        return "<text:p text:style-name=\"P\">" + content + "</text:p>";
    }

    private String words(int count) {
        return Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
                .limit(count)
                .collect(Collectors.joining(" "));
    }
}
