package org.deckle.tools.move;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.NewInline;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.diff.Difference;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.locate.Locator;
import org.deckle.tools.session.Session;

/**
 * The write that takes text to another place.
 *
 * @param moved where the text will be
 */
record Move(Range source, Range moved, List<Edit> edits, List<Intent> intents) {
    static Move of(Range range, int to, Session session) {
        Snapshot snapshot = session.snapshot();
        if (range.isEmpty()) {
            throw Arguments.bad("The range is empty. Give the start and the end of the text to move.");
        }
        Node first = Locator.edge(range, true, snapshot);
        Node last = Locator.edge(range, false, snapshot);
        boolean whole = range.start() == first.range().start()
                && range.end() >= last.range().end() - 1;
        if (first.flow() != last.flow() || (!whole && !first.equals(last))) {
            throw new Refusal(
                    Refusal.Code.BAD_RANGE,
                    "Only whole paragraphs and tables can move, or words within one paragraph. Move each part by itself.");
        }
        if (!whole) {
            return ofWords(Slice.of((Paragraph) first, range), to, session);
        }
        Flow flow = snapshot.flowOf(first);
        Range source = new Range(first.range().start(), last.range().end());
        int at = IntStream.rangeClosed(0, flow.nodes().size())
                .map(i -> i < flow.nodes().size()
                        ? flow.nodes().get(i).range().start()
                        : flow.range().end())
                .filter(edge -> edge == to || edge == to + 1)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                Refusal.Code.BAD_RANGE,
                                "Paragraphs can move only to the start or the end of another in the same text or cell. Use \"before\" or \"after\", or such an offset."));
        if (source.overlaps(Range.at(at))) {
            throw new Refusal(Refusal.Code.BAD_RANGE, "That place lies within the text to move. Name one outside it.");
        }
        if (at == source.start() || at == source.end()) {
            return new Move(source, source, List.of(), List.of());
        }
        Range span = new Range(Math.min(source.start(), at), Math.max(source.end(), at));
        session.readAhead(span);
        return new Move(
                source,
                movedTo(source, at),
                new BlockMove(session, flow, source, at).edits(span),
                Reordering.ofBlocks(span, at < source.start() ? source.start() : source.end(), session));
    }

    private static Move ofWords(Slice words, int to, Session session) {
        Snapshot snapshot = session.snapshot();
        Paragraph from = words.paragraph();
        Paragraph into = snapshot.paragraphAt(to);
        if (to >= words.range().start() && to <= words.range().end()) {
            return new Move(words.range(), words.range(), List.of(), List.of());
        }
        if (snapshot.storyAt(into.start()).key()
                        != snapshot.storyAt(from.start()).key()
                || to > into.end()) {
            throw new Refusal(
                    Refusal.Code.BAD_RANGE,
                    "Words can move only to a place in a paragraph of the same text. Give \"to\" such an offset.");
        }
        Stream.of(from, into)
                .flatMap(it -> BlockMove.obstacle(it, it.equals(from) ? words.objects() : List.of(), session).stream())
                .findFirst()
                .ifPresent(refusal -> {
                    throw refusal;
                });
        AtomRange atoms = words.atoms();
        int at = Slice.of(into, Range.at(to)).atoms().start();
        List<Edit> edits = Difference.inReadingOrder(
                List.of(
                        new Edit.Replace(from.index(), atoms.start(), atoms.end(), List.of(), SpanStyle.NONE),
                        new Edit.Replace(
                                into.index(),
                                at,
                                at,
                                List.of(new NewInline.Moved(from.index(), atoms.start(), atoms.end())),
                                SpanStyle.NONE)),
                snapshot);
        Range span = new Range(Math.min(from.start(), into.start()), Math.max(from.end(), into.end()) + 1);
        return new Move(
                words.range(), movedTo(words.range(), to), edits, Reordering.ofWords(words, into, at, span, session));
    }

    private static Range movedTo(Range source, int to) {
        int start = to < source.start() ? to : to - source.length();
        return new Range(start, start + source.length());
    }
}
