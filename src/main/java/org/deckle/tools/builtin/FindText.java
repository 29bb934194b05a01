package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.document.snapshot.Range;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.Elsewhere;
import org.deckle.tools.locate.PatternSearch;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.SearchResolver;
import org.deckle.tools.session.Session;

/** The tool {@code find_text}. */
public final class FindText implements Tool {
    private static final int DEFAULT_LIMIT = 20;

    @Override
    public ToolSpec spec() {
        return new Schema()
                .with("search", "string", "Text, Markdown or a clause number")
                .with("start", "integer", "Offset to search from")
                .with("limit", "integer", "Default 20")
                .with("case_sensitive", "boolean", "")
                .with("whole_words", "boolean", "")
                .with("regex", "boolean", "")
                .requiring("search")
                .spec(
                        "find_text",
                        "Find text anywhere in the document. Gives start and end offsets, and section_end on a heading.");
    }

    @Override
    public List<String> unlisted() {
        return List.of("query", "text", "revision", "source");
    }

    @Override
    public boolean servesAsking() {
        return true;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return false;
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        String search = arguments
                .given("search")
                .or(() -> arguments.given("query"))
                .or(() -> arguments.given("text"))
                .orElseThrow(() -> Arguments.bad("\"search\" is missing or empty. Give the text to look for."));
        int limit = arguments.number("limit").orElse(DEFAULT_LIMIT);
        if (limit < 0) {
            throw Arguments.bad("\"limit\" cannot be negative. Leave it out for " + DEFAULT_LIMIT + " matches.");
        }
        int from = arguments
                .number("start")
                .filter(start -> start != 0)
                .map(start -> new RangeResolver(session, settings)
                        .forReading(start, start, arguments)
                        .start())
                .orElse(0);
        SearchResolver finder = new SearchResolver(session, settings);
        boolean wholeWords = arguments.flag("whole_words", false);
        boolean caseSensitive = arguments.flag("case_sensitive", false);
        Optional<PatternSearch> pattern = arguments.flag("regex", false)
                ? Optional.of(new PatternSearch(search, caseSensitive))
                : Optional.empty();
        List<Range> matches = pattern
                .map(it -> it.in(session.snapshot()))
                .orElseGet(() -> finder.find(search, caseSensitive).ranges())
                .stream()
                .filter(match -> match.start() >= from && (!wholeWords || finder.isWholeWords(match)))
                .toList();
        session.report(new ToolEffect.Searched(search, matches.size()));
        ObjectNode result = Gate.result("ok")
                .put("total", matches.size())
                .put("revision", session.revisions().current());
        ArrayNode rows = result.putArray("matches");
        if (from == 0) {
            pattern.map(it -> Elsewhere.of(session, it))
                    .orElseGet(() -> Elsewhere.of(session, search))
                    .addTo(result);
            // They may take a third of the room.
            while (result.has("elsewhere")
                    && settings.resultBudget() > 0
                    && Gate.size(result) > settings.resultBudget() / 3
                    && !result.get("elsewhere").isEmpty()) {
                result.withArrayProperty("elsewhere")
                        .remove(result.get("elsewhere").size() - 1);
            }
        }
        int size = Gate.size(result);
        List<Range> quoted = new ArrayList<>();
        for (Range match : matches.subList(0, Math.min(matches.size(), limit == 0 ? DEFAULT_LIMIT : limit))) {
            ObjectNode row = finder.row(match);
            rows.add(row);
            size += settings.resultBudget() > 0 ? Gate.size(row) + 1 : 0;
            // The gate drops what does not fit, and the model has not seen that.
            if (settings.resultBudget() <= 0 || size <= settings.resultBudget()) {
                quoted.add(match);
            } else {
                session.learn(readCoverage -> rows.size() == 1 ? readCoverage.afterOmitting(match) : readCoverage);
                break;
            }
        }
        session.learn(readCoverage -> readCoverage.afterQuoting(quoted));
        return result;
    }
}
