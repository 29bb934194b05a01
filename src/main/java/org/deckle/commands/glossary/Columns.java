package org.deckle.commands.glossary;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.text.Folding;
import org.deckle.text.Languages;

/**
 * Which columns of a glossary hold the terms and their translations.
 *
 * @param firstRow the first below any title and header
 * @param readings the likeliest first
 */
record Columns(int firstRow, List<Columns.Pair> readings) {
    record Pair(int source, int target) {}

    private enum Role {
        SOURCE,
        TARGET,
        LANGUAGE,
        REMARK,
        UNKNOWN
    }

    private record Title(Role role, Optional<Locale> language) {}

    private static final int MOST_TITLE_ROWS = 10;
    private static final int MOST_WORDS_IN_A_TERM = 4;
    private static final String GENERIC =
            "terms?|termes?|terminos?|text|texte|texto|language|sprache|langue|idioma|begriffe?|benennung|word|wort|phrase|entry|preferred|approved";
    private static final Pattern SOURCE =
            Pattern.compile("(source|src|original|from|quell|quelle|ausgangs|origen)(s|" + GENERIC + ")?");
    private static final Pattern TARGET = Pattern.compile(
            "(target|tgt|to|translation|ziel|ubersetzung|cible|traduction|destino|traduccion)(s|" + GENERIC + ")?");

    /** "ID" is not Indonesian here, nor "No" Norwegian. */
    private static final Pattern REMARK = Pattern.compile(
            "(.* )?(id|no|nr|num|number|key|definition|definicion|description|beschreibung|explanation|erklarung|notes?|notas?|notiz|comments?"
                    + "|kommentar|commentaire|comentario|remarks?|anmerkung|context|kontext|contexte|contexto|example|beispiel|exemple|ejemplo"
                    + "|status|domain|subject|category|kategorie|pos|speech|gender|date|forbidden|deprecated)( .*)?");

    static Columns of(List<List<String>> rows, String language, UserFile file) throws UnusableFile {
        for (int row = 0; row < Math.min(MOST_TITLE_ROWS, rows.size()); row++) {
            List<String> cells = rows.get(row);
            List<Title> titles = cells.stream().map(Columns::title).toList();
            // Further down, "it" and "es" are likelier to be a term and its translation than two languages.
            boolean mayBeTerms = row > 0
                    && cells.size()
                            <= rows.get(row - 1).stream()
                                    .filter(cell -> !cell.isEmpty())
                                    .count()
                    && (row > 1 || cells.stream().allMatch(cell -> cell.length() <= 3));
            if (isHeader(titles) && !mayBeTerms) {
                return new Columns(row + 1, titled(titles, cells, language, file));
            }
        }
        return new Columns(0, untitled(rows, file));
    }

    private static boolean isHeader(List<Title> titles) {
        long languages =
                titles.stream().flatMap(it -> it.language.stream()).distinct().count();
        long sides = titles.stream()
                .map(Title::role)
                .filter(it -> it == Role.SOURCE || it == Role.TARGET)
                .distinct()
                .count();
        return languages >= 2
                || sides == 2
                || (sides == 1 && !where(titles, it -> it.role == Role.LANGUAGE).isEmpty());
    }

