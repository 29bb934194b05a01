package org.deckle.tools.changes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;

/** What a reader takes for one change: a replacement, or all of one author's changes of white space. */
public record ChangeRow(List<Redline> parts) {
    /** The changes come in reading order, and so do the rows. */
    public static List<ChangeRow> of(List<Redline> changes) {
        List<ChangeRow> rows = new ArrayList<>();
        Map<String, ChangeRow> latest = new HashMap<>();
        for (Redline change : changes) {
            ChangeRow open = latest.get(change.author());
            if (open == null || !open.reaches(change)) {
                open = new ChangeRow(new ArrayList<>());
                rows.add(open);
                latest.put(change.author(), open);
            }
            open.parts.add(change);
        }
        Map<String, ChangeRow> spaces = new HashMap<>();
        List<ChangeRow> folded = new ArrayList<>();
        for (ChangeRow row : rows) {
            ChangeRow first = row.isWhiteSpace() ? spaces.putIfAbsent(row.author(), row) : null;
            if (first == null) {
                folded.add(row);
            } else {
                first.parts.addAll(row.parts);
            }
        }
        return folded;
    }

    public String author() {
        return parts.get(0).author();
    }

    public String date() {
        return parts.stream().map(Redline::date).max(Comparator.naturalOrder()).orElseThrow();
    }

    public List<String> keys() {
        return parts.stream().map(Redline::key).toList();
    }

    /** Of folded changes, that of the first. */
    public Optional<Range> range() {
        return isWhiteSpace()
                ? parts.get(0).range()
                : parts.stream()
                        .flatMap(it -> it.range().stream())
                        .reduce((a, b) -> new Range(Math.min(a.start(), b.start()), Math.max(a.end(), b.end())));
    }

    public String text(Redline.Type type) {
        return parts.stream().filter(it -> it.type() == type).map(Redline::text).collect(Collectors.joining());
    }

    public boolean has(Redline.Type type) {
        return parts.stream().anyMatch(it -> it.type() == type);
    }

    /** A picture or a new paragraph is more than white space. */
    public boolean isWhiteSpace() {
        return parts.stream()
                .allMatch(
                        it -> it.type() != Redline.Type.FORMATTING && it.text().matches("\\h+"));
    }

    private boolean reaches(Redline next) {
        Redline last = parts.get(parts.size() - 1);
        return (last.type() == Redline.Type.FORMATTING) == (next.type() == Redline.Type.FORMATTING)
                && next.range().isPresent()
                && parts.stream()
                        .anyMatch(it -> it.range()
                                .filter(range ->
                                        range.end() >= next.range().get().start())
                                .isPresent());
    }
}
