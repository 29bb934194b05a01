package org.deckle.tools.locate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Unshown;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** Finds matches outside the text that a reader sees, so that a request to take a name out misses none. */
public final class Elsewhere {
    private static final int MOST_ROWS = 20;
    private static final int EXCERPT = 120;

    private final Session session;
    private final Function<String, Optional<Range>> firstMatch;
    private final List<ObjectNode> rows = new ArrayList<>();

    private Elsewhere(Session session, Function<String, Optional<Range>> firstMatch) {
        this.session = session;
        this.firstMatch = firstMatch;
        session.document().unshownInParagraphs().forEach(this::add);
        List<Unshown.Words> found = session.document().unshownWords().stream()
                .filter(it -> matches(it.text()) || (it.kind() == Unshown.Kind.COMMENT && matches(it.name())))
                .toList();
        if (found.stream().anyMatch(it -> it.kind() == Unshown.Kind.COMMENT)) {
            session.document().comments().stream()
                    .flatMap(it -> Stream.concat(Stream.of(it), it.replies().stream()))
                    .forEach(this::add);
        }
        found.stream()
                .filter(it -> it.kind() != Unshown.Kind.COMMENT)
                .forEach(it -> row(it.kind().name().toLowerCase(Locale.ROOT), it.text())
                        .put("name", it.name()));
    }

    public static Elsewhere of(Session session, PatternSearch pattern) {
        return new Elsewhere(session, text -> pattern.in(text).stream().findFirst());
    }

    /** An address has no capitals, spaces or whole words, so only its letters are compared. */
    public static Elsewhere of(Session session, String search) {
        String wanted = Folding.name(search);
        String letters = wanted.replace(" ", "");
        return new Elsewhere(session, text -> {
            String folded = Folding.lowerCase(text);
            int at = folded.indexOf(wanted);
            if (wanted.isEmpty()
                    || (at < 0
                            && !Folding.name(text).contains(wanted)
                            && !(text.contains(":")
                                    && folded.replaceAll("%20|[-_.+]", "").contains(letters)))) {
                return Optional.empty();
            }
            return Optional.of(
                    at < 0
                            ? Range.at(0)
                            : new Range(text.codePointCount(0, at), text.codePointCount(0, at + wanted.length())));
        });
    }

    public void addTo(ObjectNode result) {
        if (!rows.isEmpty()) {
            result.put("total_elsewhere", rows.size())
                    .putArray("elsewhere")
                    .addAll(rows.stream().limit(MOST_ROWS).toList());
        }
    }

    /** For a write that was to change every match. The words that it deletes are no news. */
    public Optional<String> note() {
        String where = rows.stream()
                .map(it -> it.path("in").asText().replace('_', ' '))
                .filter(it -> !it.startsWith("tracked"))
                .distinct()
                .collect(Collectors.joining(", "));
        return Optional.of(where)
                .filter(it -> !it.isEmpty())
                .map(it -> "It also occurs outside the text, where it was not changed: " + it
                        + ". find_text lists those. Tell the user.");
    }

    private void add(Unshown.InParagraph held) {
        Paragraph paragraph = session.snapshot().paragraphs().get(held.paragraph());
        Range range = new Range(paragraph.start(), paragraph.end());
        held.links().stream()
                .sorted()
                .filter(it -> !it.startsWith("#") && matches(it))
                .forEach(it -> place(row("link_address", it), range));
        if (matches(held.deleted())) {
            place(row("tracked_deletion", held.deleted()), range);
        }
    }

    /** One on hidden text is as hidden as that. */
    private void add(Comment comment) {
        comment.range()
                .filter(unused -> matches(comment.text()) || matches(comment.author()))
                .ifPresent(range -> place(
                        row("comment", comment.text())
                                .put("id", session.ids().ofComment(comment.key()))
                                .put("author", comment.author()),
                        range));
    }

    private boolean matches(String text) {
        return !text.isEmpty() && firstMatch.apply(text).isPresent();
    }

    private ObjectNode row(String where, String text) {
        ObjectNode row = JsonNodeFactory.instance
                .objectNode()
                .put("in", where)
                .put(
                        "text",
                        Excerpt.of(text, firstMatch.apply(text).orElse(null), EXCERPT)
                                .text());
        rows.add(row);
        return row;
    }

    private void place(ObjectNode row, Range range) {
        row.put("start", range.start()).put("end", range.end());
        session.issued().add(range, IssuedRanges.Source.OTHER);
    }
}
