package org.deckle.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.deckle.commands.Glossary.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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

    @Test
    void aFileThatIsNoGlossaryIsRefusedWithTheCure() {
        assertRefused("fee;Gebühr für\n".getBytes(StandardCharsets.ISO_8859_1), "CSV UTF-8");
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
                        GlossaryFile.Unusable.class,
                        e -> assertThat(e.phrase().inEnglish()).contains(cure));
    }

    private Glossary read(byte[] bytes) throws Exception {
        return GlossaryFile.read(Files.write(folder.resolve("terms.csv"), bytes).toString(), "German");
    }
}
