package org.deckle.commands.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Table;
import org.deckle.text.Words;

/** Finds the rules of a playbook, which is an ordinary document: the rows of its tables, its items, or its sections. */
final class Rules {
    /** What stands under one heading. Under the title or under none, the heading is empty. */
    private record Section(String heading, List<String> before, List<String> listed, List<String> after) {
        Section(String heading) {
            this(heading, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        /** Words that end in a colon only lead to a list, and those at the top only introduce the rules. */
        Stream<String> rules(boolean isAlone) {
            Stream<String> opening =
                    heading.isEmpty() && !(isAlone && listed.isEmpty()) ? Stream.empty() : prose(before);
            return Stream.of(opening, listed.stream(), prose(after))
                    .flatMap(some -> some)
                    .map(it -> heading.isEmpty() ? it : heading + ": " + it);
        }

        private Stream<String> prose(List<String> paragraphs) {
            List<String> own = paragraphs.stream()
                    .filter(it -> listed.isEmpty() || !it.endsWith(":"))
                    .toList();
            return heading.isEmpty() || own.isEmpty() ? own.stream() : Stream.of(String.join(" ", own));
        }
    }

    private Rules() {}

    static List<String> in(Snapshot snapshot) {
        Outline outline = snapshot.outline();
        List<Section> sections = new ArrayList<>(List.of(new Section("")));
        for (Node node : snapshot.body().flow().nodes()) {
            Section section = sections.get(sections.size() - 1);
            if (node instanceof Table table) {
                section.listed.addAll(rows(table, snapshot));
            } else if (node instanceof Paragraph paragraph
                    && !Words.isBlank(paragraph.text())
                    && paragraph.lock() != Protection.GENERATED) {
                if (outline.heading(paragraph).isEmpty()) {
                    add(paragraph, section);
                } else if (!isTitle(paragraph, outline)) {
                    sections.add(new Section(paragraph.text().strip()));
                }
            }
        }
        return sections.stream().flatMap(it -> it.rules(sections.size() == 1)).toList();
    }

    private static boolean isTitle(Paragraph heading, Outline outline) {
        Range section = outline.section(heading);
        return outline.headings().stream()
                .filter(Outline.Heading::listed)
                .allMatch(it -> section.contains(it.paragraph().range()));
    }

    private static void add(Paragraph paragraph, Section section) {
        String text = paragraph.text().strip();
        int last = section.listed.size() - 1;
        if (!paragraph.role().kind().isListItem()) {
            (last < 0 ? section.before : section.after).add(text);
        } else if (paragraph.role().level() > 0 && last >= 0) {
            section.listed.set(last, section.listed.get(last) + "; " + text);
        } else {
            section.listed.add(text);
        }
    }

    /** A row's first cell names it. Where it has several more, each goes with the name of its column. */
    private static List<String> rows(Table table, Snapshot snapshot) {
        List<List<String>> rows = table.rows().stream()
                .map(row -> row.cells().stream()
                        .map(cell -> snapshot.text(cell.flow().range()).strip().replace('\n', ' '))
                        .toList())
                .toList();
        List<String> names = rows.get(0);
        boolean hasNames = rows.size() > 1
                && names.stream().allMatch(it -> Words.of(it).size() <= 3 && !it.matches(".*(\\p{L}{4}[.!]|\\d.*)"));
        List<String> rules = new ArrayList<>();
        for (List<String> row : rows.subList(hasNames ? 1 : 0, rows.size())) {
            List<Integer> filled = IntStream.range(0, row.size())
                    .filter(i -> !row.get(i).isEmpty() && !(i == 0 && row.get(i).matches("[\\d.]+")))
                    .boxed()
                    .toList();
            String rest = filled.stream()
                    .skip(1)
                    .map(i ->
                            (hasNames && filled.size() > 2 && i < names.size() ? names.get(i) + ": " : "") + row.get(i))
                    .collect(Collectors.joining("; "));
            filled.stream()
                    .findFirst()
                    .ifPresent(first -> rules.add(row.get(first) + (rest.isEmpty() ? "" : ": " + rest)));
        }
        return rules;
    }
}
