package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.deckle.tools.call.Mode;
import org.junit.jupiter.api.Test;

/** Text that was cut from a result cannot be overwritten unseen. */
class UnreadTextTest {
    private final MemoryDesk desk = new MemoryDesk(h(1, "Long")
            + p(IntStream.range(10, 70)
                    .mapToObj(i -> "Line " + i + " says 🌉 something of note.")
                    .toArray(String[]::new))
            + h(1, "Short")
            + p("Brief."));

    @Test
    void aWriteOverTheOmittedPartIsRefusedUntilThatIsRead() {
        JsonNode cut = desk.read("section", "Long", "max_chars", 600);

        desk.refused("omission_marker", cut.get("markdown").asText(), at(cut));
        desk.refused("unread", "", "target", "full");
        desk.write("Briefer.", "section", "Short");
        desk.read(at(desk.refused("unread", "New.", "section", "Long").get("omitted")));

        desk.write("New.", "section", "Long");
        assertThat(desk.text()).isEqualTo("Long/New./Short/Briefer.");
    }

    @Test
    void aPlainDeletionGoesAheadAndGivesTheAmount() {
        JsonNode omitted = desk.read("max_chars", 600).get("omitted");
        int length = omitted.get("end").asInt() - omitted.get("start").asInt();

        assertThat(desk.write("", "section", "Long").get("notes").toString()).contains(length + " characters");
        assertThat(desk.text()).isEqualTo("Short/Brief.");
    }

    @Test
    void whatLeavesTheHistoryIsUnreadAgain() {
        desk.tools.forget(List.of(desk.read("section", "Long").toString()), List.of());

        desk.refused("unread", "New.", "section", "Long");
    }

    @Test
    void aListKeepsItsTotalWithinTheBudget() {
        desk.set(Mode.EDIT, 600);

        JsonNode found = desk.ok("find_text", "search", "something");

        assertThat(found.toString().codePoints().count()).isLessThanOrEqualTo(600);
        assertThat(found.get("total").asInt()).isEqualTo(60);
        assertThat(found.get("matches").size()).isBetween(1, 59);
    }
}
