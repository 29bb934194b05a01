package org.deckle.tools.locate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.Capitals;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.text.Folding;
import org.deckle.text.TagSyntax;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** The matches of a search that a write is to change. */
final class SearchMatches {
    private static final int MOST_MATCHES = 20_000;
    private static final int MOST_LISTED = 10;

    private final Session session;
    private final Snapshot snapshot;
    private final SearchResolver finder;
    private final String search;
    private final boolean caseSensitive;
    private final boolean exact;
    private final ShownFormatting seen;
    private final List<Range> ranges;
    private final int insideWords;
    private final long otherCapitals;

    /** Refuses unless there is one match, or all are asked for. */
    SearchMatches(Session session, Arguments arguments, ToolSettings settings, String markdown) {
        this.session = session;
        this.snapshot = session.snapshot();
        this.finder = new SearchResolver(session, settings);
        this.search = arguments
                .given("search")
                .orElseThrow(() -> Arguments.bad("The target \"search\" needs \"search\": the text to look for."));
        this.caseSensitive = arguments.flag("case_sensitive", true);
        this.exact = !search.equals(markdown) && Folding.fold(search).equals(Folding.fold(markdown));
        boolean all = arguments.flag("all_matches", false);
        SearchResolver.Found found = finder.find(search, caseSensitive);
        this.seen = found.seen();
        Range bounds = bounds(arguments, settings);
        List<Range> anywhere = within(found, bounds);
        List<Range> words = asWords(anywhere, arguments.flag("whole_words"));
        this.insideWords = anywhere.size() - words.size();
        this.ranges = exact
                ? SearchResolver.keepIfAny(words, range -> snapshot.text(range).equals(search))
                : words;
        requireCount(all);
        Set<Range> same = Set.copyOf(found.ranges());
        this.otherCapitals = all && caseSensitive
                ? finder.find(search, false).ranges().stream()
                        .filter(it -> !same.contains(it) && bounds.contains(it) && finder.isWholeWords(it))
                        .count()
                : 0;
    }

    List<Range> ranges() {
        return ranges;
    }

    /** The formatting that the search spelled out. */
    ShownFormatting seen() {
        return seen;
    }

    /** Whether a change of quote, dash or space is the very point of the write. */
    boolean isExact() {
        return exact;
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (insideWords > 0) {
            notes.add(insideWords + " further "
                    + (insideWords == 1
                            ? "match is inside a longer word, and was"
                            : "matches are inside longer words, and were")
                    + " left alone. \"whole_words\": false takes those too.");
        }
        if (otherCapitals > 0) {
            notes.add("The words also stand with other capitals, in " + otherCapitals
                    + (otherCapitals == 1 ? " place" : " places")
                    + " left alone. \"case_sensitive\": false takes those too.");
        }
        return notes;
    }

    ParsedMarkdown withCapitals(ParsedMarkdown draft, Range match) {
        return caseSensitive ? draft : Capitals.like(snapshot.text(match), search, draft);
    }

    private List<Range> within(SearchResolver.Found found, Range bounds) {
        List<Range> words = found.ranges().stream()
                .filter(range -> !found.numbers().contains(range))
                .toList();
        List<Range> inside = words.stream().filter(bounds::contains).toList();
        if (!inside.isEmpty()) {
            return inside;
        }
        if (!words.isEmpty()) {
            throw noMatch(
                    "The search matches only outside that section or range", "Leave that out, or give another.", words);
        }
        if (!found.numbers().isEmpty()) {
            throw new Refusal(
                    Refusal.Code.GENERATED,
                    "\"" + search
                            + "\" is an automatic number, which cannot be edited. To change the clause, use it as \"section\".");
        }
        if (!search.isBlank() && TagSyntax.withoutTags(search, name -> false).isBlank()) {
            throw noMatch(
                    "A tag by itself has no text to find",
                    "Search for a word beside it, send that word again, and name the tag in \"remove\".",
                    List.of());
        }
        List<Range> otherCase = finder.find(search, false).ranges();
        throw otherCase.isEmpty()
                ? noMatch(
                        "The search matches nothing",
                        "Copy the words exactly, or use the target \"section\" or \"range\".",
                        List.of())
                : noMatch(
                        "The search matches only with other capitals",
                        "Copy the words exactly, or set \"case_sensitive\" to false.",
                        otherCase);
    }

    private List<Range> asWords(List<Range> matches, Optional<Boolean> wholeWords) {
        if (!wholeWords.orElse(true)) {
            return matches;
        }
        List<Range> whole = matches.stream().filter(finder::isWholeWords).toList();
        if (whole.isEmpty() && wholeWords.isPresent()) {
            throw noMatch("The search matches only inside longer words", "Leave out \"whole_words\".", matches);
        }
        return whole.isEmpty() ? matches : whole;
    }

    private void requireCount(boolean all) {
        if (ranges.size() > 1 && !all) {
            throw new Refusal(
                    Refusal.Code.SEVERAL_MATCHES,
                    "The search matches " + ranges.size()
                            + " places. Use the target \"range\" with the start and end of one, "
                            + "search for more of the text, or set \"all_matches\".",
                    Map.of(
                            "total",
                            ranges.size(),
                            "revision",
                            session.revisions().current(),
                            "matches",
                            ranges.stream().limit(MOST_LISTED).map(finder::row).toList()));
        }
        if (ranges.size() > MOST_MATCHES) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "The search matches " + ranges.size() + " places, and one call can change " + MOST_MATCHES
                            + ". Add \"section\" to narrow it.");
        }
    }

    /** A section or a range that comes with a search says where to look. With "start" alone, it runs to the end. */
    private Range bounds(Arguments arguments, ToolSettings settings) {
        Range section = arguments
                .given("section")
                .map(name -> snapshot.outline().section(new Sections(session).named(name)))
                .orElse(snapshot.everything());
        if (!arguments.hasOffsets()) {
            return section;
        }
        var places = new RangeResolver(session, settings);
        int start = arguments.number("start").orElse(0);
        int end = arguments.number("end").filter(it -> it != 0).orElse(start);
        Range range = places.forReading(start, end, arguments);
        return (range.isEmpty() ? new Range(range.start(), snapshot.length()) : range).within(section);
    }

    private Refusal noMatch(String cause, String cure, List<Range> near) {
        Optional<ObjectNode> nearest =
                near.stream().findFirst().map(finder::row).or(this::closestParagraph);
        return new Refusal(
                Refusal.Code.NO_MATCH,
                cause + ", so nothing was changed. "
                        + (nearest.isPresent() ? "The closest passage is in \"nearest\". " : "") + cure,
                nearest.map(row -> Map.<String, Object>of(
                                "nearest", row, "revision", session.revisions().current()))
                        .orElse(Map.of()));
    }

    private Optional<ObjectNode> closestParagraph() {
        return session.search().nearest(search).map(paragraph -> {
            Range range = new Range(paragraph.start(), paragraph.end());
            session.issued().add(range, IssuedRanges.Source.FOUND);
            return finder.excerpt(
                    range,
                    null,
                    JsonNodeFactory.instance
                            .objectNode()
                            .put("start", range.start())
                            .put("end", range.end()));
        });
    }
}
