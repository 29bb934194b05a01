package org.deckle.tools.locate;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.session.Session;

/** Finds the text that a call means by its target, for the tools that mark it and do not rewrite it. */
public final class Locator {
    private Locator() {}

    public static List<Range> ranges(WriteTargets targets, Session session) {
        Snapshot snapshot = session.snapshot();
        List<Paragraph> body = snapshot.paragraphsIn(snapshot.body().range());
        return switch (targets.name()) {
            case "beginning" -> List.of(body.get(0).range());
            case "before", "after" ->
                throw Arguments.bad("The targets before and after are for new text. Name the text itself.");
            case "end" -> List.of(body.get(body.size() - 1).range());
            default ->
                targets.find().stream()
                        .map(Target::range)
                        .map(range -> range.within(snapshot.everything()))
                        .toList();
        };
    }

    /** With the arguments that name a target, which apply_markdown explains. */
    public static Schema schema(Schema schema) {
        return schema.with("search", "string", "")
                .with("section", "string", "")
                .with("start", "integer", "")
                .with("end", "integer", "");
    }

    /** The other arguments by which apply_markdown names a target, and some more. */
    public static List<String> argumentsAnd(String... more) {
        return Stream.concat(
                        Stream.of("target", "all_matches", "case_sensitive", "whole_words", "revision"),
                        Stream.of(more))
                .toList();
    }

    /** The first or the last block of a range: a table that it holds whole, or else a paragraph. */
    public static Node edge(Range range, boolean first, Snapshot snapshot) {
        int offset = Math.min(first ? range.start() : Math.max(range.start(), range.end() - 1), snapshot.length() - 1);
        return snapshot.tables().stream()
                .filter(it -> it.range().contains(new Range(offset, offset + 1))
                        && range.start() <= it.range().start()
                        && range.end() >= it.range().end() - 1
                        && !range.isEmpty())
                .<Node>map(it -> it)
                .findFirst()
                .orElse(snapshot.paragraphAt(offset));
    }

    /** The first entry of a table of contents. */
    public static Optional<Paragraph> contents(Snapshot snapshot) {
        return snapshot.paragraphs().stream()
                .filter(it ->
                        it.lock() == Protection.GENERATED && it.role().style().matches("Contents \\d+"))
                .findFirst();
    }
}
