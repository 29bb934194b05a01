package org.deckle.tools.move;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Intent;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.RequestIntents;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.markdown.view.View;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Words;
import org.deckle.tools.session.Session;

/** States what a move asks for, as the Markdown that the text would be afterwards. It owes nothing to the edits. */
final class Reordering {
    private Reordering() {}

    /** What stands from an offset on is to come first. */
    static List<Intent> ofBlocks(Range span, int middle, Session session) {
        List<View> views = session.viewer().passage(Extent.of(span)).main().stream()
                .sorted(Comparator.comparing(view -> view.node().range().start() < middle))
                .toList();
        return intents(View.blocks(views), span, session);
    }

    /** Paragraphs go from one text or cell, and come beside a block of another. */
    static List<Intent> across(Range source, Node beside, boolean before, Session session) {
        List<Block> blocks =
                View.blocks(session.viewer().passage(Extent.of(source)).main());
        return Stream.concat(
                        intents(List.of(), source, session).stream(),
                        request(blocks, session).ofAddition(beside, before).stream())
                .toList();
    }

    /** The span is of whole paragraphs, from that of the words to that of the atom before which they go. */
    static List<Intent> ofWords(Slice words, Paragraph into, int at, Range span, Session session) {
        Viewer viewer = session.viewer();
        AtomRange range = words.atoms();
        List<Atom> moving =
                atoms(viewer.sample(words.paragraph()), atom -> atom >= range.start() && atom < range.end());
        List<View> views = viewer.passage(Extent.of(span)).main();
        Iterator<ParagraphView> paragraphs =
                View.paragraphs(views).filter(view -> !view.isBlank()).iterator();
        if (Words.isBlank(into.content().atoms()) || words.paragraph().flow() != into.flow()) {
            throw new Refusal(
                    Refusal.Code.BAD_RANGE,
                    "Words can move only among other words, and not into or out of a cell. Use apply_markdown for that.");
        }
        return intents(
                Block.map(View.blocks(views), text -> {
                    ParagraphView view = paragraphs.next();
                    boolean loses = view.paragraph().equals(words.paragraph());
                    boolean gains = view.paragraph().equals(into);
                    IntPredicate stays = atom -> !loses || atom < range.start() || atom >= range.end();
                    return !loses && !gains
                            ? text
                            : text.with(Stream.of(
                                            atoms(view, stays.and(atom -> atom < at)),
                                            gains ? moving : List.<Atom>of(),
                                            atoms(view, stays.and(atom -> atom >= at)))
                                    .flatMap(List::stream)
                                    .toList());
                }),
                span,
                session);
    }

    private static List<Atom> atoms(ParagraphView view, IntPredicate wanted) {
        return view.all().stream()
                .filter(it -> wanted.test(it.index()))
                .map(SourceAtom::atom)
                .toList();
    }

    private static List<Intent> intents(List<Block> blocks, Range span, Session session) {
        return request(blocks, session).ofRange(Extent.of(span), paragraph -> ShownFormatting.EVERYTHING);
    }

    private static RequestIntents request(List<Block> blocks, Session session) {
        var markdown = new ParsedMarkdown("\n", new MarkdownDocument(blocks, List.of()), Map.of(), List.of());
        return new RequestIntents(session.viewer(), markdown, Set.of());
    }
}
