package org.deckle.tools.move;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.builtin.CheckedWrite;
import org.deckle.tools.builtin.Tool;
import org.deckle.tools.builtin.ToolEffects;
import org.deckle.tools.builtin.WriteResults;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.session.Session;

/** The tool {@code move_text}. */
public final class MoveText implements Tool {
    @Override
    public ToolSpec spec() {
        return new Schema()
                .with("section", "string", "What to move; or start and end")
                .with("start", "integer", "")
                .with("end", "integer", "")
                .with("before", "string", "A section's name")
                .with("after", "string", "")
                .with("to", "integer", "Or an offset")
                .spec("move_text", "Move text with its tables, notes and comments.");
    }

    @Override
    public Optional<ToolSpec> brief() {
        return Optional.empty();
    }

    @Override
    public List<String> unlisted() {
        return List.of("revision");
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return true;
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        session.document().requireWritable();
        var places = new RangeResolver(session, settings);
        Move move = Move.of(source(session, arguments, places), destination(session, arguments, places), session);
        ToolEffect.Place place = ToolEffects.place(session, move.source());
        if (move.edits().isEmpty()) {
            session.report(new ToolEffect.Kept(place));
            return WriteResults.result("unchanged", 0, move.source(), Set.of("It stands there already."), session);
        }
        Snapshot before = session.snapshot();
        String opening = ToolEffects.brief(before.text(move.source()));
        Document.Receipt receipt =
                CheckedWrite.write(session.document(), move.edits(), move.intents(), settings.tracking());
        session.catchUpWithOwn();
        session.report(new ToolEffect.Marked(ToolEffect.Subject.MOVED, place, opening, receipt.untracked()));
        Set<String> notes = new LinkedHashSet<>(receipt.notes());
        WriteResults.staleContents(before, session.snapshot()).ifPresent(notes::add);
        WriteResults.staleReferences(before, session.snapshot()).ifPresent(notes::add);
        return WriteResults.result(
                "ok", 1, move.moved().within(session.snapshot().everything()), notes, session);
    }

    private static Range source(Session session, Arguments arguments, RangeResolver places) {
        Optional<String> section = arguments.given("section");
        if (section.isPresent() == arguments.hasOffsets()) {
            throw Arguments.bad("Say what to move with either \"section\", or \"start\" and \"end\".");
        }
        return section.map(name -> section(name, session))
                .orElseGet(() -> places.forWriting(
                                arguments.number("start").orElse(0),
                                arguments.number("end").orElse(0),
                                arguments)
                        .tracked()
                        .range());
    }

    private static Move.Destination destination(Session session, Arguments arguments, RangeResolver places) {
        Optional<String> before = arguments.given("before");
        Optional<String> after = arguments.given("after");
        // Models fill in the numbers that they do not use with 0.
        Optional<Integer> to = arguments.number("to").filter(it -> it != 0 || (before.isEmpty() && after.isEmpty()));
        if (Stream.of(before, after, to).filter(Optional::isPresent).count() != 1) {
            throw Arguments.bad("Say where with one of \"before\" or \"after\" a section's name, or \"to\" an offset.");
        }
        int offset = before.map(name -> section(name, session).start())
                .or(() -> after.map(name -> section(name, session).end()))
                .or(() -> to.map(at ->
                        places.forWriting(at, at, arguments).tracked().range().start()))
                .orElseThrow();
        return new Move.Destination(offset, to.isEmpty());
    }

    private static Range section(String name, Session session) {
        return session.snapshot().outline().section(new Sections(session).named(name));
    }
}
