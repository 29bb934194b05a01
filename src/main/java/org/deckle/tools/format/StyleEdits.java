package org.deckle.tools.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.text.Words;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.session.Session;

/** What {@code format_text} does by the name of a style: find its text, or change its definition. */
final class StyleEdits {
    private static final int MOST_CHECKED = 200;

    private StyleEdits() {}

    static List<Style> named(String name, Session session) {
        List<Style> all = session.document().styles();
        if (!FormatArguments.namesAllHeadings(name)) {
            return List.of(FormatArguments.style(name, all, true));
        }
        Outline outline = session.snapshot().outline();
        // A style with no outline level counts if most of its paragraphs are titles.
        Map<String, Integer> lead = session.snapshot().paragraphs().stream()
                .filter(it -> !Words.isBlank(it.text()))
                .collect(Collectors.toMap(
                        it -> it.role().style(), it -> outline.heading(it).isPresent() ? 1 : -1, Integer::sum));
        return all.stream()
                .filter(Style::ofParagraphs)
                .filter(it -> it.name().matches("Heading [1-4]")
                        || (lead.getOrDefault(it.name(), 0) > 0
                                && !it.name().matches("Standard|Text body|Title|Subtitle|Table.*|Caption|Contents.*")
                                && (it.level() > 0
                                        || outline.headings().stream()
                                                .anyMatch(heading -> heading.listed()
                                                        && heading.paragraph()
                                                                .role()
                                                                .style()
                                                                .equals(it.name())))))
                .toList();
    }

    /** The text within some bounds that has one of the styles. */
    static List<Range> ranges(List<Style> styles, List<Range> bounds, Session session) {
        Set<String> names = styles.stream().map(Style::name).collect(Collectors.toSet());
        Stream<Slice> slices = bounds.stream().flatMap(range -> session.snapshot().slicesIn(range).stream());
        if (styles.get(0).ofParagraphs()) {
            return slices.filter(it -> names.contains(it.paragraph().role().style()))
                    .map(Slice::range)
                    .toList();
        }
        bounds.forEach(session::readAhead);
        return slices.flatMap(slice -> Stretches.of(slice, session).stream())
                .filter(it -> names.contains(it.characterStyle()))
                .map(Stretches.Stretch::range)
                .toList();
    }

    static List<Edit> definitions(List<Style> styles, FormatChange change) {
        if (change.clear()
                || change.numbering().isPresent()
                || change.language().isPresent()) {
            throw Arguments.bad(
                    "\"clear\", \"numbering\" and \"language\" are for text, and not for \"define\". Use \"with_style\" for those.");
        }
        if (change.isEmpty()) {
            throw Arguments.bad("\"define\" needs what the style is to be, such as \"color\" or \"space_after\".");
        }
        if (!styles.get(0).ofParagraphs()
                && (change.alignment().isPresent()
                        || !change.measures().isEmpty()
                        || change.shading().isPresent())) {
            throw Arguments.bad(
                    "A character style has no alignment, spacing, indent or shading. Name a paragraph style.");
        }
        return styles.stream()
                .<Edit>map(style -> new Edit.DefineStyle(style, change))
                .toList();
    }

    /** Says so if formatting by hand hides a new definition. */
    static Optional<String> hidden(List<Style> styles, FormatChange change, Session session) {
        Map<String, Object> wanted = new HashMap<>();
        change.colour().ifPresent(it -> wanted.put(SpanStyle.COLOUR, it));
        change.size().ifPresent(it -> wanted.put(SpanStyle.SIZE, it));
        change.font().ifPresent(it -> wanted.put(SpanStyle.FONT, it));
        Set<String> names = styles.stream().map(Style::name).collect(Collectors.toSet());
        long count = session.snapshot().paragraphs().stream()
                .filter(it -> names.contains(it.role().style()) && !Words.isBlank(it.text()))
                .limit(MOST_CHECKED)
                .filter(it -> session.document().layout(it).measures().entrySet().stream()
                                .anyMatch(own -> !own.getValue()
                                        .equals(change.measures().getOrDefault(own.getKey(), own.getValue())))
                        || wanted.entrySet().stream()
                                .anyMatch(trait -> session.formatting(it).runs().stream()
                                        .map(run -> run.format().look().traits().get(trait.getKey()))
                                        .allMatch(value -> value != null
                                                && !SpanStyle.written(trait.getKey(), value)
                                                        .equals(SpanStyle.written(trait.getKey(), trait.getValue())))))
                .count();
        return Optional.of(
                        count
                                + " paragraphs have formatting set by hand that hides the change. To change those too, send the same with \"with_style\" in place of \"style\" and \"define\".")
                .filter(unused -> count > 0);
    }
}
