package org.deckle.tools.locate;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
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
}
