package org.deckle.laws.sitting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.stream.Collectors;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sittings of {@code scripts/check-documents}, on a short lease. */
@ExtendWith(SharedOffice.class)
class SittingsIT {
    private static final FlatOdt LEASE = FlatOdt.of("""
            <text:h text:style-name="Heading_20_1" text:outline-level="1"><text:bookmark-start text:name="rent"/>Rent \
            schedule<text:bookmark-end text:name="rent"/></text:h>
            <text:p>Tenants settle every invoice within thirty days<text:note text:note-class="footnote">\
            <text:note-citation>1</text:note-citation><text:note-body><text:p>365.</text:p></text:note-body></text:note> \
            through our portal.</text:p>
            <text:p>Late sums <office:annotation office:name="c1"><dc:creator>Reviewer</dc:creator>\
            <dc:date>2024-01-02T03:04:00</dc:date><text:p>Too steep?</text:p></office:annotation>attract \
            interest<office:annotation-end office:name="c1"/> under the governing statute.</text:p>
            <text:h text:style-name="Heading_20_1" text:outline-level="1">General duties</text:h>
            <text:list text:style-name="Clauses">
            <text:list-item><text:p>Landlords repair leaking roofs quickly.</text:p></text:list-item>
            <text:list-item><text:p>Gardens must stay tidy all summer.</text:p></text:list-item>
            <text:list-item><text:p>Pets need written consent beforehand.</text:p></text:list-item></text:list>
            <text:p>These charges apply during each calendar year.</text:p>
            <table:table table:name="Charges"><table:table-column table:number-columns-repeated="2"/>
            <table:table-row><table:table-cell><text:p>Service offered</text:p></table:table-cell>
            <table:table-cell><text:p>Monthly price</text:p></table:table-cell></table:table-row>
            <table:table-row><table:table-cell><text:p>Covered parking</text:p></table:table-cell>
            <table:table-cell><text:p>Forty euros</text:p></table:table-cell></table:table-row>
            <table:table-row><table:table-cell><text:p>Window cleaning</text:p></table:table-cell>
            <table:table-cell><text:p>Twelve pounds</text:p></table:table-cell></table:table-row></table:table>
            <text:p>Either party may give notice by registered letter.</text:p>
            <text:p>Signed before two independent witnesses today.</text:p>
            """).withAutomaticStyles("""
            <text:list-style style:name="Clauses">
            <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/></text:list-style>""");

    /** A seed must add no footnote after a comment, since 7.4 opens the notes of such a DOCX wrongly. */
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = 4)
    void everyEndingComesOutRight(long seed, Office office) throws IOException {
        // A file's name goes into the seed.
        Path folder = Files.createDirectory(office.scratchFile("sitting" + seed));
        Path file = Files.writeString(folder.resolve("lease.fodt"), LEASE.xml());
        var report = new Report();

        new Sittings(file).invent(office, seed, false, EnumSet.allOf(Ending.class), report);

        assertThat(report.made).hasSize(Conversation.STEPS);
        assertThat(report.judged).containsExactly(Ending.values());
        assertThat(report.failures())
                .as(() -> report.calls() + "\n"
                        + report.failures().map(report.faults::get).collect(Collectors.joining("\n")))
                .isEmpty();
        assertThat(report.refused()).isEmpty();
    }
}