    private static List<Pair> titled(List<Title> titles, List<String> cells, String language, UserFile file)
            throws UnusableFile {
        Optional<Locale> wanted = Languages.named(language);
        Predicate<Title> ofLanguage = it ->
                wanted.isPresent() && it.language.map(Locale::getLanguage).equals(wanted.map(Locale::getLanguage));
        List<Integer> targets = Stream.of(
                        where(titles, it -> wanted.isPresent() && it.language.equals(wanted)),
                        where(titles, ofLanguage),
                        where(cells, cell -> Folding.name(cell).equals(Folding.name(language))),
                        where(titles, it -> it.role == Role.TARGET && it.language.isEmpty()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(() -> file.unusable("no_column", null, language));
        if (targets.size() > 1) {
            throw file.unusable(
                    "ambiguous", null, targets.stream().map(cells::get).collect(Collectors.joining(", ")));
        }
        int target = targets.get(0);
        List<Pair> readings = Stream.of(Role.SOURCE, Role.LANGUAGE, Role.TARGET)
                .flatMap(role ->
                        where(titles, it -> it.role == role && (role == Role.SOURCE || it.language.isPresent()))
                                .stream())
                .filter(column -> column != target)
                .map(source -> new Pair(source, target))
                .toList();
        if (readings.isEmpty()) {
            throw file.unusable("ambiguous", null, String.join(", ", cells));
        }
        return readings;
    }

    /** Ids and definitions are known by their look, and notes by their gaps. OmegaT's text files have notes third. */
    private static List<Pair> untitled(List<List<String>> rows, UserFile file) throws UnusableFile {
        List<Integer> used = IntStream.range(
                        0, rows.stream().mapToInt(List::size).max().orElse(0))
                .filter(column -> cells(rows, column).anyMatch(cell -> !cell.matches("|[\\p{L}#_.-]{0,6}\\d[\\d._-]*")))
                .boxed()
                .toList();
        List<Integer> terms = used.size() <= 2 || file.hasExtension("txt")
                ? used.stream().limit(2).toList()
                : used.stream()
                        .filter(column -> cells(rows, column)
                                        .filter(cell ->
                                                !cell.isEmpty() && cell.split(" ", -1).length <= MOST_WORDS_IN_A_TERM)
                                        .count()
                                > 0.6 * rows.size())
                        .toList();
        if (used.size() < 2) {
            throw file.unusable("no_terms", null);
        }
        if (terms.size() != 2) {
            throw file.unusable("ambiguous", null, String.join(", ", rows.get(0)));
        }
        return List.of(new Pair(terms.get(0), terms.get(1)), new Pair(terms.get(1), terms.get(0)));
    }

    private static Title title(String cell) {
        String bare = Folding.name(cell)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
        if (REMARK.matcher(bare).matches()) {
            return new Title(Role.REMARK, Optional.empty());
        }
        List<String> words = List.of(bare.split(" ", -1));
        boolean source = words.stream().anyMatch(SOURCE.asMatchPredicate());
        boolean target = words.stream().anyMatch(TARGET.asMatchPredicate());
        String rest = Stream.of(cell.split("[\\s:()\\[\\]]+|_(?=\\p{L}{2}\\b)(?<=\\p{L}{4}_)", -1))
                .filter(word -> {
                    String plain = Folding.name(word).replaceAll("\\p{M}", "");
                    return !plain.matches(GENERIC + "|in|")
                            && !SOURCE.matcher(plain).matches()
                            && !TARGET.matcher(plain).matches();
                })
                .collect(Collectors.joining(" "));
        Optional<Locale> language = Languages.exactly(rest)
                .or(() -> Languages.exactly(cell.replaceFirst("\\s*\\(.*\\)$", ""))
                        .flatMap(unused -> Languages.named(cell)));
        if (!rest.isEmpty() && language.isEmpty() && !bare.matches("\\p{L}+ (" + GENERIC + ")")) {
            return new Title(Role.UNKNOWN, language);
        }
        if (target || source || (rest.isEmpty() && !bare.isEmpty())) {
            return new Title(target ? Role.TARGET : Role.SOURCE, language);
        }
        return new Title(language.isPresent() ? Role.LANGUAGE : Role.UNKNOWN, language);
    }

    static Stream<String> cells(List<List<String>> rows, int column) {
        return rows.stream().map(row -> column < row.size() ? row.get(column) : "");
    }

    private static <T> List<Integer> where(List<T> items, Predicate<T> test) {
        return IntStream.range(0, items.size())
                .filter(i -> test.test(items.get(i)))
                .boxed()
                .toList();
    }
}
