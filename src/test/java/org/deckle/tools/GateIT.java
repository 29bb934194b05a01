package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.text.Elide;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Every tool's results and errors pass the gate. */
@ExtendWith(SharedOffice.class)
class GateIT {
    private static final String WORDS =
            "rent 🌉 is \"due\" on Monday and " + span("Red", "never later") + " than that, ";
    private static final Pattern WHOLE_TAG = Pattern.compile("</?[so]\\d+(?: \\w+=\"[^\"]*\")*/?>");

    private Desk desk;

    @BeforeEach
    void open(Office office) {
        desk = Desk.of(
                office,
                IntStream.range(0, 30)
                                .mapToObj(i -> h(1, "Part " + i) + h(2, "Terms") + p(WORDS.repeat(4) + "end " + i))
                                .collect(Collectors.joining())
                        + p("A short line on the deposit, " + "which is held in trust, ".repeat(5)));
    }

    @Test
    void everyResultFitsAndNoTagIsCut() {
        for (int budget : List.of(200, 260, 333, 500, 1000)) {
            desk.set("result_budget", budget);
            for (JsonNode result : everyKindOfResult(budget)) {
                assertThat(Elide.length(result.toString()))
                        .as(result.toString())
                        .isLessThanOrEqualTo(budget);
                assertThat(WHOLE_TAG.matcher(result.path("markdown").asText()).replaceAll(""))
                        .doesNotContain("<", ">");
            }
        }
    }

    @Test
    void aBudgetThatNothingFitsStillGivesStatusAndCode() {
        desk.set("result_budget", 1);

        assertThat(everyKindOfResult(1)).allSatisfy(result -> {
            assertThat(result.path("status").asText()).isIn("ok", "error");
            assertThat(result.path("code").asText()).isNotEqualTo("internal_error");
            assertThat(Elide.length(result.toString())).isLessThan(200);
        });
    }

    @Test
    void aListDropsWholeRowsAndKeepsItsTotal() {
        JsonNode all = desk.find("Monday");
        desk.set("result_budget", 1500);

        JsonNode found = desk.ok("find_text", "search", "Monday");
        JsonNode refused = desk.refused("several_matches", "Friday", "search", "Monday");

        for (JsonNode result : List.of(found, refused)) {
            JsonNode rows = result.get("matches");
            assertThat(result.get("total").asInt()).isEqualTo(120);
            assertThat(rows.size()).isBetween(2, 5);
            assertThat(rows)
                    .containsExactlyElementsOf(
                            all.valueStream().limit(rows.size()).toList());
        }
    }

    @Test
    void aRowThatShowsLessThanItsBodySaysHowToReadTheRest() {
        String whole = desk.only("deposit").get("excerpt").asText();
        int shortened = 0;
        for (int budget = 200; budget < 400; budget += 10) {
            for (JsonNode row : desk.set("result_budget", budget).find("deposit")) {
                boolean cut = !row.get("excerpt").asText().equals(whole);
                assertThat(row.has("read_full")).as(row.toString()).isEqualTo(cut);
                assertThat(row.get("excerpt").asText()).contains("deposit");
                shortened += cut ? 1 : 0;
            }
        }
        assertThat(shortened).isPositive();
    }

    @Test
    void aLongOutlineKeepsWholeLinesAndNamesWhatItLeftOut() {
        JsonNode outline = desk.set("result_budget", 600).read("scope", "outline");

        assertThat(outline.get("markdown").asText().lines().filter(line -> !line.isEmpty()))
                .allMatch(line -> line.matches("#+ .* \\(start \\d+, end \\d+\\)|\\[… .* …]|\\(.*\\)"));
        assertThat(desk.markdown(at(outline.get("omitted"), "scope", "outline")))
                .startsWith("# Part ");
    }

    private List<JsonNode> everyKindOfResult(int round) {
        String unknown = "no such words ".repeat(200);
        JsonNode read = desk.read("section", "Part 3");
        desk.typeBefore("end 3", round + " ");
        return List.of(
                read,
                desk.refused("stale_range", "New", at(read)),
                desk.read(),
                desk.read("scope", "outline"),
                desk.ok("find_text", "search", "Monday", "limit", 500),
                desk.call("find_text", "search", "Monday", "limit", unknown),
                desk.call("get_markdown", "section", "Terms"),
                desk.call("get_markdown", "section", unknown.substring(0, 900)),
                desk.refused("no_match", "x", "search", "rent is owed on Monday"),
                desk.refused("several_matches", "x", "search", "Monday"),
                desk.refused("unread", "x", "target", "full"),
                desk.call("apply_markdown", "markdown", "<o" + "9".repeat(900) + "/>", "target", "end"),
                desk.write("Added " + round, "target", "end"),
                desk.ok("accept"),
                desk.ok("reject"));
    }
}
