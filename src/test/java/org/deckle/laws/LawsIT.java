package org.deckle.laws;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.deckle.laws.Line.Place;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The checks of {@code scripts/check-documents}, on documents with one of each feature. */
@ExtendWith(SharedOffice.class)
class LawsIT {
    @Test
    void spansAndObjectsSurvive(Office office) throws IOException {
        check(
                office,
                written(office, Specimens.spansAndObjects()),
                Place.BODY,
                Place.NOTE,
                Place.LINK,
                Place.COMMENTED,
                Place.BOOKMARKED,
                Place.STYLED,
                Place.CONTENT_CONTROL,
                Place.FIELD);
    }

    @Test
    void structureSurvives(Office office) throws IOException {
        check(
                office,
                written(office, Specimens.structure()),
                Place.HEADING,
                Place.LIST,
                Place.CELL,
                Place.NESTED_CELL,
                Place.FRAME,
                Place.TEXT_BOX,
                Place.HEADER,
                Place.FOOTER,
                Place.SECTION,
                Place.PROTECTED,
                Place.INDEX);
    }

    @Test
    void otherPeoplesChangesSurvive(Office office) throws IOException {
        check(office, written(office, Specimens.underReview()), Place.BODY);
    }

    @Test
    void aWordFileSurvives(Office office) {
        Path docx = office.scratchFile("specimen.docx");
        Specimens.spansAndObjects().open(office).export(docx, "MS Word 2007 XML");
        check(office, docx, Place.BODY, Place.NOTE, Place.LINK, Place.COMMENTED);
    }

    @Test
    void wordControlsSurviveAndBoundOnesKeepTheirText(Office office) throws IOException {
        check(office, WordFile.write(office.scratchFile("controls.docx"), Specimens.wordControls()), Place.BODY);
    }

    @Test
    void referencesToCaptionsSurvive(Office office) throws IOException {
        check(office, written(office, Specimens.captions()), Place.BODY);
    }

    @Test
    void repeatedTextIsSampledToo(Office office) throws IOException {
        check(office, written(office, Specimens.repetitive()), Place.BODY);
    }

    private static Path written(Office office, FlatOdt document) throws IOException {
        return Files.writeString(office.scratchFile("specimen.fodt"), document.xml());
    }

    private static void check(Office office, Path file, Place... sampled) {
        var checks = new Checks(file, Checks.Options.ALL);
        checks.steps().forEach(step -> checks.run(office, step));
        assertThat(checks.samples()).extracting(Sample::place).contains(sampled);
        assertThat(checks.failures())
                .withFailMessage(() -> String.join("\n", checks.failures()))
                .isEmpty();
    }
}
