package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Excerpt;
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
    private static final int LONGEST_DESCRIBED = 40;
    private static final String NOTHING_APPLIED =
            "Nothing was changed. To change it, add style, clear, color, highlight, font, size, align or language.";

    @Override
    public ToolSpec spec() {
        return Locator.schema(new Schema().with("target", "string", "As in apply_markdown"))
                .with("all_matches", "boolean", "")
                .with("style", "string", "Paragraph or character style, such as Heading 1")
                .with("clear", "boolean", "First remove formatting set by hand, such as bold")
                .with("color", "string", "#RRGGBB or none")
                .with("highlight", "string", "As color")
                .with("font", "string", "")
                .with("size", "number", "")
                .withChoice("align", FormatArguments.ALIGNMENTS)
                .with("language", "string", "For proofing")
                .spec(
                        "format_text",
                        "Apply a style or formatting. With only a target, tell its styles; with no arguments, list all. For bold and italic use apply_markdown.");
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
                "bold",
                "italic",
                "underline");
    }

    /** True is refused. False would ask to take the emphasis off. */
    @Override
    public List<String> idle(Arguments arguments) {
        return UnusedArguments.among(arguments, "bold", "italic", "underline");
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return FormatArguments.asksForAChange(arguments);
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        if (Stream.of("bold", "italic", "underline").anyMatch(name -> arguments.flag(name, false))) {
            throw Arguments.bad(
                    "format_text has no bold, italic or underline, and changed nothing. Use apply_markdown with **bold**, *italic* or <u>underline</u>.");
        }
        if (!writes(arguments)) {
            boolean targeted = Stream.of("search", "section", "target")
                            .anyMatch(name -> arguments.given(name).isPresent())
                    || arguments.number("end").orElse(0) > 0;
            return targeted
                    ? describe(
                            session,
                            Locator.ranges(new WriteTargets(session, arguments, settings, ""), session),
                            settings)
                    : list(session);
        }
        session.document().requireWritable();
        Snapshot snapshot = session.snapshot();
        var targets = new WriteTargets(session, arguments, settings, "");
        List<Range> ranges = Locator.ranges(targets, session);
        List<Slice> slices = ranges.stream()
                .flatMap(range -> snapshot.slicesIn(range).stream())
                .toList();
        FormatChange wanted = FormatArguments.read(
                arguments,
                name -> FormatArguments.style(
                        name, session.document().styles(), slices.stream().allMatch(Slice::isWhole)));
        Set<String> notes = new LinkedHashSet<>(targets.notes());
        List<Slice> free = slices.stream()
                .filter(it -> it.paragraph().lock() == Protection.NONE)
                .toList();
        if (free.isEmpty()) {
            throw WriteResults.barred(slices.get(0).paragraph().lock(), List.of());
        } else if (free.size() < slices.size()) {
            notes.add((slices.size() - free.size()) + " protected or generated paragraphs were left alone.");
        }
        Predicate<Slice> takesStyle = takesStyle(wanted, targets.name(), slices.get(0), snapshot, notes);
        List<Edit> edits = free.stream()
                .filter(slice -> takesStyle.test(slice) || !isHeadingStyle(wanted))
                .<Edit>map(slice -> new Edit.Restyle(slice, takesStyle.test(slice) ? wanted : wanted.withoutStyle()))
                .toList();
        Document.Receipt done = CheckedWrite.write(session.document(), snapshot, edits, settings.tracking());
        notes.addAll(done.notes());
        ToolEffect.Place place = ToolEffects.place(
                session,
                new Range(ranges.get(0).start(), ranges.get(ranges.size() - 1).end()));
        session.catchUpWithOwn();
        session.report(
                done.restyled() == 0
                        ? new ToolEffect.Kept(place)
                        : new ToolEffect.Marked(
                                ToolEffect.Subject.FORMATTED,
                                place,
                                wanted.style().map(Style::shownName).orElse(""),
                                done.untracked()));
        return WriteResults.result(
                done.restyled() == 0 ? "unchanged" : "ok",
                Math.min(done.restyled(), ranges.size()),
                ranges.get(0),
                notes,
                session);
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
        List<ObjectNode> rows = new ArrayList<>();
        ranges.stream()
                .flatMap(range -> snapshot.slicesIn(range).stream())
                .limit(MOST_DESCRIBED)
                .forEach(slice -> {
                    Paragraph paragraph = slice.paragraph();
                    int atom = 0;
                    for (Formatting.Run run : session.formatting(paragraph).runs()) {
                        AtomRange atoms = new AtomRange(atom, atom + run.atoms()).within(slice.atoms());
                        atom += run.atoms();
                        String text = snapshot.text(new Range(
                                paragraph.start() + paragraph.content().offsetOfAtom(atoms.start()),
                                paragraph.start() + paragraph.content().offsetOfAtom(atoms.end())));
                        if (!text.isBlank()) {
                            rows.add(JsonNodeFactory.instance
                                    .objectNode()
                                    .put("text", Excerpt.opening(text, LONGEST_DESCRIBED))
                                    .put("paragraph_style", paragraph.role().style())
                                    .put(
                                            "character_style",
                                            String.valueOf(
                                                    run.format().look().traits().getOrDefault(SpanStyle.STYLE, ""))));
                        }
                    }
                });
        session.report(new ToolEffect.Listed(ToolEffect.Subject.STYLES, rows.size()));
        ObjectNode result = ListResults.listed(
                "stretches",
                rows,
                session,
                settings.resultBudget() <= 0 ? 0 : Math.max(1, settings.resultBudget() - NOTHING_APPLIED.length()));
        return result.put("message", NOTHING_APPLIED);
    }
}
