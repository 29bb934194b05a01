package org.deckle.tools.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.builtin.CheckedWrite;
import org.deckle.tools.builtin.ListResults;
import org.deckle.tools.builtin.Tool;
import org.deckle.tools.builtin.ToolEffects;
import org.deckle.tools.builtin.UnusedArguments;
import org.deckle.tools.builtin.WriteResults;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.Locator;
import org.deckle.tools.locate.WriteTargets;
import org.deckle.tools.session.Session;

/** The tool {@code format_text}. */
public final class FormatText implements Tool {
    private static final int MOST_DESCRIBED = 50;
    private static final String NOTHING_APPLIED =
            "Nothing was changed. To change it, add what it is to be, such as style, color or size.";

    @Override
    public ToolSpec spec() {
        return schema().with("with_style", "string", "Target: all text in this style, or Headings")
                .with("define", "boolean", "Change the definition of style instead")
                .with("bold", "boolean", "")
                .with("italic", "boolean", "")
                .with("line_spacing", "number", "A factor")
                .with("space_before", "string", "Points, or with a unit: 1cm")
                .with("space_after", "string", "")
                .with("indent", "string", "")
                .with("first_line_indent", "string", "")
                .withChoice("numbering", FormatArguments.NUMBERINGS)
                .with("shading", "string", "Of cells or paragraphs, as color")
                .with("column_widths", "array", "Lengths or percentages")
                .spec(
                        "format_text",
                        "Apply a style or formatting. With only a target, tell its formatting; with no arguments, list the styles.");
    }

    @Override
    public Optional<ToolSpec> brief() {
        return Optional.of(schema().spec("format_text", "Apply a style or formatting. With only a target, tell it."));
    }

    private static Schema schema() {
        return Locator.schema(new Schema().with("target", "string", "As in apply_markdown"))
                .with("all_matches", "boolean", "")
                .with("style", "string", "Such as Heading 1")
                .with("clear", "boolean", "First remove formatting set by hand")
                .with("color", "string", "#RRGGBB or none")
                .with("highlight", "string", "")
                .with("font", "string", "")
                .with("size", "number", "")
                .withChoice("align", FormatArguments.ALIGNMENTS)
                .with("language", "string", "For proofing");
    }

    @Override
    public List<String> unlisted() {
        return Locator.argumentsAnd(
                "paragraph_style",
                "character_style",
                "colour",
                "background",
                "font_name",
                "font_size",
                "alignment",
                "underline");
    }

    @Override
    public List<String> idle(Arguments arguments) {
        return UnusedArguments.among(arguments, "bold", "italic", "underline").stream()
                .filter(name -> arguments.isFilledIn() && !arguments.flag(name, false))
                .toList();
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return FormatArguments.asksForAChange(arguments) || arguments.flag("define", false);
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        if (!writes(arguments)) {
            return isTargeted(arguments) || arguments.given("with_style").isPresent()
                    ? describe(session, Found.by(session, arguments, settings).ranges, settings)
                    : list(session);
        }
        session.document().requireWritable();
        if (arguments.flag("define", false)) {
            return define(session, arguments, settings);
        }
        Snapshot snapshot = session.snapshot();
        Found found = Found.by(session, arguments, settings);
        List<Range> ranges = found.ranges;
        List<Slice> slices = ranges.stream()
                .flatMap(range -> snapshot.slicesIn(range).stream())
                .toList();
        FormatChange wanted = FormatArguments.read(
                arguments,
                name -> FormatArguments.style(
                        name, session.document().styles(), slices.stream().allMatch(Slice::isWhole)));
        Set<String> notes = new LinkedHashSet<>(found.notes);
        List<Slice> free = slices.stream()
                .filter(it -> it.paragraph().lock() == Protection.NONE)
                .toList();
        if (free.isEmpty()) {
            throw WriteResults.barred(slices.get(0).paragraph().lock(), List.of());
        } else if (free.size() < slices.size()) {
            notes.add((slices.size() - free.size()) + " protected or generated paragraphs were left alone.");
        }
        Predicate<Slice> takesStyle = takesStyle(wanted, found.target, slices.get(0), snapshot, notes);
        Optional<Slice> counted = wanted.numbering().map(unused -> firstNumbered(free));
        Set<Edit> edits = new LinkedHashSet<>();
        for (Slice slice : free.stream()
                .filter(it -> takesStyle.test(it) || !isHeadingStyle(wanted))
                .toList()) {
            Optional<Edit> ofCell =
                    wanted.shading().flatMap(colour -> TableEdits.shading(slice.paragraph(), colour, snapshot));
            FormatChange own = (takesStyle.test(slice) ? wanted : wanted.withoutStyle())
                    .with(
                            wanted.numbering().filter(unused -> counted.equals(Optional.of(slice))),
                            wanted.shading().filter(unused -> ofCell.isEmpty()));
            ofCell.ifPresent(edits::add);
            if (!own.isEmpty()) {
                edits.add(new Edit.Restyle(slice, own));
            }
        }
        arguments
                .given("column_widths")
                .ifPresent(typed -> edits.add(TableEdits.widths(typed, ranges.get(0), snapshot)));
        return write(
                session,
                List.copyOf(edits),
                ranges,
                wanted.style().map(Style::shownName).orElse(""),
                notes,
                settings,
                Optional::empty);
    }

