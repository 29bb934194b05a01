package org.deckle.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** The judge must fail on real damage and on nothing else. Deckle takes no part in these tests. */
@ExtendWith(SharedOffice.class)
class JudgeIT {
    private static final Cipher.Changed WHOLE = new Cipher.Changed("", 0, true);

    private record Damage(String name, String pattern, String replacement) {}

    private static final List<Damage> DAMAGE = List.of(
            new Damage("footnote", "<text:note text:id=\"ftn1\".*?</text:note>", ""),
            new Damage("comment", "<office:annotation .*?</office:annotation>|<office:annotation-end[^>]*>", ""),
            new Damage("range of a comment", "(attract interest)(<office:annotation-end[^>]*>)", "$2$1"),
            new Damage("words of a comment", "steep", "cheap"),
            new Damage("bookmark", "<text:bookmark text:name=\"point\"/>", ""),
            new Damage("range of a bookmark", "(Payment schedule)(<text:bookmark-end[^>]*>)", "$2$1"),
            new Damage("link", "</?text:a( [^>]*)?>", ""),
            new Damage("address of a link", "org/pay", "org/other"),
            new Damage("field", "</?text:author-name[^>]*>", ""),
            new Damage("citation", "<text:reference-mark[^>]*>", ""),
            new Damage("image", "<draw:frame draw:name=\"Logo\".*?</draw:frame>", ""),
            new Damage("formula", "<draw:frame draw:name=\"Sum\".*?</draw:frame>", ""),
            new Damage("content control", "</?loext:content-control>", ""),
            new Damage("hidden text", "secret remark", "secret"),
            new Damage("colour", "fo:color=\"#cc0000\"", ""),
            new Damage("bold", "(every) invoice</text:span>", "$1</text:span> invoice"),
            new Damage("character style", " text:style-name=\"Term\"", ""),
            new Damage("paragraph style", "<text:p>Late", "<text:p text:style-name=\"Text_20_body\">Late"),
            new Damage("page break", "fo:break-before=\"page\"", ""),
            new Damage("stray word", "Buyers settle", "Buyers then settle"));

    @TestFactory
    Stream<DynamicTest> damageIsSeen(Office office) {
        String whole = Specimens.spansAndObjects().xml();
        Export before = export(office, whole);
        return DAMAGE.stream()
                .map(damage -> dynamicTest(damage.name, () -> {
                    String damaged =
                            Pattern.compile(damage.pattern).matcher(whole).replaceAll(damage.replacement);
                    assertThat(damaged).isNotEqualTo(whole);
                    Export after = export(office, damaged);
                    assertThat(before.diff(after)).isNotEmpty();
                    assertThat(Skeleton.diff(before, after)).isNotEmpty();
                }));
    }

    @Test
    void twoCopiesAreEqual(Office office) {
        for (FlatOdt specimen : List.of(Specimens.spansAndObjects(), Specimens.structure(), Specimens.underReview())) {
            export(office, specimen.xml()).assertSameAs(export(office, specimen.xml()));
        }
    }

    @Test
    void aLostTrackedDeletionIsSeen(Office office) {
        String whole = Specimens.underReview().xml();
        Export after = export(office, whole.replace("<text:change text:change-id=\"out\"/>", ""));
        assertThat(Skeleton.diff(export(office, whole), after)).contains("deletion");
    }

    @Test
    void everyEditableWordMustChangeAndNoOther(Office office) {
        String body = "<text:p>%s</text:p><text:section text:name=\"S\" text:protected=\"true\"><text:p>%s</text:p>"
                + "</text:section>";
        Export before =
                export(office, FlatOdt.of(body.formatted("One cat.", "Fixed")).xml());
        Map.of(
                        List.of("Poff dbuu.", "Fixed"), true,
                        List.of("One cat.", "Fixed"), false,
                        List.of("Poff cat.", "Fixed"), false,
                        List.of("dbuu Poff.", "Fixed"), false,
                        List.of("Poff dbuu.", "Gjyfee"), false)
                .forEach((texts, right) -> {
                    Export after = export(
                            office, FlatOdt.of(body.formatted(texts.toArray())).xml());
                    assertThat(Skeleton.diff(before, after)).isEmpty();
                    assertThat(Wording.diff(before, after, WHOLE).isEmpty())
                            .as("%s", texts)
                            .isEqualTo(right);
                });
    }

