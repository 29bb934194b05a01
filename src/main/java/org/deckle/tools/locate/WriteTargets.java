package org.deckle.tools.locate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.document.Refusal;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.SectionMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.tree.Block;
import org.deckle.text.Coverage;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** Works out where a write is to go. */
public final class WriteTargets {
    public static final List<String> NAMES =
            List.of("section", "range", "search", "selection", "beginning", "end", "full", "before", "after");
    private final Session session;
    private final Snapshot snapshot;
    private final Arguments arguments;
    private final ToolSettings settings;
    private final RangeResolver places;
    private final String markdown;
    private final String name;
    private final Additions additions;

    /** Whether the text is known to the model from the call itself, whatever it has read. */
    private boolean vouchedFor;

    private boolean exact;
    private List<String> notes = List.of();

    public WriteTargets(Session session, Arguments arguments, ToolSettings settings, String markdown) {
        this.session = session;
        this.snapshot = session.snapshot();
        this.arguments = arguments;
        this.settings = settings;
        this.places = new RangeResolver(session, settings);
        this.markdown = markdown;
        this.name = arguments.choice("target", NAMES).orElseGet(this::implied);
        this.additions = new Additions(session, arguments, markdown, name);
    }

    public String name() {
        return name;
    }

    public boolean isVouchedFor() {
        return vouchedFor;
    }

    /** What the model should know of the places that were found. */
    public List<String> notes() {
        return notes;
    }

    public boolean isExact() {
        return exact;
    }

    public List<Target> find() {
        List<Target> targets = places();
        if (!List.of("search", "section", "before", "after").contains(name)) {
            requireOnePlace(targets.get(0).range());
        }
        return targets;
    }

