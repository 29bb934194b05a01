package org.deckle.tools.locate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Elide;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/**
 * The headings of the document with the ranges of their sections, as lines of Markdown.
 *
 * @param omitted the part of the document whose headings were cut out of the middle
 */
public record OutlineText(String text, Optional<Range> omitted) {
    private record Entry(String line, Range range, int rank) {}

    /** If it is too long, the lowest headings go first, and only then the middle. A budget of 0 cuts nothing. */
    public static OutlineText of(Session session, Range part, int budget) {
        List<Entry> entries = new ArrayList<>(headings(session));
        entries.addAll(otherStories(session.snapshot()));
        entries.removeIf(entry -> entry.range.start() < part.start() || entry.range.start() >= part.end());
        entries.sort(Comparator.comparingInt(entry -> entry.range.start()));
        TreeSet<Integer> ranks = entries.stream().map(Entry::rank).collect(Collectors.toCollection(TreeSet::new));
        int count = entries.size();
        while (budget > 0 && Elide.length(lines(entries)) > budget && ranks.size() > 2) {
            int lowest = ranks.last();
            ranks.remove(lowest);
            entries.removeIf(entry -> entry.rank == lowest);
        }
        entries.forEach(entry -> session.issued().add(entry.range, IssuedRanges.Source.OTHER));
        String rest = entries.size() < count
                ? "\n(" + (count - entries.size()) + " lower headings are not listed, but can be named.)"
                : "";
        String all = lines(entries);
        if (budget <= 0 || Elide.length(all) <= budget) {
            return new OutlineText(all + rest, Optional.empty());
        }

        int from = lineAt(all, Elide.head(budget));
        int to = Math.max(from, lineAt(all, Elide.length(all) - Elide.tail(budget))) + 1;
        Range omitted = new Range(
                entries.get(from).range.start(),
                to < entries.size() ? entries.get(to).range.start() : part.end());
        session.issued().add(omitted, IssuedRanges.Source.OTHER);
        String cut = Elide.join(
                lines(entries.subList(0, from)), omitted.length(), lines(entries.subList(to, entries.size())));
        return new OutlineText(cut + rest, Optional.of(omitted));
    }

    private static int lineAt(String text, int offset) {
        return (int)
                text.codePoints().limit(offset).filter(point -> point == '\n').count();
    }

    private static List<Entry> headings(Session session) {
        Outline outline = session.snapshot().outline();
        Sections sections = new Sections(session);
        return outline.headings().stream()
                .filter(Outline.Heading::listed)
                .map(heading -> {
                    String title = sections.title(heading.paragraph());
                    String line = heading.handMade()
                            ? "**" + title + "**"
                            : "#".repeat(Math.min(6, heading.rank())) + " " + title;
                    return new Entry(line, outline.section(heading.paragraph()), heading.rank());
                })
                .toList();
    }

    private static List<Entry> otherStories(Snapshot snapshot) {
        Map<String, Range> areas = new LinkedHashMap<>();
        for (Story story : snapshot.stories()) {
            String name = switch (story.type()) {
                case BODY -> "";
                case NOTE -> "Footnotes and endnotes";
                case FRAME -> "Frames and text boxes";
                case HEADER, FOOTER -> "Headers and footers";
            };
            areas.merge(name, story.range(), (first, last) -> new Range(first.start(), last.end()));
        }
        areas.remove("");
        return areas.entrySet().stream()
                .map(area -> new Entry(area.getKey(), area.getValue(), 0))
                .toList();
    }

    private static String lines(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.line + " (start " + entry.range.start() + ", end " + entry.range.end() + ")")
                .collect(Collectors.joining("\n"));
    }
}