    @Test
    void anInputFieldExcusesOneSavedControlWithOldWords(Office office) {
        String input = "<text:p><text:text-input>cat</text:text-input></text:p>";
        String control = "<text:p><loext:content-control>%s</loext:content-control></text:p>";
        String old = control.formatted("cat");
        String changed = control.formatted("dbuu");
        Export before = export(office, FlatOdt.of(input + old).xml());
        Export after = export(office, FlatOdt.of(input + changed).xml());
        Export allOld = export(office, FlatOdt.of(old + old).xml());
        Export saved = export(office, FlatOdt.of(old + changed).xml());
        assertThat(Wording.diffSaved(before, after, allOld, saved)).isEmpty();
        assertThat(Wording.diffSaved(before, after, allOld, allOld)).contains("wrong words");
    }

    @Test
    void aChapterFieldExcusesOnlyTheTitleInASavedHeader(Office office) {
        BiFunction<String, String, Export> page = (header, body) -> export(
                office,
                FlatOdt.of("<text:p>" + body + "</text:p>")
                        .withStyles("<style:style style:name=\"Field\" style:family=\"text\"/>")
                        .withMasterPage("<style:header><text:p>" + header + "</text:p></style:header>")
                        .xml());
        Export withField = page.apply("<text:tab/><text:chapter text:display=\"number-and-name\"/>", "1.1 Terms");
        String twoRuns =
                "<text:span text:style-name=\"Field\">%s</text:span> <text:span text:style-name=\"Field\">%s</text:span>";
        String title = twoRuns.formatted("10.4", "Cell styles");
        Export saved = page.apply("<text:tab/>" + title, "1.1 Terms");
        BiFunction<Export, Export, String> diff = (original, edited) -> Skeleton.diffReopened(
                Skeleton.withoutRunningHeads(saved, original), Skeleton.withoutRunningHeads(edited, original));
        Export otherChapter = page.apply("<text:tab/>" + twoRuns.formatted("10.3", "Fonts"), "1.1 Terms");

        assertThat(diff.apply(withField, otherChapter)).isEmpty();
        assertThat(diff.apply(saved, otherChapter)).as("with no field").isNotEmpty();
        assertThat(diff.apply(withField, page.apply(title, "1.1 Terms")))
                .as("a lost tab")
                .isNotEmpty();
        assertThat(diff.apply(withField, page.apply("<text:tab/>" + title, "1.2 Terms")))
                .as("a number in the body")
                .isNotEmpty();
    }

    @Test
    void referenceMarksMayChangeOrderButNotPlace(Office office) {
        String marked =
                "<text:p><text:reference-mark-start text:name=\"%1$s\"/><text:reference-mark-start text:name=\"%2$s\"/>"
                        + "Tab<text:reference-mark-end text:name=\"%2$s\"/>%3$s<text:reference-mark-end text:name=\"%1$s\"/>%4$s</text:p>";
        Export before = export(
                office, FlatOdt.of(marked.formatted("a", "b", "", " stops")).xml());
        before.assertSameAs(export(
                office, FlatOdt.of(marked.formatted("b", "a", "", " stops")).xml()));
        assertThat(before.diff(export(
                        office,
                        FlatOdt.of(marked.formatted("a", "b", " stops", "")).xml())))
                .isNotEmpty();
    }

    @Test
    void onlyAReferenceWithSeveralTargetsMayShowAnyOfThem() {
        String body =
                "<text:p><text:reference-ref text:reference-format=\"text\" text:ref-name=\"a\">%s</text:reference-ref>"
                        + "<text:reference-mark text:name=\"a\"/>One<text:reference-mark text:name=\"%s\"/></text:p>";
        BiFunction<String, String, Export> showing = (result, secondMark) ->
                Export.parse(FlatOdt.of(body.formatted(result, secondMark)).xml());
        showing.apply("1.1", "a").assertSameAs(showing.apply("1.2", "a"));
        assertThat(showing.apply("1.1", "b").diff(showing.apply("1.2", "b"))).isNotEmpty();
        assertThat(showing.apply("1.1", "a").diff(showing.apply("1.1", "b"))).isNotEmpty();
    }

    @Test
    void onlySavingExcusesTheWordsOfAContentsEntry(Office office) {
        String entry = "<text:p>Shapes<text:toc-mark text:string-value=\"%s\" text:outline-level=\"%d\"/></text:p>";
        Export before = export(office, FlatOdt.of(entry.formatted("Shapes", 1)).xml());
        Export reworded =
                export(office, FlatOdt.of(entry.formatted("Tibqftt", 1)).xml());
        assertThat(Skeleton.diff(before, reworded)).isNotEmpty();
        assertThat(Skeleton.diffReopened(before, reworded)).isEmpty();
        assertThat(Skeleton.diffReopened(
                        before,
                        export(office, FlatOdt.of(entry.formatted("Shapes", 2)).xml())))
                .isNotEmpty();
    }

    private static Export export(Office office, String xml) {
        try (OpenDocument document = office.openFlat(xml)) {
            return Export.of(document);
        }
    }
}
