package org.deckle.tools.changes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Excerpt;
import org.deckle.tools.session.Session;

/** Tells the model who has changes and comments waiting, and where. */
public final class Pending {
    private static final int MOST_AUTHORS = 6;
    private static final int MOST_PLACES = 5;

    private Pending() {}

    /** Empty if nobody has. */
    public static String in(Session session) {
        Snapshot snapshot = session.snapshot();
        Map<String, Set<Integer>> changed = new LinkedHashMap<>();
        session.document()
                .unshownInParagraphs()
                .forEach(it -> it.authors().stream()
                        .sorted()
                        .forEach(author -> changed.computeIfAbsent(author, unused -> new TreeSet<>())
                                .add(it.paragraph())));
        Map<String, Set<Integer>> commented = new LinkedHashMap<>();
        session.document().comments().stream()
                .filter(it -> !it.resolved())
                .forEach(comment -> comment.range()
                        .ifPresent(range -> commented
                                .computeIfAbsent(comment.author(), unused -> new TreeSet<>())
                                .add(snapshot.paragraphAt(range.start()).index())));
        return (changed.isEmpty()
                        ? ""
                        : "\n\nTracked changes are pending, by " + listed(changed, session)
                                + ". You read the text and its numbers as if all were accepted. To see them, call get_markdown with show_changes true, or scope changes.")
                + (commented.isEmpty() ? "" : "\n\nOpen comments, by " + listed(commented, session) + ".");
    }

    private static String listed(Map<String, Set<Integer>> byAuthor, Session session) {
        return some(
                byAuthor.entrySet().stream()
                        .map(it -> "\"" + Excerpt.opening(it.getKey(), 40) + "\" ("
                                + some(
                                        it.getValue().stream()
                                                .map(index -> place(index, session))
                                                .distinct()
                                                .toList(),
                                        MOST_PLACES)
                                + ")")
                        .toList(),
                MOST_AUTHORS);
    }

    private static String place(int index, Session session) {
        Paragraph paragraph = session.snapshot().paragraphs().get(index);
        String number = session.snapshot().outline().numbers().of(paragraph);
        String heading = session.snapshot().outline().headingOver(paragraph);
        return !number.isEmpty()
                ? number
                : heading.isEmpty()
                        ? "\"" + Excerpt.opening(paragraph.text(), 24) + "\""
                        : Excerpt.opening(heading, 30);
    }

    private static String some(List<String> all, int most) {
        return all.stream().limit(most).collect(Collectors.joining("; "))
                + (all.size() > most ? " and " + (all.size() - most) + " more" : "");
    }
}
