package org.deckle.commands.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.miachm.sods.Sheet;
import com.github.miachm.sods.SpreadSheet;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.Glossary.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlossaryTest {
    private static final Term TENANT = new Term("tenant", List.of("Mieter"));
    private static final Term FEE = new Term("fee, annual", List.of("Jahresgebühr"));

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tenant,Mieter\n\"fee, annual\",Jahresgebühr",
                "\uFEFFtenant;Mieter\r\nfee, annual;Jahresgebühr\r\n",
                "Source\tTarget\ntenant\tMieter\n\nfee, annual\tJahresgebühr\n\t\n",
                "sep=;\n\"Term\";\"Translation\";\"Note\"\n\"tenant\";\"Mieter\";\"a, b\"\n\" fee, annual \";\"Jahresgebühr\";\"\"\nopen;;",
                "English,French,German\ntenant,locataire,Mieter\n\"fee, annual\",redevance,Jahresgebühr",
                "Lease glossary,v2,\nEnglish,German,French\ntenant,Mieter,locataire\n\"fee, annual\",Jahresgebühr,redevance",
                "Lease glossary\n\nID;English term;Definition;German term\n1;tenant;who rents;Mieter\n2;fee, annual;a sum;Jahresgebühr",
                "No.;Target (DE);English definition;Source (EN)\n1;Mieter;who rents;tenant\n2;Jahresgebühr;a sum;fee, annual",
                "French;German (Germany);German (Switzerland);English\nlocataire;Mieter;x;tenant\nredevance;Jahresgebühr;y;fee, annual",
                "T-1;tenant;a person who rents a flat;Mieter\nT-2;fee, annual;the sum that is paid each year;Jahresgebühr",
                "Mieter;tenant\nJahresgebühr;fee, annual",
                "de-DE;en-US\nMieter;tenant\nJahresgebühr;fee, annual"
            })
    void filesAsSpreadsheetsSaveThemGiveTheSameTerms(String text) throws Exception {
        assertThat(read(text.getBytes(UTF_8)).terms()).containsExactly(TENANT, FEE);
    }

    @Test
    void excelsUnicodeTextIsRead() throws Exception {
        assertThat(read("\uFEFFtenant\tMieter\r\nfee, annual\tJahresgebühr".getBytes(StandardCharsets.UTF_16LE))
                        .terms())
                .containsExactly(TENANT, FEE);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Jahresgebühr",
        "windows-1252, relevé d’été",
        "windows-1251, годовая арендная плата за помещение",
        "Shift_JIS, 年間の利用料金について"
    })
    void excelsPlainCsvIsRead(String codePage, String translation) throws Exception {
        assertThat(read(("tenant;Mieter\r\nfee, annual;" + translation + "\r\n").getBytes(codePage))
                        .terms())
                .containsExactly(TENANT, new Term(FEE.source(), List.of(translation)));
    }

    @Test
    void aCalcSheetIsRead() throws Exception {
        var sheet = new Sheet("Terms", 50_000, 3);
        sheet.getRange(0, 0).setValue("Lease glossary");
        sheet.getRange(2, 0, 3, 3)
                .setValues("ID", "German", "English", 1, "Mieter", "tenant", 2, "Jahresgebühr", "fee, annual");
        var book = new SpreadSheet();
        book.appendSheet(new Sheet("Cover"));
        book.appendSheet(sheet);
        book.save(folder.resolve("terms.ods").toFile());

        assertThat(GlossaryFile.read(folder.resolve("terms.ods").toString(), "German")
                        .terms())
                .containsExactly(TENANT, FEE);
    }

    @Test
    void anExcelSheetIsRead() throws Exception {
        String formats = "http://schemas.openxmlformats.org/";
        String relationship =
                "<Relationships xmlns='" + formats + "package/2006/relationships'><Relationship Id='r1' Type='"
                        + formats + "officeDocument/2006/relationships/%s' Target='%s'/></Relationships>";
        String row =
                "<row r='%1$d'><c r='B%1$d' t='inlineStr'><is><t>%2$s</t></is></c><c r='D%1$d' t='inlineStr'><is><t>%3$s</t></is></c></row>";
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                "<Types xmlns='" + formats
                        + "package/2006/content-types'><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>",
                "_rels/.rels",
                relationship.formatted("officeDocument", "xl/workbook.xml"),
                "xl/_rels/workbook.xml.rels",
                relationship.formatted("worksheet", "sheet.xml"),
                "xl/workbook.xml",
                "<workbook xmlns='" + formats + "spreadsheetml/2006/main' xmlns:r='" + formats
                        + "officeDocument/2006/relationships'><sheets><sheet name='Terms' sheetId='1' r:id='r1'/></sheets></workbook>",
                "xl/sheet.xml",
                "<worksheet xmlns='" + formats + "spreadsheetml/2006/main'><sheetData>"
                        + row.formatted(2, "English", "German") + row.formatted(3, "tenant", "Mieter")
                        + row.formatted(5, "fee, annual", "Jahresgebühr") + "</sheetData></worksheet>");
        Path file = folder.resolve("Terms.XLSX");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }

        assertThat(GlossaryFile.read(file.toString(), "German").terms()).containsExactly(TENANT, FEE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"terms.xlsx", "terms.ods", "terms.xls"})
    void aDamagedWorkbookIsRefused(String name) throws Exception {
        String file =
                Files.writeString(folder.resolve(name), "PK not a workbook").toString();

        assertThatThrownBy(() -> GlossaryFile.read(file, "German"))
                .isInstanceOfSatisfying(
                        UnusableFile.class,
                        e -> assertThat(e.phrase().inEnglish()).contains("Save it as"));
    }

    @Test
    void savedTermsAreReadBack() throws Exception {
        String file = folder.resolve("saved.csv").toString();

        new SettledTerms(List.of(FEE), new Glossary(List.of(TENANT)), "German").save(file);

        assertThat(GlossaryFile.read(file, "German").terms()).containsExactly(TENANT, FEE);
    }

    @Test
    void onlyRecurringTermsAreOfferedAndOnlyTheyAreTakenFromTheAnswer() {
        List<String> part = List.of(
                "The tenant pays the Security Deposit to the Agent.", "We keep the Security Deposit for the Agent.");
        var recurring =
                new RecurringTerms(List.of(part, part, List.of("Once only.")), new Glossary(List.of(TENANT)), 500);

        assertThat(recurring.list().lines().map(line -> line.replaceFirst(" \\(as in.*", "")))
                .containsExactly("Security Deposit", "Agent");
        List<Term> chosen =
                recurring.read("Here you are:\n- **security deposit** = Kaution\nAgent = =SUM(A1)\nOnce = Einmal");
        assertThat(chosen).containsExactly(new Term("Security Deposit", List.of("Kaution")));
        assertThat(RecurringTerms.parse(RecurringTerms.format(chosen))).isEqualTo(chosen);
    }

    @Test
    void aFileThatIsNoGlossaryIsRefusedWithTheCure() {
        assertRefused("tenant,Mieter,locataire\nfee,Gebühr,redevance".getBytes(UTF_8), "unclear which columns");
        assertRefused("English,German,Deutsch\ntenant,Mieter,Pächter".getBytes(UTF_8), "German, Deutsch");
        assertRefused("one column\nonly".getBytes(UTF_8), "no terms");
        assertRefused("English,French\ntenant,locataire".getBytes(UTF_8), "no column for German");
        assertRefused(new byte[10_000_001], "larger than 10 MB");
    }

    @Test
    void termsAreFoundAsWholeWordsAndTheLongestWins() {
        var deposit = new Term("security deposit", List.of("Kaution"));
        var glossary = new Glossary(List.of(
                TENANT,
                new Term("security", List.of("Sicherheit")),
                deposit,
                new Term("art", List.of("Kunst")),
                new Term("契約", List.of("contract"))));

        assertThat(glossary.in("Tenants’ Security Deposits are part of an article."))
                .containsExactly(TENANT, deposit);
        assertThat(glossary.in("本契約は")).extracting(Term::source).containsExactly("契約");
        assertThat(deposit.isFollowedIn("Die Mietkautionen")).isTrue();
        assertThat(deposit.isFollowedIn("Die Sicherheit")).isFalse();
    }

    private void assertRefused(byte[] bytes, String cure) {
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOfSatisfying(
                        UnusableFile.class,
                        e -> assertThat(e.phrase().inEnglish()).contains(cure));
    }

    private Glossary read(byte[] bytes) throws Exception {
        return GlossaryFile.read(Files.write(folder.resolve("terms.csv"), bytes).toString(), "German")
                .forText(() -> "The tenant pays.");
    }
}
