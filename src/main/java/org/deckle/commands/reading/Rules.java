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
record Rules(List<String> all, String introduction) {
    /** What stands under one heading. Under the title or under none, the heading is empty. */
    private record Section(String heading, List<String> before, List<String> listed, List<String> after) {
        Section(String heading) {
            this(heading, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        /** What stands at the top only introduces the rules under the headings. */
        boolean isIntroduction(boolean isAlone) {
            return heading.isEmpty() && !isAlone;
        }

        Stream<String> rules(boolean isAlone) {
            String lead = before.isEmpty() || listed.isEmpty() ? "" : before.get(before.size() - 1);
            boolean leads = lead.endsWith(":");
            List<String> opening =
                    isIntroduction(isAlone) ? List.of() : before.subList(0, before.size() - (leads ? 1 : 0));
            // Items of a word or two are no rules by themselves, but the choices that one allows.
            Stream<String> items =
                    leads && listed.stream().allMatch(it -> Words.of(it).size() <= 2)
                            ? Stream.of(lead + " " + String.join("; ", listed))
                            : listed.stream().map(it -> leads ? lead + " " + it : it);
            return Stream.of(prose(opening), items, prose(after))
                    .flatMap(some -> some)
                    .map(it -> heading.isEmpty() ? it : heading + ": " + it);
        }

        private Stream<String> prose(List<String> paragraphs) {
            return heading.isEmpty() || paragraphs.isEmpty()
                    ? paragraphs.stream()
                    : Stream.of(String.join(" ", paragraphs));
        }
    }

    static Rules in(Snapshot snapshot) {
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
                    boolean standsAlone = snapshot.text(outline.section(paragraph))
                            .strip()
                            .equals(paragraph.text().strip());
                    sections.add(new Section(standsAlone ? "" : paragraph.text().strip()));
                    if (standsAlone) {
                        sections.get(sections.size() - 1)
                                .listed
                                .add(paragraph.text().strip());
                    }
                }
            }
        }
        boolean isAlone = sections.size() == 1;
        return new Rules(
                sections.stream().flatMap(it -> it.rules(isAlone)).toList(),
                isAlone ? "" : String.join(" ", sections.get(0).before));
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
            List<String> prose = last < 0 ? section.before : section.after;
            // A text file wraps its lines, and indents its sub-items.
            boolean goesOn = !prose.isEmpty() && Character.isLowerCase(text.codePointAt(0));
            prose.add(goesOn ? prose.remove(prose.size() - 1) + " " + text : text);
        } else if (paragraph.role().level() > 0 && last >= 0) {
            section.listed.set(last, section.listed.get(last) + "; " + text);
        } else {
            section.listed.add(text);
        }
    }

    /** A row's first cell names it. Where it has several more, each goes with the name of its column. */
    private static List<String> rows(Table table, Snapshot snapshot) {
        List<List<String>> all = table.rows().stream()
                .map(row -> row.cells().stream()
                        .map(cell -> snapshot.text(cell.flow().range()).strip().replace('\n', ' '))
                        .toList())
                .toList();
        // A title above the header fills one cell.
        List<List<String>> rows = all.stream()
                .dropWhile(row -> filled(row) == 1
                        && all.stream().filter(it -> filled(it) > 1).count() > 1)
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

    private static long filled(List<String> row) {
        return row.stream().filter(it -> !it.isEmpty()).count();
    }
}
