package org.deckle.tools.locate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.ClauseNumbers;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.input.Query;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.text.Excerpt;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.SectionNames;
import org.deckle.tools.session.Session;
import org.jspecify.annotations.Nullable;

/** Finds what a search stands for, be it plain text, Markdown or a clause's number. */
public final class SearchResolver {
    public static final int LONGEST_SEARCH = 50_000;
    private static final int EXCERPT = 160;
    private static final int ROOM_FOR_KEYS = 340;

    /**
     * What was found.
     *
     * @param numbers the matches that are automatic numbers, each as the text of its paragraph
     * @param seen the formatting that the search spelled out
     */
    public record Found(List<Range> ranges, Set<Range> numbers, ShownFormatting seen) {}

    private final Session session;
    private final Snapshot snapshot;
    private final int excerptSize;

    public SearchResolver(Session session, ToolSettings settings) {
        int budget = settings.resultBudget();
        this.excerptSize = budget <= 0 ? EXCERPT : Math.min(EXCERPT, Math.max(EXCERPT / 4, budget - ROOM_FOR_KEYS));
        this.session = session;
        this.snapshot = session.snapshot();
    }

    public Found find(String search, boolean caseSensitive) {
        if (search.length() > LONGEST_SEARCH) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "A search can have " + LONGEST_SEARCH
                            + " characters. Search for the passage's first and last words, and use the range between.");
        }
        List<Range> ranges = session.search().find(search, caseSensitive);
        ShownFormatting seen = ShownFormatting.NOTHING;
        Optional<Query> query = ranges.isEmpty()
                ? Query.read(TagSyntax.undescribed(search, session.ids()::description), session.ids(), this::shownBy)
                : Optional.empty();
        if (query.isPresent()) {
            ranges = preferred(
                    session.search().find(query.get().text(), caseSensitive),
                    query.get().kind());
            seen = query.get().seen();
        }
        String text = TagSyntax.withNumbersAsText(search.replaceAll("^\\s*(#+|-)\\s+", ""))
                .strip();
        if (ranges.isEmpty()) {
            ranges = afterNumber(query.map(Query::text).orElse(text), caseSensitive);
        }
        Set<Range> numbers = text.length() > 40
                ? Set.of()
                : numbered(text)
                        .map(it -> new Range(it.start(), it.end()))
                        .filter(Predicate.not(ranges::contains))
                        .collect(Collectors.toSet());
        List<Range> all = Stream.concat(ranges.stream(), numbers.stream())
                .distinct()
                .sorted(Comparator.comparingInt(Range::start))
                .toList();
        return new Found(all, numbers, seen);
    }

    /** A match as a row of a result. */
    public ObjectNode row(Range match) {
        Outline outline = snapshot.outline();
        List<Paragraph> paragraphs = snapshot.paragraphsIn(match);
        Paragraph first = paragraphs.get(0);
        Range body = new Range(
                first.start(),
                Math.max(match.end(), paragraphs.get(paragraphs.size() - 1).end()));
        ObjectNode row = JsonNodeFactory.instance
                .objectNode()
                .put("start", match.start())
                .put("end", match.end())
                .put("text", snapshot.text(match))
                .put("heading", outline.headingOver(first));
        session.issued().add(match, IssuedRanges.Source.FOUND);
        if (!outline.numbers().of(first).isEmpty()) {
            row.put("number", outline.numbers().of(first));
        }
        if (snapshot.storyAt(first.start()).type() != Story.Type.BODY) {
            row.put("in", snapshot.storyAt(first.start()).type().name().toLowerCase(Locale.ROOT));
        }
        if (first.lock() != Protection.NONE) {
            row.put("locked", first.lock().name().toLowerCase(Locale.ROOT));
        } else if (isPartOfAField(first, match)) {
            row.put("locked", "generated");
        }
        if (outline.opensSection(first)) {
            int end = outline.section(first).end();
            row.put("section_end", end);
            session.issued().add(new Range(match.start(), Math.max(match.end(), end)), IssuedRanges.Source.OTHER);
        }
        return excerpt(body, new Range(match.start() - body.start(), match.end() - body.start()), row);
    }

    /** Adds the excerpt keys for a body of text, and for the match within it if there is one. */
    public ObjectNode excerpt(Range body, @Nullable Range match, ObjectNode row) {
        Excerpt excerpt = Excerpt.of(
                snapshot.text(body), match, match == null && excerptSize == EXCERPT ? 2 * EXCERPT : excerptSize);
        row.put("excerpt", excerpt.text()).put("excerpt_is", excerpt.basis()).put("body_length", excerpt.bodyLength());
        if (excerpt.partial()) {
            row.put("read_full", "get_markdown(scope=range, start=" + body.start() + ", end=" + body.end() + ")");
            session.issued().add(body, IssuedRanges.Source.OTHER);
        }
        return row;
    }

    /** "## Summary" means the heading, and above all one that says no more than that. */
    private List<Range> preferred(List<Range> ranges, Kind kind) {
        if (kind == Kind.PLAIN) {
            return ranges;
        }
        List<Range> ofKind = keepIfAny(ranges, range -> {
            Paragraph paragraph = snapshot.paragraphAt(range.start());
            return kind == Kind.HEADING
                    ? snapshot.outline().heading(paragraph).isPresent()
                    : paragraph.role().kind() == kind;
        });
        List<Range> whole = keepIfAny(ofKind, range -> {
            Paragraph paragraph = snapshot.paragraphAt(range.start());
            return Words.isBlank(snapshot.text(new Range(paragraph.start(), range.start())))
                    && Words.isBlank(snapshot.text(new Range(range.end(), Math.max(range.end(), paragraph.end()))));
        });
        return keepIfAny(
                whole, range -> snapshot.paragraphAt(range.start()).role().kind() == kind);
    }

    static List<Range> keepIfAny(List<Range> ranges, Predicate<Range> test) {
        List<Range> kept = ranges.stream().filter(test).toList();
        return kept.isEmpty() ? ranges : kept;
    }

    /** Finds "7.2 The tenant" where the number is automatic. */
    private List<Range> afterNumber(String text, boolean caseSensitive) {
        Matcher parts = Pattern.compile("(?s)((?:\\p{L}{1,20} )?\\S{0,20}[\\d)]\\S{0,20})\\s++(.+)")
                .matcher(text);
        if (!parts.matches()) {
            return List.of();
        }
        Set<Integer> starts = numbered(parts.group(1)).map(Paragraph::start).collect(Collectors.toSet());
        return starts.isEmpty()
                ? List.of()
                : session.search().find(parts.group(2), caseSensitive).stream()
                        .filter(range -> starts.contains(range.start()))
                        .toList();
    }

    /** A bare "3" or "a" is far more likely a word of the text than the number of an item. */
    private Stream<Paragraph> numbered(String number) {
        if (!number.matches(".*(\\d.*[.()].*|\\(\\w+\\)|\\w\\)|[\\p{L}§] ?\\d+|\\p{L} [IVXLC]+)")) {
            return Stream.empty();
        }
        String key = SectionNames.numberKey(number);
        ClauseNumbers numbers = snapshot.outline().numbers();
        return snapshot.paragraphs().stream()
                .filter(it -> !it.role().number().isEmpty()
                        && (SectionNames.numberKey(numbers.of(it)).equals(key)
                                || it.role().number().strip().equals(number)));
    }

    private String shownBy(long key) {
        return snapshot.paragraphs().stream()
                .flatMap(paragraph -> paragraph.content().objects().stream())
                .filter(item -> item.key() == key)
                .map(InlineObject::shown)
                .findFirst()
                .orElse("");
    }

    public boolean isWholeWords(Range match) {
        Paragraph first = snapshot.paragraphAt(match.start());
        Paragraph last = snapshot.paragraphAt(match.end());
        return Words.canStartAt(first.text().codePoints().toArray(), match.start() - first.start())
                && Words.canEndAt(last.text().codePoints().toArray(), match.end() - last.start());
    }

    /** A whole field can be replaced, but not some of the words that it shows. */
    private static boolean isPartOfAField(Paragraph paragraph, Range match) {
        return paragraph.content().objectsByAtom().entrySet().stream()
                .filter(it -> it.getValue().type() == InlineObject.Type.FIELD
                        || it.getValue().type() == InlineObject.Type.CITATION)
                .anyMatch(it -> {
                    int start = paragraph.start() + paragraph.content().offsetOfAtom(it.getKey());
                    var shown = new Range(start, start + it.getValue().length());
                    return shown.contains(match) && !shown.equals(match);
                });
    }
}
