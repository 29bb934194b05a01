package org.deckle.tools.problems;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.format.FormField;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.Referent;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Words;
import org.deckle.tools.session.Session;

/** Checks a document for broken references, clauses that are not there, slips in its defined terms, and blanks. */
public final class Problems {
    private static final Pattern ERROR_TEXT = Pattern.compile(
            "(?i)(?:Error|Fehler|Erreur ?|¡Error)[!:] (?:Reference source not found|Bookmark not defined|Verweisquelle|Textmarke nicht|Source du renvoi|Signet non défini|No se encuentra el origen|Marcador no definido)");

    private Problems() {}

    /** In reading order. */
    public static List<Problem> in(Session session) {
        Snapshot snapshot = session.snapshot();
        List<Paragraph> typed = snapshot.paragraphs().stream()
                .filter(it -> it.lock() != Protection.GENERATED && it.role().kind() != Kind.CODE)
                .toList();
        List<Paragraph> marked = snapshot.paragraphs().stream()
                .filter(it -> it.content().placement().conceals()
                        || !it.content().objects().isEmpty())
                .toList();
        session.document().expect(marked);
        Set<String> targets = marked.stream()
                .flatMap(it -> session.formatting(it).referents().stream())
                .map(Referent::name)
                .collect(Collectors.toSet());
        Map<Range, Problem> found = new TreeMap<>(Comparator.comparingInt(Range::start));
        Stream.of(
                        marked.stream()
                                .filter(it -> it.lock() != Protection.GENERATED)
                                .flatMap(it -> ofObjects(it, targets, session).stream()),
                        typed.stream()
                                .flatMap(it -> ERROR_TEXT
                                        .matcher(it.text())
                                        .results()
                                        .map(match -> Problem.at(
                                                Problem.Kind.BROKEN_REFERENCE,
                                                it,
                                                match.start(),
                                                match.end(),
                                                snapshot))),
                        new CitedClauses(snapshot).missing(typed),
                        DefinedTerms.problems(typed, snapshot),
                        typed.stream()
                                .flatMap(it -> Blanks.in(it.text()).stream()
                                        .map(match -> Problem.at(
                                                Problem.Kind.BLANK, it, match.start(), match.end(), snapshot))))
                .flatMap(some -> some)
                .forEach(it -> found.putIfAbsent(it.range(), it));
        return List.copyOf(found.values());
    }

    private static List<Problem> ofObjects(Paragraph paragraph, Set<String> targets, Session session) {
        Formatting formatting = session.formatting(paragraph);
        List<Problem> found = new ArrayList<>();
        BiConsumer<Long, Range> checkField = (key, range) -> Optional.ofNullable(
                        formatting.fields().get(key))
                .filter(it -> it.isBlank() && it.kind() != FormField.Kind.LOCKED)
                .ifPresent(it -> found.add(Problem.of(
                        Problem.Kind.BLANK,
                        !it.name().isBlank()
                                ? it.name()
                                : Words.isBlank(it.value()) ? paragraph.text().strip() : it.value(),
                        range,
                        session.snapshot())));
        paragraph.content().objectsByAtom().forEach((atom, object) -> {
            Range range = paragraph.rangeOf(atom, atom + 1);
            if (!object.pointsTo().isEmpty() && !targets.contains(object.pointsTo())) {
                found.add(Problem.of(Problem.Kind.BROKEN_REFERENCE, object.shown(), range, session.snapshot()));
            }
            checkField.accept(object.key(), range);
        });
        formatting
                .controls()
                .forEach((key, atoms) -> checkField.accept(key, paragraph.rangeOf(atoms.from(), atoms.to())));
        return found;
    }
}
