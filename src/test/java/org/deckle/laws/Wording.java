package org.deckle.laws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.deckle.laws.Line.Access;
import org.deckle.laws.Line.Kind;

/** Judges the letters of each paragraph after the {@link Cipher}; {@link Skeleton} judges all the rest. */
final class Wording {
    private Wording() {}

    /** Editable words must have changed as the cipher says, and all others must be as they were. */
    static String diff(Export before, Export after, Cipher.Changed sent) {
        Map<Integer, List<Line>> found = paragraphs(after);
        List<String> wrong = new ArrayList<>();
        int changed = 0;
        for (var paragraph : paragraphs(before).entrySet()) {
            List<Line> runs = paragraph.getValue();
            String actual = letters(found.getOrDefault(paragraph.getKey(), List.of()));
            boolean same = actual.equals(letters(runs));
            changed += same ? 0 : 1;
            String expected = Cipher.letters(runs.stream()
                    .map(run -> run.access() == Access.EDITABLE ? Cipher.shift(run.text()) : run.text())
                    .collect(Collectors.joining()));
            if (!actual.equals(expected)
                    && (sent.whole() || !same)
                    && runs.stream().noneMatch(run -> run.access() == Access.UNSURE)) {
                wrong.add((same ? "unchanged " : "wrong ") + runs.get(0).places() + ": "
                        + Differences.excerpt(text(runs), "")
                        + (same ? "" : pair(expected, actual)));
            }
        }
        if (!sent.whole() && changed < sent.paragraphs() / 2) {
            wrong.add(0, "Only " + changed + " of about " + sent.paragraphs() + " paragraphs changed.");
        }
        return summary(wrong);
    }

    /** Each paragraph that a save brings back whole in the original must come back with its new words. */
    static String diffSaved(Export before, Export after, Export beforeSaved, Export afterSaved) {
        Map<Integer, List<Line>> edited = paragraphs(after);
        Map<String, Set<String>> became = new HashMap<>();
        paragraphs(before)
                .forEach((number, runs) -> became.computeIfAbsent(letters(runs), old -> new HashSet<>())
                        .add(letters(edited.getOrDefault(number, List.of()))));
        Map<String, List<String>> withInputs = withInputFields(before, after);
        Map<Integer, List<Line>> reopened = paragraphs(afterSaved);
        List<String> wrong = new ArrayList<>();
        paragraphs(beforeSaved).forEach((number, runs) -> {
            Set<String> expected = became.get(letters(runs));
            String actual = letters(reopened.getOrDefault(number, List.of()));
            if (expected != null
                    && !expected.contains(actual)
                    && !(runs.stream().anyMatch(run -> run.places().contains(Line.Place.CONTENT_CONTROL))
                            && withInputs
                                    .getOrDefault(letters(runs), new ArrayList<>())
                                    .remove(actual))) {
                wrong.add(Differences.excerpt(text(runs), "")
                        + pair(expected.iterator().next(), actual));
            }
        });
        return summary(wrong);
    }

    /** DOCX turns an input field into a control, whose text then counts. Each such paragraph has one entry. */
    private static Map<String, List<String>> withInputFields(Export before, Export after) {
        Map<Integer, List<Line>> edited = textAndInputs(after);
        Map<String, List<String>> became = new HashMap<>();
        textAndInputs(before).forEach((number, runs) -> {
            if (runs.stream().anyMatch(run -> run.kind() == Kind.FIELD)) {
                became.computeIfAbsent(letters(runs), old -> new ArrayList<>())
                        .add(letters(edited.getOrDefault(number, List.of())));
            }
        });
        return became;
    }

    private static Map<Integer, List<Line>> textAndInputs(Export export) {
        return export.lines().stream()
                .filter(line -> line.kind() == Kind.TEXT || line.markup().startsWith("<text:text-input"))
                .filter(line -> line.access() != Access.UNSEEN)
                .collect(Collectors.groupingBy(Line::paragraph));
    }

    /** The runs of visible text of each paragraph. */
    static Map<Integer, List<Line>> paragraphs(Export export) {
        return export.lines().stream()
                .filter(line -> line.kind() == Kind.TEXT && line.access() != Access.UNSEEN)
                .collect(Collectors.groupingBy(Line::paragraph, TreeMap::new, Collectors.toList()));
    }

    static String text(List<Line> runs) {
        return runs.stream().map(Line::text).collect(Collectors.joining());
    }

    private static String letters(List<Line> runs) {
        return Cipher.letters(text(runs));
    }

    private static String pair(String expected, String actual) {
        return "\n- " + Differences.excerpt(expected, actual) + "\n+ " + Differences.excerpt(actual, expected);
    }

    private static String summary(List<String> wrong) {
        return wrong.isEmpty()
                ? ""
                : wrong.size() + " paragraphs have the wrong words:\n"
                        + String.join("\n", wrong.subList(0, Math.min(4, wrong.size())));
    }
}
