package org.deckle.tools.locate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.SectionMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.text.Coverage;
import org.deckle.text.Folding;
import org.deckle.text.Words;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** Works out where a write is to go. */
public final class WriteTargets {
    public static final List<String> NAMES =
            List.of("section", "range", "search", "selection", "beginning", "end", "full");
    private static final int MOST_MATCHES = 20_000;
    private static final int MOST_LISTED = 10;

    private final Session session;
    private final Snapshot snapshot;
    private final Arguments arguments;
    private final ToolSettings settings;
    private final RangeResolver places;
    private final String markdown;
    private final String name;

    /** Whether the text is known to the model from the call itself, whatever it has read. */
    private boolean vouchedFor;

    private boolean exact;
    private int insideWords;

    public WriteTargets(Session session, Arguments arguments, ToolSettings settings, String markdown) {
        this.session = session;
        this.snapshot = session.snapshot();
        this.arguments = arguments;
        this.settings = settings;
        this.places = new RangeResolver(session, settings);
        this.markdown = markdown;
        this.name = arguments.choice("target", NAMES).orElseGet(this::implied);
    }

    public String name() {
        return name;
    }

    public boolean isVouchedFor() {
        return vouchedFor;
    }

    /** What the model should know of the places that were found. */
    public List<String> notes() {
        return insideWords == 0
                ? List.of()
                : List.of(insideWords + " further matches are inside longer words, and were left alone.");
    }

    public boolean isExact() {
        return exact;
    }

    public List<Target> find() {
        List<Node> body = snapshot.body().flow().nodes();
        boolean emptyBody = body.size() == 1
                && body.get(0) instanceof Paragraph only
                && only.content().atoms().isEmpty();
        return switch (name) {
            case "search" -> matches();
            case "section" -> List.of(section());
            case "range" -> List.of(range());
            case "selection" -> List.of(selection());
            case "full" -> List.of(text(snapshot.everything()));
            default -> {
                boolean before = name.equals("beginning");
                Node edge = body.get(before ? 0 : body.size() - 1);
                yield List.of(emptyBody ? text(edge.range()) : beside(edge, before));
            }
        };
    }

    private String implied() {
        boolean range =
                arguments.number("start").isPresent() || arguments.number("end").isPresent();
        if (arguments.given("search").isPresent()) {
            return "search";
        }
        boolean section = arguments.given("section").isPresent();
        // Models fill in the numbers that they do not use with 0.
        if (section
                && arguments.number("start").orElse(0) == 0
                && arguments.number("end").orElse(0) == 0) {
            return "section";
        }
        if (range && !section) {
            return "range";
        }
        throw Arguments.bad(
                "Say where with \"target\": section (with \"section\"), range (with \"start\" and \"end\"), "
                        + "search (with \"search\"), selection, beginning, end or full.");
    }

    private Target range() {
        Supplier<Refusal> missing = () -> Arguments.bad("The target \"range\" needs both \"start\" and \"end\".");
        int start = arguments.number("start").orElseThrow(missing);
        int end = arguments.number("end").orElseThrow(missing);
        IssuedRanges.Reading reading = places.forWriting(start, end, arguments);
        Range range = reading.tracked().range();
        // Typing since that revision has been judged. Earlier typing has not, since an outline gives numbers alone.
        vouchedFor = session.issued().has(start)
                && session.issued().has(end)
                && session.readCoverageIn(reading.revision())
                        .typed()
                        .within(new Range(start, end))
                        .isEmpty();
        // The end of the body's last section is also where the first note or header starts.

        boolean afterBody = range.equals(Range.at(snapshot.body().range().end()))
                && !session.issued().startsMatch(start);
        if (afterBody || range.start() == snapshot.length()) {
            List<Node> body = snapshot.body().flow().nodes();
            return beside(body.get(body.size() - 1), false);
        }
        // Several paragraphs at a heading's start end the section before it, and take nothing from the heading.
        Paragraph at = snapshot.paragraphAt(range.start());
        if (range.equals(Range.at(at.start()))
                && at.role().kind() == Kind.HEADING
                && !at.text().isBlank()
                && draft(range).page().blocks().size() > 1) {
            return beside(at, true);
        }
        return session.issued().isBareMatch(new Range(start, end))
                ? new Target.Text(range, draft(range), false, paragraph -> ShownFormatting.NOTHING)
                : text(range);
    }

    private Target selection() {
        IssuedRanges.Reading selection = places.selection();
        vouchedFor = selection.revision() != session.revisions().current();
        return text(places.usable(selection.tracked()));
    }