    private static ObjectNode define(Session session, Arguments arguments, ToolSettings settings) {
        if (Stream.of("search", "section", "column_widths")
                        .anyMatch(name -> arguments.given(name).isPresent())
                || arguments.hasOffsets()) {
            throw Arguments.bad(
                    "\"define\" changes a style everywhere, so it takes no target. Leave out one or the other.");
        }
        String name = Stream.of("style", "paragraph_style", "character_style", "with_style")
                .flatMap(it -> arguments.given(it).stream())
                .findFirst()
                .orElseThrow(
                        () -> Arguments.bad("\"define\" needs \"style\": its name, or Headings for all of those."));
        List<Style> styles = StyleEdits.named(name, session);
        FormatChange wanted =
                FormatArguments.read(arguments, unused -> styles.get(0)).withoutStyle();
        return write(
                session,
                StyleEdits.definitions(styles, wanted),
                List.of(session.snapshot().everything()),
                "",
                new LinkedHashSet<>(),
                settings,
                () -> StyleEdits.hidden(styles, wanted, session));
    }

    /** Writes edits that change no words. A remark may follow from how the document is then. */
    static ObjectNode write(
            Session session,
            List<Edit> edits,
            List<Range> ranges,
            String style,
            Set<String> notes,
            ToolSettings settings,
            Supplier<Optional<String>> remark) {
        Document.Receipt done = CheckedWrite.write(session.document(), session.snapshot(), edits, settings.tracking());
        notes.addAll(done.notes());
        ToolEffect.Place place = ToolEffects.place(
                session,
                new Range(ranges.get(0).start(), ranges.get(ranges.size() - 1).end()));
        session.catchUpWithOwn();
        remark.get().ifPresent(notes::add);
        session.report(
                done.restyled() == 0
                        ? new ToolEffect.Kept(place)
                        : new ToolEffect.Marked(ToolEffect.Subject.FORMATTED, place, style, done.untracked()));
        return WriteResults.result(
                done.restyled() == 0 ? "unchanged" : "ok",
                Math.min(done.restyled(), ranges.size()),
                ranges.get(0),
                notes,
                session);
    }

    /** The text that a call is about, with the name of its target. */
    private record Found(String target, List<Range> ranges, List<String> notes) {
        static Found by(Session session, Arguments arguments, ToolSettings settings) {
            Optional<String> style = arguments.given("with_style");
            Found bounds;
            if (style.isPresent() && !isTargeted(arguments)) {
                bounds = new Found("full", List.of(session.snapshot().everything()), List.of());
            } else {
                var targets = new WriteTargets(session, arguments, settings, "");
                bounds = new Found(targets.name(), Locator.ranges(targets, session), targets.notes());
            }
            if (style.isEmpty()) {
                return bounds;
            }
            List<Range> ranges = StyleEdits.ranges(StyleEdits.named(style.get(), session), bounds.ranges, session);
            if (ranges.isEmpty()) {
                throw new Refusal(
                        Refusal.Code.NO_MATCH,
                        "No text there has the style \"" + style.get()
                                + "\". With no arguments, format_text lists the styles in use.");
            }
            return new Found("with_style", ranges, bounds.notes);
        }
    }

