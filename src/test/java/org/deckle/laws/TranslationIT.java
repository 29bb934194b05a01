package org.deckle.laws;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.demo.StandIn;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The check of {@code scripts/check-translation}, on documents with one of each feature. */
@ExtendWith(SharedOffice.class)
class TranslationIT {
    @AutoClose
    private final ScriptedServer server = StandIn.start();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJobLosesNothingAndIsOneUndoStep(boolean tracked, Office office) throws IOException {
        for (FlatOdt specimen : List.of(Specimens.spansAndObjects(), Specimens.structure(), Specimens.underReview())) {
            Path file = Files.writeString(office.scratchFile("specimen.fodt"), specimen.xml());
            List<String> faults = new ArrayList<>();

            JsonNode result = Translation.check(office, server, file, tracked, Optional.empty(), faults);

            assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
            assertThat(faults).withFailMessage(() -> String.join("\n", faults)).isEmpty();
        }
    }
}
