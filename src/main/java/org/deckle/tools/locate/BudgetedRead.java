package org.deckle.tools.locate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Table;
import org.deckle.markdown.view.ChangeMarkup;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Passage;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Coverage;
import org.deckle.text.Elide;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;
import org.deckle.tools.call.Gate;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;
import org.jspecify.annotations.Nullable;

/** Reads a range as Markdown that fits a budget, and records what the model was and was not shown. */
public final class BudgetedRead {
    private static final int LONGEST_WORD = 40;

    private record Rendering(
            String markdown,
            int length,
            List<Range> shown,
            List<Range> notes,
            @Nullable Range omitted) {}

    private final Session session;
    private final Viewer viewer;
    private final Snapshot snapshot;
    private final UnaryOperator<String> finish;

    /** Cleared if a cited note is so long that it would crowd out its passage. */
    private boolean withNotes = true;

    public BudgetedRead(Session session) {
        this(session, session.viewer(), UnaryOperator.identity());
    }

    public BudgetedRead(Session session, ChangeMarkup changes) {
        this(session, changes.viewer(session.viewer()), changes::finished);
    }

    private BudgetedRead(Session session, Viewer viewer, UnaryOperator<String> finish) {
        this.session = session;
        this.viewer = viewer;
        this.snapshot = session.snapshot();
        this.finish = finish;
    }

    /**
     * Adds the Markdown and its range to a result.
     *
     * @param maxChars the most Markdown, not counting the marker; 0 for any amount
     * @param budget the most for the whole result; 0 for any amount
     */
    public ObjectNode read(Range range, int maxChars, int budget, ObjectNode result) {
        int keep = least(range.length(), maxChars, budget);
        while (true) {
            Rendering rendering = keep >= range.length() ? whole(range) : cut(range, keep);
            describe(range, rendering, result);
            double excess = Math.max(
                    maxChars > 0 ? (double) rendering.length / maxChars : 0,
                    budget > 0 ? (double) Gate.size(result) / budget : 0);
            if (excess > 1
                    && withNotes
                    && rendering.notes.stream().anyMatch(note -> 2L * note.length() > least(maxChars, budget))) {
                withNotes = false;
                continue;
            }
            if (excess <= 1 || keep <= 2) {
                record(range, rendering, budget <= 0 || Gate.size(result) <= budget);
                return result;
            }
            keep = Math.max(2, (int) (keep / excess * 0.97));
        }
    }

    /** Where the text is now that some earlier results showed as Markdown. */
    public static Coverage shownBy(List<String> results, Session session) {
        List<Range> shown = new ArrayList<>();
        for (String json : results) {
            JsonNode result = Gate.parse(json);
            int revision = result.path("revision").asInt();
            if (result.has("markdown")
                    && !result.has("scope")
                    && session.revisions().knows(revision)) {
                new Coverage(List.of(rangeIn(result)))
                        .minus(result.has("omitted") ? List.of(rangeIn(result.get("omitted"))) : List.of())
                        .ranges()
                        .forEach(range -> shown.add(
                                session.revisions().follow(range, revision).range()));
            }
        }
        return Coverage.NONE.plus(
                shown.stream().filter(range -> !range.isEmpty()).toList());
    }

    private static Range rangeIn(JsonNode result) {
        return new Range(result.path("start").asInt(), result.path("end").asInt());
    }

    private Rendering whole(Range range) {
        session.readAhead(range);
        Passage passage = viewer.passage(Extent.of(range));
        boolean inOneStory = snapshot.storyAt(range.start()).range().contains(range);
        List<Range> notes = inOneStory ? passage.notesCited() : List.of();
        if (inOneStory && !withNotes) {
            passage = new Passage(passage.main(), List.of());
        }
        String markdown = finish.apply(TagSyntax.described(passage.markdown(), session.ids()::description));
        List<Range> shown = new ArrayList<>(passage.notesCited());
        shown.add(range);
        return new Rendering(markdown, Elide.length(markdown), shown, notes, null);
    }