    private static boolean isTargeted(Arguments arguments) {
        return Stream.of("search", "section")
                        .anyMatch(name -> arguments.given(name).isPresent())
                || arguments
                        .given("target")
                        .filter(it -> !it.equals("with_style"))
                        .isPresent()
                || arguments.number("end").orElse(0) > 0;
    }

    /** A count starts again once, and not at every item. A section's heading is not its list. */
    private static Slice firstNumbered(List<Slice> slices) {
        return slices.stream()
                .filter(it -> !it.paragraph().role().number().isEmpty())
                .min(Comparator.comparing(it -> it.paragraph().role().kind() != Kind.NUMBERED))
                .orElseThrow(
                        () -> Arguments.bad(
                                "\"numbering\" needs a paragraph with an automatic number. To make a list, use apply_markdown."));
    }

    /** Nobody who names a section or the document means one paragraph style for its headings, its text and its notes. */
    private static Predicate<Slice> takesStyle(
            FormatChange wanted, String target, Slice first, Snapshot snapshot, Set<String> notes) {
        if (wanted.style().filter(Style::ofParagraphs).isEmpty()
                || !List.of("section", "full").contains(target)) {
            return slice -> true;
        }
        if (isHeadingStyle(wanted)) {
            if (target.equals("full")) {
                throw Arguments.bad(
                        "A heading style is not for the whole document. Name one heading with \"section\" or \"search\".");
            }
            notes.add("Only the heading of the section was changed.");
            return slice -> slice.paragraph().index() == first.paragraph().index();
        }
        notes.add("The style went to the running text only. For a heading, a cell or a note, use \"search\".");
        return slice -> snapshot.outline().heading(slice.paragraph()).isEmpty()
                && slice.paragraph().flow()
                        == snapshot.storyAt(first.paragraph().start()).flow().number();
    }

    private static boolean isHeadingStyle(FormatChange wanted) {
        return wanted.style()
                .filter(style ->
                        style.level() > 0 || List.of("Title", "Subtitle").contains(style.name()))
                .isPresent();
    }

    private static ObjectNode list(Session session) {
        Map<String, Long> uses = session.snapshot().paragraphs().stream()
                .collect(Collectors.groupingBy(it -> it.role().style(), Collectors.counting()));
        List<Style> styles = session.document().styles();
        List<Style> used = styles.stream()
                .filter(style -> style.ofParagraphs() ? uses.containsKey(style.name()) : style.inUse())
                .toList();
        ObjectNode result = Gate.result("ok").put("total", used.size());
        styles.stream()
                .filter(style -> !used.contains(style)
                        && (style.custom()
                                || style.name().matches("Heading [1-4]|Title|Text body|Quotations|Emphasis")))
                .map(Style::shownName)
                .forEach(result.putArray("unused")::add);
        ArrayNode rows = result.putArray("styles");
        for (Style style : used) {
            ObjectNode row = rows.addObject()
                    .put("name", style.shownName())
                    .put("type", style.ofParagraphs() ? "paragraph" : "character");
            if (style.ofParagraphs()) {
                row.put("paragraphs", uses.getOrDefault(style.name(), 0L));
            }
        }
        session.report(new ToolEffect.Listed(ToolEffect.Subject.STYLES, used.size()));
        return result;
    }

    private static ObjectNode describe(Session session, List<Range> ranges, ToolSettings settings) {
        Snapshot snapshot = session.snapshot();
        List<ObjectNode> rows = ranges.stream()
                .flatMap(range -> snapshot.slicesIn(range).stream())
                .limit(MOST_DESCRIBED)
                .flatMap(slice -> Stretches.described(slice, session))
                .toList();
        session.report(new ToolEffect.Listed(ToolEffect.Subject.STYLES, rows.size()));
        ObjectNode result = ListResults.listed(
                "stretches",
                rows,
                session,
                settings.resultBudget() <= 0 ? 0 : Math.max(1, settings.resultBudget() - NOTHING_APPLIED.length()));
        return result.put("message", NOTHING_APPLIED);
    }
}
