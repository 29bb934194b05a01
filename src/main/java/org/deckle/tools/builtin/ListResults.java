package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Elide;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.changes.ChangeRow;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.SearchResolver;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.problems.Problems;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;
import org.deckle.tools.source.Comparison;
import org.deckle.tools.source.Version;

/** Fills the lists of comments and of changes. */
public final class ListResults {
    private static final int LONGEST_TEXT = 2000;

    private final Session session;
    private final SearchResolver finder;
    private final int longest;

    ListResults(Session session, ToolSettings settings) {
        this.session = session;
        this.finder = new SearchResolver(session, settings);
        this.longest = settings.resultBudget() <= 0 ? 0 : Math.min(LONGEST_TEXT, settings.resultBudget() / 4);
    }

    /** The section or the range that a call narrows a list to. With "start" alone, it runs to the end. */
    static Predicate<Optional<Range>> wanted(Session session, Arguments arguments, ToolSettings settings) {
        Snapshot snapshot = session.snapshot();
        Optional<Range> section =
                arguments.given("section").map(name -> snapshot.outline().section(new Sections(session).named(name)));
        int start = arguments.number("start").orElse(0);
        int end = arguments.number("end").orElse(0);
        if (section.isPresent() || end > 0) {
            Range part =
                    section.orElseGet(() -> new RangeResolver(session, settings).forReading(start, end, arguments));
            return place -> place.filter(
                            it -> it.overlaps(part) || (it.start() >= part.start() && it.start() < part.end()))
                    .isPresent();
        }
        int from = start == 0
                ? 0
                : new RangeResolver(session, settings)
                        .forReading(start, start, arguments)
                        .start();
        return place -> place.map(it -> it.start() >= from).orElse(true);
    }

    private ObjectNode of(ChangeRow change) {
        boolean replaces = change.has(Redline.Type.INSERTION) && change.has(Redline.Type.DELETION);
        Redline.Type type =
                replaces ? Redline.Type.INSERTION : change.parts().get(0).type();
        ObjectNode row = JsonNodeFactory.instance
                .objectNode()
                .put("id", session.ids().ofChange(change.keys()))
                .put("author", change.author())
                .put("date", change.date());
        if (change.isWhiteSpace()) {
            row.put("type", "white_space").put("count", change.parts().size());
        } else {
            row.put("type", replaces ? "replacement" : type.name().toLowerCase(Locale.ROOT))
                    .put("text", shortened(change.text(type)));
            if (replaces) {
                row.put("was", shortened(change.text(Redline.Type.DELETION)));
            }
        }
        place(change.range(), row);
        change.range()
                .map(range -> session.snapshot()
                        .outline()
                        .numbers()
                        .of(session.snapshot().paragraphAt(range.start())))
                .filter(it -> !it.isEmpty())
                .ifPresent(number -> row.put("number", number));
        return row;
    }

    /** How the document differs from another version. */
    public static ObjectNode differences(Version other, Session session, Arguments arguments, ToolSettings settings) {
        var rows = new ListResults(session, settings);
        Predicate<Optional<Range>> wanted = wanted(session, arguments, settings);
        List<ObjectNode> found = Comparison.of(other, Version.of(session)).stream()
                .filter(it -> wanted.test(Optional.of(it.range())))
                .map(change -> {
                    ObjectNode row = JsonNodeFactory.instance
                            .objectNode()
                            .put("type", change.type())
                            .put("was", rows.shortened(change.was()))
                            .put("text", rows.shortened(change.text()));
                    rows.place(
                            Optional.of(change.range()
                                    .within(new Range(0, session.snapshot().length() - 1))),
                            row);
                    return row;
                })
                .toList();
        session.report(new ToolEffect.Listed(ToolEffect.Subject.DIFFERENCES, found.size()));
        return listed("changes", found, session, settings.resultBudget());
    }

    static ObjectNode problems(Session session, Arguments arguments, ToolSettings settings) {
        var rows = new ListResults(session, settings);
        Predicate<Optional<Range>> wanted = wanted(session, arguments, settings);
        List<ObjectNode> found = Problems.in(session).stream()
                .filter(it -> wanted.test(Optional.of(it.range())))
                .map(problem -> {
                    ObjectNode row = JsonNodeFactory.instance
                            .objectNode()
                            .put("type", problem.kind().key())
                            .put("text", problem.words());
                    rows.place(Optional.of(problem.range()), row);
                    return row;
                })
                .toList();
        session.report(new ToolEffect.Listed(ToolEffect.Subject.PROBLEMS, found.size()));
        return listed("findings", found, session, settings.resultBudget());
    }

    String shortened(String text) {
        return Elide.elide(text, longest).text();
    }

    /** Adds the range, its heading, and the passage around it. */
    void place(Optional<Range> place, ObjectNode row) {
        place.ifPresentOrElse(
                range -> {
                    Snapshot snapshot = session.snapshot();
                    Paragraph first = snapshot.paragraphAt(range.start());
                    row.put("start", range.start())
                            .put("end", range.end())
                            .put("heading", snapshot.outline().headingOver(first));
                    session.issued().add(range, IssuedRanges.Source.FOUND);
                    finder.excerpt(
                            new Range(first.start(), first.end()),
                            new Range(
                                    range.start() - first.start(), Math.min(range.end(), first.end()) - first.start()),
                            row);
                },
                () -> row.put("hidden", true));
    }

    /** If not all rows fit, it says how to get the next ones. */
    public static ObjectNode listed(String key, List<ObjectNode> rows, Session session, int budget) {
        ObjectNode result = Gate.result("ok")
                .put("total", rows.size())
                .put("revision", session.revisions().current());
        ArrayNode list = result.putArray(key);
        int size = Gate.size(result) + 80;
        for (ObjectNode row : rows) {
            size += Gate.size(row) + 1;
            if (budget > 0 && size > budget && !list.isEmpty()) {
                if (row.has("start")) {
                    result.put("more", "For the rest, call again with start=" + row.get("start"));
                }
                break;
            }
            list.add(row);
        }
        return result;
    }

    static ObjectNode changes(Session session, Arguments arguments, ToolSettings settings) {
        var rows = new ListResults(session, settings);
        Predicate<Optional<Range>> wanted = wanted(session, arguments, settings);
        List<ObjectNode> changes =
                ChangeRow.of(session.document().redlines().stream()
                                .filter(it -> wanted.test(it.range()))
                                .toList())
                        .stream()
                        .map(rows::of)
                        .toList();
        session.report(new ToolEffect.Listed(ToolEffect.Subject.CHANGES, changes.size()));
        return listed("changes", changes, session, settings.resultBudget());
    }
}
