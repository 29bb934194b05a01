package org.deckle.tools.locate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.text.Excerpt;
import org.deckle.text.MappedRange;
import org.deckle.text.Words;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** Turns the numbers of a call into a range of the current text, or refuses them. */
public final class RangeResolver {
    private static final int ROOM_FOR_MESSAGE = 240;

    private final Session session;
    private final ToolSettings settings;

    public RangeResolver(Session session, ToolSettings settings) {
        this.session = session;
        this.settings = settings;
    }

    /** A read follows its text as well as it can, and its result says which range it read. */
    public Range forReading(int start, int end, Arguments arguments) {
        return current(readings(start, end, arguments).get(0).tracked());
    }

    public IssuedRanges.Reading forWriting(int start, int end, Arguments arguments) {
        List<IssuedRanges.Reading> readings = readings(start, end, arguments);
        Range range = usable(readings.get(0).tracked());
        if (readings.size() > 1) {
            List<Map<String, Object>> places = readings.stream()
                    .map(reading -> Map.<String, Object>of(
                            "revision", reading.revision(),
                            "text",
                                    Excerpt.opening(
                                            session.snapshot()
                                                    .text(reading.tracked().range()),
                                            120)))
                    .toList();
            throw new Refusal(
                    Refusal.Code.AMBIGUOUS_RANGE,
                    "These numbers were given out for more than one place. Send the call again with the \"revision\" of the one that you mean.",
                    Map.of("places", places));
        }
        requireWordEdge(start, range.start(), -1);
        requireWordEdge(end, range.end(), 1);
        return readings.get(0);
    }

    public IssuedRanges.Reading selection() {
        return session.selection()
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NO_SELECTION,
                        "No text was selected when the message was sent. Name a section, or use find_text."));
    }

    /** What a command acts on, as {@link Toolbox#worksite} describes it. */
    public Range ofCommand(String scope, String section) {
        if (scope.equals("full")) {
            return session.snapshot().everything();
        }
        if (!List.of("", "selection", "section").contains(scope)) {
            throw Arguments.bad("\"scope\" must be selection, section or full.");
        }
        Sections sections = new Sections(session);
        if (!section.isEmpty() && !scope.equals("selection")) {
            return session.snapshot().outline().section(sections.named(section));
        }
        Range selection = session.selection()
                .map(reading -> usable(reading.tracked()))
                .filter(range -> !range.isEmpty() || !scope.equals("selection"))
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NO_SELECTION,
                        "No text is selected. Select some, or put the cursor in a section."));
        return selection.isEmpty() || scope.equals("section") ? sections.around(selection.start()) : selection;
    }

    Range usable(MappedRange tracked) {
        if (!tracked.isUsable()) {
            throw stale(current(tracked));
        }
        return tracked.range();
    }

    /** A refusal that carries the current text, so that the model can try again at once. */
    public Refusal stale(Range range) {
        int budget = settings.resultBudget() <= 0 ? 0 : Math.max(1, settings.resultBudget() - ROOM_FOR_MESSAGE);
        ObjectNode current = new BudgetedRead(session).read(range, 0, budget, JsonNodeFactory.instance.objectNode());
        return new Refusal(
                Refusal.Code.STALE_RANGE,
                "The text there has changed since you read it, so nothing was written. \"markdown\" is what start to end hold now. "
                        + "Make your edit again from that, and keep the changes.",
                current.propertyStream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private Range current(MappedRange tracked) {
        return tracked.range().within(session.snapshot().everything());
    }

    private List<IssuedRanges.Reading> readings(int start, int end, Arguments arguments) {
        if (start < 0 || end < start) {
            throw new Refusal(
                    Refusal.Code.BAD_RANGE,
                    "start " + start + " and end " + end
                            + " are not a range: start must be 0 or more, and end no less than start.");
        }
        Range range = new Range(start, end);
        IssuedRanges issued = session.issued();
        Optional<Integer> revision = arguments.number("revision").filter(number -> number != 0);
        boolean known = revision.isPresent()
                ? session.revisions().knows(revision.get())
                : !session.isReopened()
                        || (issued.has(start) && issued.has(end))
                        || session.readCoverage().shown().contains(range);
        if (!known) {
            throw new Refusal(
                    Refusal.Code.STALE_RANGE,
                    "These offsets are not from this opening of the document. Get new ones with find_text, or read the section again.");
        }
        return revision.map(number -> List.of(issued.reading(range, number))).orElseGet(() -> issued.readings(range));
    }

    private void requireWordEdge(int sent, int offset, int outward) {
        Paragraph paragraph = session.snapshot().paragraphAt(offset);
        int[] points = paragraph.text().codePoints().toArray();
        int edge = offset - paragraph.start();
        if (session.issued().has(sent) || !Words.splitsWord(points, edge)) {
            return;
        }
        int from = edge;
        int to = edge;
        while (Words.splitsWord(points, from)) {
            from--;
        }
        while (Words.splitsWord(points, to)) {
            to++;
        }
        throw new Refusal(
                Refusal.Code.SPLITS_WORD,
                (outward < 0 ? "start " : "end ") + sent + " falls inside the word \""
                        + new String(points, from, to - from)
                        + "\". Do not count characters: take start and end from find_text, or use the target \"search\".");
    }
}
