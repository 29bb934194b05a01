package org.deckle.tools.problems;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.TypedNumber;
import org.jspecify.annotations.Nullable;

/** Finds typed references, such as "Section 7.2(b)", to clauses that the document does not have, or has renumbered. */
public final class CitedClauses {
    private static final String NUMBER =
            "\\d{1,3}(?:\\.\\d{1,3})*+(?:\\h?\\((?:[a-z]{1,4}|\\d{1,2})\\))*+(?![\\p{L}\\d%]|[-/,.]\\d)";
    private static final Pattern ONE = Pattern.compile(NUMBER);
    private static final Pattern CITED = Pattern.compile(
            "(?iu)(?<!\\p{L})(?:(?:sub-?)?(?:sections?|clauses?)|articles?|art\\.|paragraphs?|ziffern?|ziff\\.|abschnitts?|artikels?|cláusulas?|artículos?|artigos?|secci[oó]n(?:es)?|§§?)\\h?("
                    + NUMBER + "(?:(?:,|,?\\h(?:and|or|to|through|und|oder|bis|et|ou|y|e))\\h" + NUMBER
                    + "(?!\\h(?:days?|weeks?|months?|years?|Tage))){0,20})");
    private static final Pattern EASTERN = Pattern.compile("第\\h?([0-9０-９〇一二三四五六七八九十百]{1,4})\\h?[条條]");
    /** What shows that the clause is of a law or of another text: "of the Companies Act", "Abs. 2 BGB". */
    private static final Pattern OF_ANOTHER = Pattern.compile(
            "(?:\\h*(?:ff?\\.|(?:Abs\\.|Absatz|Satz|S\\.|Nr\\.|lit\\.|para\\.|al\\.|n\\.º)\\h*\\w{1,3}\\)?|\\([^()]{1,60}\\)|,))*+\\h*"
                    + "(?:(?:of|in|under)\\h(?!this\\b|these\\b|the\\h(?:Agreement|Standard Terms|Contract)\\b)(?:the\\h)?\\p{Lu}|(?:des|der|du|de|del|da|do)\\h(?!(?:la\\h)?(?:présent|present|vorliegend|Vertrag))|\\p{Lu}\\p{L}{0,12}\\p{Lu})");

    private static final Pattern AFTER_A_LAW = Pattern.compile(
            "(?s).*(?:\\p{Lu}{2,}|\\p{Lu}\\.\\p{Lu}\\.|Code|Act|Law|Regulations?|法|令|規則|[条條]\\p{IsHiragana}{1,4})[,)）]?\\h*");

    private final Snapshot snapshot;
    private final Map<String, List<Paragraph>> clauses = new HashMap<>();

    CitedClauses(Snapshot snapshot) {
        this.snapshot = snapshot;
        String latest = "";
        for (Paragraph paragraph : snapshot.paragraphs()) {
            String automatic = snapshot.outline().numbers().of(paragraph);
            Optional<TypedNumber> typed = TypedNumber.of((automatic.isEmpty() ? "" : automatic + " ")
                            + paragraph.text().strip().replace('\t', ' '))
                    .filter(it -> !it.kind().startsWith("("));
            Matcher figures = ONE.matcher(automatic);
            Optional<String> own = figures.find() && !automatic.startsWith("(")
                    ? Optional.of(figures.group())
                    : typed.map(CitedClauses::key);
            latest = paragraph.lock() == Protection.GENERATED ? latest : own.orElse(latest);
            if (!latest.isEmpty()) {
                // A number below another counts for that too, and so does the text that follows it.
                for (String number = latest; !number.isEmpty(); number = above(number)) {
                    clauses.computeIfAbsent(number, unused -> new ArrayList<>()).add(paragraph);
                }
            }
        }
    }

    Stream<Problem> missing(List<Paragraph> paragraphs) {
        // With so few numbers of its own, a document cites other texts.
        return clauses.size() < 3
                ? Stream.empty()
                : paragraphs.stream().flatMap(it -> citing(number -> !exists(number), it, snapshot));
    }

