package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.view.ChangeMarkup;
import org.deckle.text.TagSyntax;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.changes.ChangeRow;
import org.deckle.tools.locate.BudgetedRead;
import org.deckle.tools.locate.OutlineText;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** The tool {@code get_markdown}. */
public final class GetMarkdown implements Tool {
    private static final List<String> SCOPES =
            List.of("full", "selection", "range", "section", "outline", "changes", "problems");

    private static final int ROOM_FOR_KEYS = 200;
    private static final int ROOM_FOR_COUNTS = 45;

    @Override
    public ToolSpec spec() {
        return new Schema()
                .withChoice("scope", SCOPES)
                .with("section", "string", "A heading's text or number")
                .with("start", "integer", "")
                .with("end", "integer", "")
                .with("max_chars", "integer", "")
                .with("show_changes", "boolean", "")
                .spec(
                        "get_markdown",
                        "Read the document or a part as Markdown. Scope changes lists tracked changes; problems lists blanks, broken references and unused terms.");
    }

    @Override
    public List<String> unlisted() {
        return List.of("revision", "source");
    }

    @Override
    public List<String> idle(Arguments arguments) {
        return switch (scope(arguments)) {
            case "range" -> UnusedArguments.among(arguments, "section");
            case "section" -> UnusedArguments.among(arguments, "start", "end");
            case "outline" ->
                arguments.number("end").orElse(0) > 0
                        ? UnusedArguments.among(arguments, "section")
                        : UnusedArguments.among(arguments, "section", "start");
            case "changes", "problems" -> UnusedArguments.among(arguments, "max_chars");
            default -> UnusedArguments.among(arguments, "section", "start", "end");
        };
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
        Optional<Integer> start = arguments.number("start");
        Optional<Integer> end = arguments.number("end");
        Optional<String> section = arguments.given("section");
        String scope = scope(arguments);
        if (scope.equals("changes")) {
            return ListResults.changes(session, arguments, settings);
        }
        if (scope.equals("problems")) {
            return ListResults.problems(session, arguments, settings);
        }
        int maxChars = Math.max(0, arguments.number("max_chars").orElse(0));
        Snapshot snapshot = session.snapshot();
        RangeResolver places = new RangeResolver(session, settings);
        Range range = switch (scope) {
            case "selection" -> places.selection().tracked().range();
            case "section" ->
                section.map(name -> snapshot.outline().section(new Sections(session).named(name)))
                        .orElseThrow(() ->
                                Arguments.bad("The scope \"section\" needs \"section\": a heading's text or number."));
            case "range" -> {
                if (start.isEmpty() && end.isEmpty()) {
                    throw Arguments.bad("The scope \"range\" needs \"start\" and \"end\".");
                }
                yield end.isPresent()
                        ? places.forReading(start.orElse(0), end.get(), arguments)
                        : new Range(
                                places.forReading(start.get(), start.get(), arguments)
                                        .start(),
                                snapshot.length());
            }
            case "outline" ->
                end.orElse(0) > 0 ? places.forReading(start.orElse(0), end.get(), arguments) : snapshot.everything();
            default -> snapshot.everything();
        };
        if (scope.equals("outline")) {
            session.report(new ToolEffect.ReadOutline());
            return outline(session, range, maxChars, settings.resultBudget());
        }
        ObjectNode result = Gate.result("ok");
        BudgetedRead reader =
                arguments.flag("show_changes", false) ? withChanges(session, result) : new BudgetedRead(session);
        reader.read(range, maxChars, settings.resultBudget(), result);
        addWhatFits(result, range, session, settings.resultBudget());
        session.report(ToolEffects.read(session, range, !result.has("omitted")));
        return result;
    }

    private static BudgetedRead withChanges(Session session, ObjectNode result) {
        Map<Redline, String> ids = new LinkedHashMap<>();
        ChangeRow.of(session.document().redlines())
                .forEach(row ->
                        row.parts().forEach(part -> ids.put(part, session.ids().ofChange(row.keys()))));
        long unseen = ids.keySet().stream()
                .filter(it -> it.range().isEmpty() || it.type() == Redline.Type.FORMATTING)
                .count();
        if (unseen > 0) {
            result.putArray("notes")
                    .add("Changes of formatting and deleted rows are not shown (" + unseen
                            + "). The scope changes lists them.");
        }
        return new BudgetedRead(session, new ChangeMarkup(session.snapshot(), ids));
    }

    private static String scope(Arguments arguments) {
        boolean range =
                arguments.number("start").isPresent() || arguments.number("end").isPresent();
        return arguments
                .choice("scope", SCOPES)
                .orElse(arguments.given("section").isPresent() ? "section" : range ? "range" : "full");
    }

    private static ObjectNode outline(Session session, Range part, int maxChars, int budget) {
        int room = budget > 0 ? Math.max(1, (budget - ROOM_FOR_KEYS) * 9 / 10) : 0;
        OutlineText outline = OutlineText.of(
                session,
                part,
                IntStream.of(maxChars, room).filter(limit -> limit > 0).min().orElse(0));
        session.issued().add(part, IssuedRanges.Source.OTHER);
        ObjectNode result = Gate.result("ok")
                .put("scope", "outline")
                .put("markdown", outline.text())
                .put("start", part.start())
                .put("end", part.end())
                .put("document_length", session.snapshot().length())
                .put("revision", session.revisions().current());
        outline.omitted()
                .ifPresent(range ->
                        result.putObject("omitted").put("start", range.start()).put("end", range.end()));
        return result;
    }

    /** The text comes first, and these take what room it leaves. */
    private static void addWhatFits(ObjectNode result, Range range, Session session, int budget) {
        int room = budget > 0 ? budget - Gate.size(result) - ROOM_FOR_COUNTS : Integer.MAX_VALUE;
        if (room < 0) {
            return;
        }
        result.put("words", session.snapshot().wordCount(range))
                .put("pages", session.document().pageCount());
        for (String id : TagSyntax.spansAndObjects(result.path("markdown").asText())) {
            String meaning = session.ids().meaning(id);
            room -= Gate.size(TextNode.valueOf(id + meaning)) + 4;
            if (room >= 0 && !meaning.isEmpty()) {
                result.withObjectProperty("tags").put(id, meaning);
            }
        }
    }
}
