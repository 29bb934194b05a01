package org.deckle.tools.move;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.diff.Difference;
import org.deckle.text.Words;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.locate.Locator;
import org.deckle.tools.session.Session;

/**
 * The write that takes text to another place.
 *
 * @param moved where the text will be
 */
record Move(Range source, Range moved, List<Edit> edits, List<Intent> intents) {
    /** @param inBody whether a section's name gave it, since the body ends where a note starts */
    record Destination(int offset, boolean inBody) {}

    static Move of(Range range, Destination destination, Session session) {
        int to = destination.offset;
        Snapshot snapshot = session.snapshot();
        if (range.isEmpty()) {
            throw Arguments.bad("The range is empty. Give the start and the end of the text to move.");
        }
        Node first = Locator.edge(range, true, snapshot);
        Node last = Locator.edge(range, false, snapshot);
        boolean whole = isBlank(first.range().start(), range.start(), snapshot)
                && isBlank(range.end(), last.range().end() - 1, snapshot);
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
        Flow body = snapshot.body().flow();
        Flow target = (destination.inBody
                        ? Stream.of(body)
                        : Stream.of(flow, snapshot.flowOf(snapshot.paragraphAt(Math.min(to, snapshot.length() - 1)))))
                .filter(it -> edge(it, to, snapshot).isPresent())
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                Refusal.Code.BAD_RANGE,
                                "Paragraphs can move only to the start or the end of another. Use \"before\" or \"after\", or such an offset."));
        int at = edge(target, to, snapshot).orElseThrow();
        if (target.number() != flow.number()) {
            return across(source, target, at, session);
        }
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

    /** The boundary between blocks that an offset means. The end of a paragraph's words counts as one. */
    private static OptionalInt edge(Flow flow, int to, Snapshot snapshot) {
        if (to < flow.range().start() || to > flow.range().end()) {
            return OptionalInt.empty();
        }
        Node node = flow.nodes().get(flow.indexAt(Math.min(to, flow.range().end() - 1)));
        Range own = node.range();
        boolean isText = node instanceof Paragraph;
        if (to == own.start() || (isText && to < own.end() - 1 && isBlank(own.start(), to, snapshot))) {
            return OptionalInt.of(own.start());
        }
        return to >= own.end() - 1 || (isText && isBlank(to, own.end() - 1, snapshot))
                ? OptionalInt.of(own.end())
                : OptionalInt.empty();
    }

    /** The spaces at a paragraph's ends are not shown, so a model's offsets may leave them out. */
    private static boolean isBlank(int from, int to, Snapshot snapshot) {
        return from >= to || Words.isBlank(snapshot.text(new Range(from, to)));
    }

    /** Into another text or cell. */
    private static Move across(Range source, Flow target, int at, Session session) {
        Snapshot snapshot = session.snapshot();
        if (snapshot.tables().stream().anyMatch(it -> source.contains(it.range()))) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "A table can move only within its own text or cell. Move the paragraphs around it by themselves.");
        }
        List<Paragraph> moving = snapshot.paragraphsIn(source);
        if (snapshot.storyAt(target.range().start()).type() != Story.Type.BODY
                && moving.stream()
                        .flatMap(it -> it.content().objects().stream())
                        .anyMatch(it -> it.type() == InlineObject.Type.NOTE
                                || it.mobility() == InlineObject.Mobility.FLOATING)) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "A note or a floating object cannot go into a note, a frame, a header or a footer. Move paragraphs without one, or remove it first.");
        }
        BlockMove.obstacle(moving, session).ifPresent(refusal -> {
            throw refusal;
        });
        boolean before = at == target.range().start();
        Node beside = target.nodes().get(target.indexAt(before ? at : at - 1));
        Optional<Paragraph> model = target.nodes().stream()
                .flatMap(node ->
                        node instanceof Paragraph it && it.role().kind() == Kind.PLAIN && it.lock() == Protection.NONE
                                ? Stream.of(it)
                                : Stream.empty())
                .min(Comparator.comparingInt(
                        it -> Math.abs(it.start() - beside.range().start())));
        List<Edit> edits = new ArrayList<>();
        moving.forEach(it -> edits.add(new Edit.Delete(it.index())));
        edits.add(BlockMove.insertion(
                target,
                at,
                moving.stream()
                        .<NewBlock>map(it -> NewBlock.Text.moved(
                                it,
                                model.filter(unused -> it.role().kind() == Kind.PLAIN)
                                        .orElse(it)))
                        .toList()));
        // A text or a cell keeps one paragraph.
        int kept = at > source.start()
                        && source.equals(snapshot.flowOf(moving.get(0)).range())
                ? 1
                : 0;
        return new Move(
                source,
                movedTo(source, at + kept),
                Difference.inReadingOrder(edits, snapshot),
                Reordering.across(source, beside, before, session));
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