    /** Those that were there before a write, and cite a number that it has taken from its clause. */
    public static List<String> outdated(Snapshot before, Snapshot after) {
        Map<String, Paragraph> now = byAutomaticNumber(after);
        Set<String> shifted = byAutomaticNumber(before).entrySet().stream()
                .filter(it -> !isSameClause(it.getValue(), now.get(it.getKey())))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        if (shifted.isEmpty()) {
            return List.of();
        }
        Set<String> old = before.paragraphs().stream().map(Paragraph::text).collect(Collectors.toSet());
        return after.paragraphs().stream()
                .filter(it -> it.lock() != Protection.GENERATED && old.contains(it.text()))
                .flatMap(it -> citing(shifted::contains, it, after))
                .map(it -> after.text(it.range()))
                .distinct()
                .toList();
    }

    /** Where several have one number, the first. */
    private static Map<String, Paragraph> byAutomaticNumber(Snapshot snapshot) {
        Map<String, Paragraph> numbered = new HashMap<>();
        for (Paragraph paragraph : snapshot.paragraphs()) {
            if (!paragraph.role().number().isEmpty()) {
                ONE.matcher(snapshot.outline().numbers().inFull(paragraph))
                        .results()
                        .findFirst()
                        .ifPresent(it -> numbered.putIfAbsent(it.group(), paragraph));
            }
        }
        return numbered;
    }

    /** After a split, Writer's paragraph is the second half. */
    private static boolean isSameClause(Paragraph old, @Nullable Paragraph now) {
        return now != null
                && (now.content().key() == old.content().key()
                        || (!now.text().isBlank()
                                && old.text().startsWith(now.text().strip())));
    }

    private static Stream<Problem> citing(Predicate<String> wanted, Paragraph paragraph, Snapshot snapshot) {
        String text = paragraph.text();
        Stream<Problem> western = CITED.matcher(text)
                .results()
                .filter(it -> isOwn(it, text)
                        && !OF_ANOTHER
                                .matcher(text)
                                .region(it.end(), text.length())
                                .lookingAt())
                .flatMap(cited -> ONE.matcher(text)
                        .region(cited.start(1), cited.end(1))
                        .results()
                        .filter(it -> wanted.test(it.group().replaceAll("\\h", "")))
                        .map(it -> Problem.at(
                                Problem.Kind.NO_SUCH_CLAUSE,
                                paragraph,
                                it.start() == cited.start(1) ? cited.start() : it.start(),
                                it.end(),
                                snapshot)));
        Stream<Problem> eastern = EASTERN.matcher(text)
                .results()
                .filter(it -> isOwn(it, text)
                        && TypedNumber.of(it.group())
                                .filter(number -> wanted.test(key(number)))
                                .isPresent())
                .map(it -> Problem.at(Problem.Kind.NO_SUCH_CLAUSE, paragraph, it.start(), it.end(), snapshot));
        // A live reference follows its clause.
        return Stream.concat(western, eastern)
                .filter(it -> Slice.of(paragraph, it.range()).objects().stream()
                        .allMatch(object -> object.pointsTo().isEmpty()));
    }

    private static boolean isOwn(MatchResult cited, String text) {
        return cited.start() > 0
                && !AFTER_A_LAW
                        .matcher(text.substring(Math.max(0, cited.start() - 20), cited.start()))
                        .matches();
    }

    /** An item such as "(b)" may be a part of a sentence. */
    private boolean exists(String number) {
        if (clauses.containsKey(number)) {
            return true;
        }
        int last = number.lastIndexOf('(');
        if (last < 0) {
            return false;
        }
        String item = number.substring(last + 1, number.length() - 1);
        return exists(number.substring(0, last))
                && clauses.getOrDefault(number.substring(0, number.indexOf('(')), List.of()).stream()
                        .anyMatch(it -> it.text().contains(item + ")")
                                || it.text().startsWith(item + ".")
                                || it.role().number().replaceAll("[().]", "").equalsIgnoreCase(item));
    }

    private static String above(String number) {
        return number.substring(0, Math.max(0, Math.max(number.lastIndexOf('.'), number.lastIndexOf('('))));
    }

    private static String key(TypedNumber number) {
        return number.parts().stream().map(String::valueOf).collect(Collectors.joining("."));
    }
}