    private Target section() {
        Paragraph first = new Sections(session)
                .named(arguments
                        .given("section")
                        .orElseThrow(() -> Arguments.bad(
                                "The target \"section\" needs \"section\": a heading's text or number.")));
        Range section = snapshot.outline().section(first);
        Target.Text whole = text(section);
        Optional<Outline.Heading> heading = snapshot.outline().heading(first);
        if (heading.isEmpty() || whole.draft().isEmpty()) {
            return whole;
        }
        Optional<ParsedMarkdown> withHeading = SectionMarkdown.withHeading(
                whole.draft(),
                snapshot,
                heading.get(),
                whole.seen().apply(first).kind());
        if (withHeading.isPresent()) {
            return new Target.Text(section, withHeading.get(), true, whole.seen());
        }
        Range body = new Range(first.range().end(), section.end());
        return body.isEmpty() ? new Target.Beside(first, false, whole.draft()) : text(body);
    }

    private List<Target> matches() {
        String search = arguments
                .given("search")
                .orElseThrow(() -> Arguments.bad("The target \"search\" needs \"search\": the text to look for."));
        boolean all = arguments.flag("all_matches", false);
        SearchResolver finder = new SearchResolver(session, settings);
        SearchResolver.Found found = finder.find(search, arguments.flag("case_sensitive", true));
        Range bounds = bounds();
        List<Range> ranges = found.ranges().stream()
                .filter(range -> bounds.contains(range) && !found.numbers().contains(range))
                .toList();
        if (ranges.isEmpty()) {
            throw found.numbers().isEmpty()
                    ? noMatch(search, finder)
                    : new Refusal(
                            Refusal.Code.GENERATED,
                            "\"" + search
                                    + "\" is an automatic number, which cannot be edited. To change the clause, use it as \"section\".");
        }
        vouchedFor = true;
        int everywhere = ranges.size();
        ranges = SearchResolver.keepIfAny(ranges, this::isWholeWords);
        insideWords = everywhere - ranges.size();
        exact = !search.equals(markdown) && Folding.fold(search).equals(Folding.fold(markdown));
        if (exact) {
            ranges = SearchResolver.keepIfAny(
                    ranges, range -> snapshot.text(range).equals(search));
        }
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
        return ranges.stream()
                .<Target>map(range -> new Target.Text(range, draft(range), false, paragraph -> found.seen()))
                .toList();
    }

    private boolean isWholeWords(Range range) {
        return IntStream.of(range.start(), range.end()).noneMatch(offset -> {
            Paragraph paragraph = snapshot.paragraphAt(offset);
            return Words.splitsWord(paragraph.text().codePoints().toArray(), offset - paragraph.start());
        });
    }

    /** A section or a range that comes with a search says where to look. */
    private Range bounds() {
        Optional<String> section = arguments.given("section");
        if (section.isPresent()) {
            return snapshot.outline().section(new Sections(session).named(section.get()));
        }
        int start = arguments.number("start").orElse(0);
        int end = arguments.number("end").orElse(0);
        return end > start ? places.forReading(start, end, arguments) : snapshot.everything();
    }

    private Refusal noMatch(String search, SearchResolver finder) {
        Optional<Range> otherCase = finder.find(search, false).ranges().stream().findFirst();
        Optional<ObjectNode> nearest = otherCase
                .map(finder::row)
                .or(() -> session.search().nearest(search).map(paragraph -> {
                    Range range = new Range(paragraph.start(), paragraph.end());
                    session.issued().add(range, IssuedRanges.Source.FOUND);
                    return finder.excerpt(
                            range,
                            null,
                            JsonNodeFactory.instance
                                    .objectNode()
                                    .put("start", range.start())
                                    .put("end", range.end()));
                }));
        return new Refusal(
                Refusal.Code.NO_MATCH,
                "The search matches nothing, so nothing was changed. "
                        + (nearest.isPresent() ? "The closest passage is in \"nearest\". " : "")
                        + "Copy the words exactly, or use the target \"section\" or \"range\".",
                nearest.map(row -> Map.<String, Object>of(
                                "nearest", row, "revision", session.revisions().current()))
                        .orElse(Map.of()));
    }

    private Target.Text text(Range range) {
        Coverage shown = session.readCoverage().shown();
        Map<Integer, ShownFormatting> known = new HashMap<>();
        Function<Paragraph, ShownFormatting> seen = paragraph -> known.computeIfAbsent(paragraph.index(), index -> {
            Range text = new Range(paragraph.start(), paragraph.end());
            return shown.contains(range.overlaps(text) ? range.within(text) : text)
                            && !session.shownMarks().hasNew(paragraph, session.formatting(paragraph))
                    ? ShownFormatting.EVERYTHING
                    : ShownFormatting.NOTHING;
        });
        return new Target.Text(range, draft(range), true, seen);
    }

    private Target beside(Node node, boolean before) {
        return new Target.Beside(node, before, ParsedMarkdown.addition(markdown, snapshot, session.ids()));
    }

    private ParsedMarkdown draft(Range range) {
        return ParsedMarkdown.read(markdown, snapshot, range, session.ids());
    }
}