    private Rendering cut(Range range, int keep) {
        int headEnd = range.start() + Elide.head(keep);
        int tailStart = Math.max(headEnd, range.end() - Elide.tail(keep));
        Range omitted = new Range(
                edge(headEnd, headEnd - Elide.head(keep) / 2), edge(tailStart, tailStart + Elide.tail(keep) / 2));
        Rendering head = whole(new Range(range.start(), omitted.start()));
        Rendering tail = whole(new Range(omitted.end(), range.end()));
        return new Rendering(
                Elide.join(head.markdown, omitted.length(), tail.markdown),
                head.length + tail.length,
                Stream.concat(head.shown.stream(), tail.shown.stream()).toList(),
                Stream.concat(head.notes.stream(), tail.notes.stream()).toList(),
                omitted);
    }

    /** The best place for a cut between an offset and a limit: the edge of a row, a paragraph or a word. */
    private int edge(int offset, int limit) {
        Paragraph paragraph = snapshot.paragraphAt(offset);
        Flow flow = snapshot.storyAt(offset).flow();
        List<Range> blocks = new ArrayList<>(List.of(paragraph.range()));
        if (flow.nodes().get(flow.indexAt(offset)) instanceof Table table) {
            table.rows().stream()
                    .map(Table.Row::range)
                    .filter(row -> row.contains(paragraph.range()))
                    .forEach(row -> blocks.add(0, row));
        }
        for (Range block : blocks) {
            int edge = limit <= offset || block.start() == offset ? block.start() : block.end();
            if (Math.abs(edge - offset) <= Math.abs(limit - offset)) {
                return edge;
            }
        }
        int[] points = paragraph.text().codePoints().toArray();
        int step = Integer.signum(limit - offset);
        for (int at = offset; at != limit && Math.abs(at - offset) < LONGEST_WORD; at += step) {
            if (!Words.splitsWord(points, at - paragraph.start())) {
                return at;
            }
        }
        return offset;
    }

    private void describe(Range range, Rendering rendering, ObjectNode result) {
        result.put("markdown", rendering.markdown)
                .put("start", range.start())
                .put("end", range.end())
                .put("document_length", snapshot.length())
                .put("revision", session.revisions().current());
        result.remove(List.of("omitted", "omitted_notes"));
        if (rendering.omitted != null) {
            result.putObject("omitted").put("start", rendering.omitted.start()).put("end", rendering.omitted.end());
        }
        notesLeftOut(rendering)
                .ifPresent(notes -> result.putObject(rendering.omitted == null ? "omitted" : "omitted_notes")
                        .put("start", notes.start())
                        .put("end", notes.end()));
    }

    private Optional<Range> notesLeftOut(Rendering rendering) {
        return rendering.notes.stream()
                .filter(note -> !withNotes)
                .reduce((one, other) ->
                        new Range(Math.min(one.start(), other.start()), Math.max(one.end(), other.end())));
    }

    /** The tightest of some limits, of which 0 is none. */
    private static int least(int... limits) {
        return IntStream.of(limits).filter(limit -> limit > 0).min().orElse(0);
    }

    /** If even the shortest rendering does not fit, the gate will cut it, and none of it counts as shown. */
    private void record(Range range, Rendering rendering, boolean fits) {
        session.issued().add(range, IssuedRanges.Source.OTHER);
        session.issued().add(snapshot.length());
        Range omitted = fits ? rendering.omitted : range;
        if (fits) {
            session.learn(readCoverage -> readCoverage.afterShowing(rendering.shown));
            rendering.shown.stream()
                    .flatMap(part -> snapshot.paragraphsIn(part).stream())
                    .forEach(paragraph -> session.shownMarks().note(paragraph, session.formatting(paragraph)));
        }
        notesLeftOut(rendering).ifPresent(notes -> {
            session.issued().add(notes, IssuedRanges.Source.OTHER);
            session.learn(readCoverage -> readCoverage.afterOmitting(notes));
        });
        if (rendering.omitted != null) {
            session.issued().add(rendering.omitted, IssuedRanges.Source.OTHER);
        }
        if (omitted != null) {
            session.learn(readCoverage -> readCoverage.afterOmitting(omitted));
        }
    }
}
