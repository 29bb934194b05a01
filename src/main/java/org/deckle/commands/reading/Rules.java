package org.deckle.commands.reading;
import java.util.stream.Collectors;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Protection;
import org.deckle.text.Words;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Node;
import java.util.ArrayList;
import org.deckle.document.snapshot.Table;
import org.deckle.document.snapshot.Paragraph;
import java.util.List;
import org.deckle.document.snapshot.Snapshot;

/** Finds the rules of a playbook, which is an ordinary document: the rows of its tables, its items, or its sections. */
final class Rules {
    private final Snapshot snapshot;
    private final List<String> rules = new ArrayList<>();
    private final List<String> prose = new ArrayList<>();
    private String heading = "";
    private boolean inItem;

    private Rules(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    static List<String> in(Snapshot snapshot) {
        var found = new Rules(snapshot);
        List<Node> nodes = snapshot.body().flow().nodes();
        boolean hasSections = snapshot.outline().headings().stream().filter(Outline.Heading::listed).count() > 1;
        for (Node node : nodes) {
            if (node instanceof Table table) {
                found.leadIn();
                found.add(table);
            } else if (!Words.isBlank(((Paragraph) node).text()) && ((Paragraph) node).lock() != Protection.GENERATED) {
                found.add((Paragraph) node, hasSections);
            }
        }
        found.endSection(hasSections);
        return found.rules;
    }

    private void add(Paragraph paragraph, boolean hasSections) {
        String text = paragraph.text().strip();
        if (snapshot.outline().heading(paragraph).isPresent()) {
            // What stands before the second heading, under a title or under none, only introduces the rules.
            if (hasSections && rules.isEmpty() && isTitleOver(paragraph)) {
                prose.clear();
            }
            endSection(hasSections);
            heading = hasSections ? text : "";
        } else if (!paragraph.role().kind().isListItem()) {
            prose.add(text);
            inItem = false;
        } else if (paragraph.role().level() > 0 && inItem) {
            rules.set(rules.size() - 1, rules.get(rules.size() - 1) + "; " + text);
        } else {
            leadIn();
            rules.add(under(text));
            inItem = true;
        }
    }

    private boolean isTitleOver(Paragraph next) {
        return heading.isEmpty() || !snapshot.outline().ancestors(next).isEmpty();
    }

    /** Each cell goes with the name of its column. */
    private void add(Table table) {
        List<List<String>> rows = table.rows().stream().map(row -> row.cells().stream().map(cell -> snapshot.text(cell.flow().range()).strip().replace('\n', ' ')).toList()).toList();
        List<String> first = rows.get(0);
        boolean named = rows.size() > 1 && first.stream().allMatch(it -> Words.of(it).size() <= 4 && !it.matches(".*([.!]|\\d.*)"));
        for (List<String> row : rows.subList(named ? 1 : 0, rows.size())) {
            List<Integer> filled = IntStream.range(0, row.size()).filter(i -> row.get(i).codePoints().anyMatch(Character::isLetterOrDigit) && !(i == 0 && row.size() > 1 && row.get(i).matches("[\\d.]+"))).boxed().toList();
            if (!filled.isEmpty()) {
                rules.add(filled.stream().map(i -> i.equals(filled.get(0)) ? row.get(i) : (named && filled.size() > 2 && i < first.size() ? first.get(i) + ": " : "") + row.get(i))
                        .collect(Collectors.joining("; ")).replaceFirst("^(" + Pattern.quote(row.get(filled.get(0))) + "); ", "$1: "));
            }
        }
    }

    /** The words just before the first list or table, and any that end in a colon, lead to it. */
    private void leadIn() {
        if (!prose.isEmpty() && (rules.isEmpty() || prose.get(prose.size() - 1).endsWith(":"))) {
            prose.subList(rules.isEmpty() && heading.isEmpty() ? 0 : prose.size() - 1, prose.size()).removeIf(it -> heading.isEmpty() || it.endsWith(":"));
        }
        endSection(!heading.isEmpty());
    }

    private void endSection(boolean asOneRule) {
        (asOneRule && !prose.isEmpty() ? List.of(String.join(" ", prose)) : prose).forEach(it -> rules.add(under(it)));
        prose.clear();
        inItem = false;
    }

    private String under(String rule) {
        return heading.isEmpty() ? rule : heading + ": " + rule;
    }
}