    private List<Target> places() {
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
            case "contents" ->
                List.of(text(Locator.contents(snapshot).orElseThrow().range()));
            case "before", "after" ->
                neighbours().stream()
                        .map(range -> Locator.edge(range, name.equals("before"), snapshot))
                        .map(additions::outOfCell)
                        .distinct()
                        .<Target>map(node -> emptyBody
                                ? text(node.range())
                                : name.equals("after") ? additions.after(node) : additions.beside(node, true))
                        .toList();
            default -> {
                boolean before = name.equals("beginning");
                Node edge = body.get(before ? 0 : body.size() - 1);
                yield List.of(emptyBody ? text(edge.range()) : additions.beside(edge, before));
            }
        };
    }

    /** What new paragraphs are to stand beside. */
    private List<Range> neighbours() {
        if (arguments.given("search").isPresent()) {
            var search = new SearchMatches(session, arguments, settings, "");
            notes = search.notes();
            return search.ranges();
        }
        if (arguments.given("section").isPresent() && !arguments.hasOffsets()) {
            return List.of(snapshot.outline()
                    .section(new Sections(session)
                            .named(arguments.given("section").get())));
        }
        int start = arguments
                .number("start")
                .or(() -> arguments.number("end"))
                .orElseThrow(() -> Arguments.bad(
                        "The target \"" + name + "\" needs \"section\", \"search\", or \"start\" and \"end\"."));
        return List.of(places.forWriting(start, arguments.number("end").orElse(start), arguments)
                .tracked()
                .range());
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
        if (!section
                && markdown.strip().equals("<contents/>")
                && Locator.contents(snapshot).isPresent()) {
            return "contents";
        }
        // A header or a footer says where it goes.
        if (!section && markdown.strip().matches("(?s)<(header|footer)>.*</(header|footer)>")) {
            return "end";
        }
        throw Arguments.bad(
                "Say where with \"target\": section (with \"section\"), range (with \"start\" and \"end\"), "
                        + "search (with \"search\"), before or after one of those, selection, beginning, end or full.");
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
            return additions.beside(body.get(body.size() - 1), false);
        }
        // Several paragraphs at a heading's start end the section before it, and take nothing from the heading.
        Paragraph at = snapshot.paragraphAt(range.start());
        if (range.equals(Range.at(at.start()))
                && at.role().kind() == Kind.HEADING
                && !at.text().isBlank()
                && draft(range).page().blocks().size() > 1) {
            return additions.beside(at, true);
        }
        if (range.isEmpty()
                && (range.start() == at.start() || range.start() == at.end())
                && !at.text().isBlank()
                && draft(range).page().blocks().stream().anyMatch(WriteTargets::standsAlone)) {
            return additions.beside(at, range.start() == at.start());
        }
        ShownAddresses.Place place =
                new ShownAddresses(session).widened(List.of(range), markdown).get(0);
        return session.issued().isBareMatch(new Range(start, end))
                        || !place.range().equals(range)
                ? new Target.Text(
                        place.range(),
                        ParsedMarkdown.read(place.markdown(), snapshot, place.range(), session.ids()),
                        false,
                        paragraph -> ShownFormatting.NOTHING)
                : text(range);
    }

    /** Whether a block cannot share a paragraph with other words. */
    private static boolean standsAlone(Block block) {
        return !(block instanceof Block.Text text)
                || text.made()
                        .anyMatch(it -> it instanceof NewObject.Divider
                                || it instanceof NewObject.Counter
                                || (it instanceof NewObject.Latex latex && latex.displayed()));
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
        requireOnePlace(section);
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
        return body.isEmpty() ? new Target.Beside(first, false, whole.draft(), Optional.empty()) : text(body);
    }

    private List<Target> matches() {
        var search = new SearchMatches(session, arguments, settings, markdown);
        vouchedFor = true;
        exact = search.isExact();
        notes = search.notes();
        return new ShownAddresses(session)
                .widened(search.ranges(), markdown).stream()
                        .<Target>map(place -> {
                            ParsedMarkdown draft =
                                    ParsedMarkdown.read(place.markdown(), snapshot, place.range(), session.ids());
                            return new Target.Text(
                                    place.range(),
                                    place.markdown().equals(markdown)
                                            ? search.withCapitals(draft, place.range())
                                            : draft,
                                    false,
                                    paragraph -> search.seen());
                        })
                        .toList();
    }

    /** Models repeat what they know of a place, which does no harm. Arguments that name another place are refused. */
    private void requireOnePlace(Range range) {
        int start = arguments.number("start").orElse(0);
        int end = arguments.number("end").orElse(0);
        boolean otherOffsets = arguments.hasOffsets()
                && switch (name) {
                    case "range" -> false;
                    case "section" ->
                        start < range.start()
                                || start
                                        > snapshot.paragraphAt(range.start())
                                                .range()
                                                .end();
                    case "end" -> Math.max(start, end) < range.end() - 1 || (start > 0 && start < range.end() - 1);
                    case "full" -> start > 0 || end < snapshot.body().range().end() - 1;
                    default -> start != range.start() || Math.abs(end - range.end()) > 1;
                };
        boolean otherSection = !name.equals("section")
                && arguments
                        .given("section")
                        .map(section -> snapshot.outline().section(new Sections(session).named(section)))
                        .filter(section -> !section.contains(range))
                        .isPresent();
        Range named =
                name.equals("section") ? snapshot.paragraphAt(range.start()).range() : range;
        boolean otherWords = arguments
                .given("search")
                .filter(search -> new SearchResolver(session, settings)
                        .find(search, false).ranges().stream()
                                .noneMatch(match -> named.contains(match)
                                        && (name.equals("section") || match.length() >= named.length() - 1)))
                .isPresent();
        if (otherOffsets || otherSection || otherWords) {
            throw Arguments.bad("The target \"" + name + "\" is another place than "
                    + (otherWords ? "\"search\"" : otherSection ? "\"section\"" : "\"start\" and \"end\"")
                    + " name, so nothing was changed. Leave out one of them."
                    + (otherSection && range.isEmpty()
                            ? " To add to a section, set start and end to the section_end that find_text gives for its heading."
                            : ""));
        }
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

    private ParsedMarkdown draft(Range range) {
        return ParsedMarkdown.read(markdown, snapshot, range, session.ids());
    }
}
