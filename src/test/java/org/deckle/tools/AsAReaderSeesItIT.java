package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.odt;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.beans.XPropertySet;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.deckle.laws.Export;
import org.deckle.laws.WordFile;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only Writer has: Word's titles and protection, hidden text and rubies. */
@ExtendWith(SharedOffice.class)
class AsAReaderSeesItIT {
    private static final String STYLES = """
            <style:style style:name="Hidden" style:family="text"><style:text-properties text:display="none"/></style:style>
            <style:style style:name="Ruby" style:family="ruby"><style:ruby-properties style:ruby-align="center"/></style:style>""";

    @Test
    void aNumberedTitleEndsAtTheNextClauseOfItsLevel(Office office) throws IOException {
        String numbered = "<w:p><w:pPr><w:numPr><w:ilvl w:val=\"0\"/><w:numId w:val=\"1\"/></w:numPr></w:pPr>%s</w:p>";
        String bold = numbered.formatted("<w:r><w:rPr><w:b/></w:rPr><w:t>%s</w:t></w:r>") + plain("Short.");
        Desk desk = word(
                office,
                bold.formatted("LIMITATION OF LIABILITY")
                        + bold.formatted("Term")
                        + numbered.formatted(run("The law is English.")),
                Map.of("numbering", """
                        <w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/>\
                        <w:lvlText w:val="%1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""));

        desk.write("Capped.", "section", "1");
        desk.write("A year.", "section", "2");

        assertThat(desk.text()).isEqualTo("LIMITATION OF LIABILITY\nCapped.\nTerm\nA year.\nThe law is English.");
    }

    @Test
    void aHeadingStyleWithoutALevelMakesAHeading(Office office) throws IOException {
        Desk desk = word(
                office,
                "<w:p><w:pPr><w:pStyle w:val=\"Heading2\"/></w:pPr>" + run("Access") + "</w:p>" + plain("Body.")
                        + plain("Keys"),
                Map.of("styles", """
                        <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>\
                        <w:style w:type="paragraph" w:styleId="Heading2"><w:name w:val="heading 2"/><w:basedOn w:val="Normal"/></w:style>"""));
        Export before = desk.export();

        desk.ok("format_text", "search", "Keys", "style", "Heading 2");

        assertThat(desk.markdown("section", "Access")).isEqualTo("## Access\n\nBody.");
        assertThat(Uno.get(desk.document().find("Keys"), "OutlineLevel")).isEqualTo((short) 2);
        desk.undo();
        desk.export().assertSameAs(before);
        desk.write(desk.markdown().replace("## ", "- "), "target", "full");
        assertThat(desk.markdown()).startsWith("- Access");
    }

    @Test
    void aFormIsProtectedOutsideItsOpenSections(Office office) throws IOException {
        Desk form = word(
                office,
                plain("Terms."),
                Map.of("settings", "<w:documentProtection w:edit=\"forms\" w:enforcement=\"1\"/>"));
        form.refused("protected", "None.", "search", "Terms.");
        form.refused("protected", "More.", "target", "end");
        Desk.assertError(form.call("format_text", "search", "Terms", "color", "red"), "protected");

        Desk desk = Desk.of(office, p("Fixed.") + "<text:section text:name=\"S\">" + p("Open.") + "</text:section>");
        XPropertySet settings =
                Uno.create(desk.document().model(), "com.sun.star.document.Settings", XPropertySet.class);
        desk.read();
        Uno.set(settings, "ProtectForm", true);
        desk.refused("protected", "Changed.", "search", "Fixed.");
        desk.write("Filled.", "search", "Open.");
        Uno.set(settings, "ProtectForm", false);
        desk.write("Changed.", "search", "Fixed.");
        assertThat(desk.text()).isEqualTo("Changed.\nFilled.");
    }

    @Test
    void hiddenTextStaysOutOfTheLists(Office office) {
        String change = """
                <text:changed-region text:id="%1$s"><text:%2$s><office:change-info><dc:creator>Ann</dc:creator>\
                <dc:date>2024-01-01T00:00:00</dc:date></office:change-info>%3$s</text:%2$s></text:changed-region>""";
        String inserted = "<text:change-start text:change-id=\"%1$s\"/>%2$s<text:change-end text:change-id=\"%1$s\"/>";
        String secret = span("Hidden", "SECRET");
        Desk desk = styled(
                office,
                "<text:tracked-changes>" + change.formatted("a", "insertion", "")
                        + change.formatted("b", "insertion", "")
                        + change.formatted("c", "deletion", p("old" + secret)) + "</text:tracked-changes>"
                        + p("One " + inserted.formatted("a", "two " + secret + " three")
                                + " <text:change text:change-id=\"c\"/>.")
                        + "<text:section text:name=\"S\" text:display=\"none\">"
                        + p("x" + inserted.formatted("b", "SECRET") + comment("SECRET")) + "</text:section>"
                        + p("End" + span("Hidden", "y" + comment("SECRET") + "z") + "." + comment("Plain")));

        JsonNode changes = desk.read("scope", "changes");
        JsonNode comments = desk.ok("comment");

        assertThat(changes.findValuesAsText("text")).containsExactly("two  three", "old", "");
        assertThat(comments.findValuesAsText("text")).containsExactly("Plain", "", "");
        assertThat(changes + " " + comments).doesNotContain("SECRET");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRubyStaysWithItsWordOrGoesWithIt(boolean tracked, Office office) {
        Desk desk = styled(
                        office,
                        p(ruby("明日", "あした") + "は" + ruby("京都", "きょうと") + ruby("駅", "えき") + "と" + ruby("大阪", "おおさか")
                                + "の" + ruby("城", "しろ") + "へ行きます。"))
                .set("track_changes", tracked);
        Export before = desk.export();

        desk.write("明日は奈良駅と大津の寺へ行きます。", "target", "full");
        desk.undo();
        desk.export().assertSameAs(before);
        desk.write("奈良", "search", "京都");
        desk.write("津", "search", "阪");
        desk.write("の寺を見ます", "search", "の城へ行きます");
        desk.call("accept");

        assertThat(desk.text()).isEqualTo("明日は奈良駅と大津の寺を見ます。");
        assertThat(Pattern.compile("<text:ruby-base>(.*?)</text:ruby-base>")
                        .matcher(desk.document().flatOdt())
                        .results()
                        .map(base -> base.group(1).replaceAll("<[^>]*>", "")))
                .containsExactly("明日", "駅");
    }

    @Test
    void wordsThatRepeatAFieldAreThatField(Office office) {
        String field = "<text:author-name text:fixed=\"true\">%s</text:author-name>";
        Desk desk = Desk.of(
                        office,
                        p(
                                "Clause " + field.formatted(2) + " and clause " + field.formatted(3) + " survive.",
                                "Ask " + field.formatted("Ann ") + "within 3 days of clause " + field.formatted(3)
                                        + " now."))
                .set("track_changes", true);

        JsonNode result = desk.write("Clause 3 survives.", "search", "Clause 2 and clause 3 survive.");
        desk.write("Under clause 3 ask within 3 days for Ann", "search", "Ask Ann within 3 days of clause 3");
        desk.ok("accept");

        assertThat(result.get("notes").toString()).contains("\\\"2\\\" was removed");
        assertThat(desk.markdown().replaceAll("<o\\d+ text=\"(\\w+) ?\"/>", "{$1}"))
                .isEqualTo("Clause {3} survives.\n\nUnder clause {3} ask within 3 days for {Ann} now.");
    }

    @Test
    void aChangedAttributeIsRefusedWithARemedyThatWorks(Office office) {
        Desk desk = Desk.of(
                office,
                p("By <text:author-name text:fixed=\"true\">A \"N\" &amp; &lt;B|C&gt;</text:author-name> today."));

        desk.write(desk.markdown().replace("today", "now"), "target", "full");
        desk.refused("unsupported", "By <o1 text=\"Bo\"/> now.", "target", "full");
        desk.refused("unsupported", "By <o1>Bo</o1> now.", "target", "full");
        desk.refused("generated", "Bo", "search", "A \"N\" & <B|C>");
        desk.write("Bo", "search", "A \"N\" & <B|C>", "remove", List.of("o1"));

        assertThat(desk.markdown()).isEqualTo("By Bo now.");
    }

    @Test
    void raisedLettersDoNotLandOnOtherWords(Office office) {
        Desk desk = Desk.of(
                        office,
                        p(
                                "We meet on the 3" + span("Up", "rd") + " floor.",
                                "On the 1" + span("Up", "st") + " of May."))
                .set("track_changes", true);

        desk.write(desk.markdown().replaceFirst(".*", "Wir treffen uns im 3. Stock."), "target", "full");
        desk.write("4th", "search", "1st");
        desk.ok("accept");

        assertThat(desk.markdown()).matches("Wir treffen uns im 3\\. Stock\\.\n\nOn the 4<s\\d>th</s\\d> of May\\.");
    }

    private static Desk styled(Office office, String body) {
        return Desk.of(odt(body).withAutomaticStyles(STYLES).open(office));
    }

    private static Desk word(Office office, String body, Map<String, String> parts) throws IOException {
        return Desk.of(office.open(WordFile.write(office.scratchFile("case.docx"), body, parts)));
    }

    private static String plain(String text) {
        return "<w:p>" + run(text) + "</w:p>";
    }

    private static String run(String text) {
        return "<w:r><w:t xml:space=\"preserve\">" + text + "</w:t></w:r>";
    }

    private static String comment(String text) {
        return "<office:annotation><dc:creator>Bo</dc:creator>" + p(text) + "</office:annotation>";
    }

    private static String ruby(String base, String reading) {
        return "<text:ruby text:style-name=\"Ruby\"><text:ruby-base>" + base + "</text:ruby-base><text:ruby-text>"
                + reading + "</text:ruby-text></text:ruby>";
    }
}
