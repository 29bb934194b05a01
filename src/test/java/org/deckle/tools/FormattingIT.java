package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.beans.XPropertySet;
import com.sun.star.lang.XMultiServiceFactory;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(SharedOffice.class)
class FormattingIT {
    private static final FlatOdt DOCUMENT = Desk.odt(h(1, "Rent")
                    + p("One " + span("B", "two") + " " + span("Red", "three") + " " + span("Term", "four") + " five"
                            + note("A note.") + " <text:bookmark text:name=\"m\"/>end")
                    + "<text:p text:style-name=\"Own\">Six " + span("Red", "seven") + " eight</text:p>"
                    + p(span("B", "All bold"))
                    + "<text:section text:name=\"S\" text:protected=\"true\">" + p("Sealed") + "</text:section>"
                    + h(2, "Next") + p("Last"))
            .withAutomaticStyles("""
                    <style:style style:name="Own" style:family="paragraph" style:parent-style-name="Standard">
                    <style:paragraph-properties fo:text-align="end" fo:break-before="page"/><style:text-properties fo:font-weight="bold" fo:font-size="15pt"/></style:style>""")
            .withStyles("""
                    <style:style style:name="Term" style:family="text"><style:text-properties fo:font-style="italic"/></style:style>
                    <style:style style:name="Defined" style:family="text"><style:text-properties fo:font-variant="small-caps"/></style:style>""");

    static Stream<Arguments> changes() {
        return Stream.of("ne two three four fi", "Six seven eight", "seven", "All bold")
                .flatMap(words -> Stream.of(
                        Arguments.of(words, "color", "#00f", "CharColor", 0x0000FF),
                        Arguments.of(words, "highlight", "yellow", "CharBackColor", 0xFFFF00),
                        Arguments.of(words, "font", "Liberation Mono", "CharFontName", "Liberation Mono"),
                        Arguments.of(words, "size", "9.5pt", "CharHeight", 9.5f),
                        Arguments.of(words, "align", "centre", "ParaAdjust", (short) 3),
                        Arguments.of(words, "style", "defined", "CharStyleName", "Defined"),
                        Arguments.of(words, "style", "Überschrift 3", "ParaStyleName", "Heading 3"),
                        Arguments.of(words, "clear", "true", "CharWeight", 100f)));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void eachChangeIsMadeAndBothUndoAndRejectRestoreTheExport(
            String words, String argument, String value, String property, Object expected, Office office) {
        Desk desk = Desk.of(DOCUMENT.open(office)).set("track_changes", true);
        Export before = desk.export();
        String text = desk.text();

        assertThat(desk.ok("format_text", "search", words, argument, value)
                        .path("notes")
                        .toString())
                .contains("does not track");
        assertThat(property(
                        desk, words.startsWith("ne") ? "two" : words.equals("All bold") ? "bold" : "seven", property))
                .isEqualTo(expected);
        assertThat(desk.text()).isEqualTo(text);
        assertThat(desk.call("format_text", "search", words, argument, value)
                        .path("status")
                        .asText())
                .isEqualTo("unchanged");
        desk.undo();
        desk.export().withoutStylesNewSince(before).assertSameAs(before);

        desk.ok("format_text", "search", words, argument, value);
        assertThat(desk.ok("reject").path("changes").asInt()).isOne();
        desk.export().withoutStylesNewSince(before).assertSameAs(before);
    }

    @Test
    void whatIsNotMentionedStays(Office office) {
        Desk desk = Desk.of(DOCUMENT.open(office));
        desk.ok("format_text", "search", "Six", "style", "Heading 2");
        desk.ok("format_text", "search", "All bold", "style", "Quotations");
        JsonNode result = desk.ok("format_text", "section", "Rent", "highlight", "#abc", "language", "British English");

        assertThat(property(desk, "seven", "CharColor")).isEqualTo(0xFF0000);
        assertThat(property(desk, "seven", "CharHeight")).isEqualTo(15f);
        assertThat(property(desk, "seven", "BreakType")).isEqualTo(com.sun.star.style.BreakType.PAGE_BEFORE);
        assertThat(property(desk, "All bold", "CharWeight")).isEqualTo(150f);
        assertThat(property(desk, "four", "CharStyleName")).isEqualTo("Term");
        assertThat(property(desk, "four", "CharLocale")).hasFieldOrPropertyWithValue("Country", "GB");
        assertThat(property(desk, "Sealed", "CharBackColor")).isEqualTo(-1);
        assertThat(result.path("notes").toString()).contains("protected");
    }

    @Test
    void rejectingNewEmphasisKeepsTheColourBeneathIt(Office office) {
        Desk desk = Desk.of(DOCUMENT.open(office)).set("track_changes", true);
        Export before = desk.export();
        desk.write("*two three*", "search", "two three");
        desk.ok("reject");

        desk.export().assertSameAs(before);
    }

    @Test
    void stylesAreListedAndAnUnknownOneIsRefusedWithTheNearest(Office office) {
        Desk desk = Desk.of(DOCUMENT.open(office));
        Export before = desk.export();

        JsonNode list = desk.ok("format_text");
        assertThat(list.path("styles").findValuesAsText("name"))
                .contains("Heading 1", "Term", "Default Paragraph Style")
                .doesNotContain("Defined");
        assertThat(list.path("unused").toString()).contains("Defined");
        assertThat(desk.ok("format_text", "search", "four five")
                        .path("stretches")
                        .findValuesAsText("character_style"))
                .containsExactly("Term", "");
        JsonNode refusal = desk.call("format_text", "search", "Last", "style", "Defind");
        Desk.assertError(refusal, "unknown_style");
        assertThat(refusal.at("/nearest/0").asText()).isEqualTo("Defined");
        Desk.assertError(desk.call("format_text", "search", "Sealed", "color", "red"), "protected");
        Desk.assertError(desk.call("format_text", "search", "Last", "color", "reddish"), "bad_arguments");
        Desk.assertError(desk.call("format_text", "color", "red"), "bad_arguments");
        assertThat(desk.document().isModified()).isFalse();
        desk.export().assertSameAs(before);

        desk.ok("format_text", "search", "Next", "style", "Default Paragraph Style");
        assertThat(property(desk, "Next", "ParaStyleName")).isEqualTo("Standard");
    }

    @Test
    void headingsMadeByHandBecomeRealOnesForATableOfContents(Office office) throws Exception {
        Desk desk = Desk.of(office, p("", span("B", "Parties"), "We agree.", span("B", "Term"), "One year."));
        desk.ok("format_text", "section", "Parties", "style", "Heading 1", "clear", true);
        desk.ok("format_text", "search", "Term", "style", "heading2", "clear", true);
        assertThat(desk.markdown()).contains("# Parties\n\nWe agree.\n\n## Term\n\nOne year.");
        assertThat(desk.document().flatOdt()).doesNotContain("<text:span");

        var index = Uno.as(
                com.sun.star.text.XDocumentIndex.class,
                desk.document().as(XMultiServiceFactory.class).createInstance("com.sun.star.text.ContentIndex"));
        Uno.as(XPropertySet.class, index).setPropertyValue("CreateFromOutline", true);
        desk.document()
                .model()
                .getText()
                .insertTextContent(desk.document().model().getText().getStart(), index, false);
        index.update();
        assertThat(index.getAnchor().getString())
                .contains("Parties\t1", "Term\t1")
                .doesNotContain("agree");
    }

    private static Object property(Desk desk, String words, String name) {
        return Uno.call(
                () -> Uno.as(XPropertySet.class, desk.document().find(words)).getPropertyValue(name));
    }
}
