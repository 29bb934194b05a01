package org.deckle.commands;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.text.Languages;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Reads a glossary as spreadsheets save one. */
public final class GlossaryFile {
    /** A file that is no glossary. */
    public static final class Unusable extends Exception {
        private static final long serialVersionUID = 1;
        private final transient Phrase phrase;

        Unusable(String why, @Nullable Throwable cause, Object... arguments) {
            super(why, cause);
            this.phrase = Phrase.of("glossary." + why, arguments);
        }

        /** The cause and the cure. */
        public Phrase phrase() {
            return phrase;
        }
    }

    private static final int LARGEST_MEGABYTES = 10;
    private static final int LONGEST_TERM = 200;
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',');
    private static final Pattern SOURCE_TITLE = Pattern.compile(
            "(source|src|original|from|term|quell|ausgangs|begriff|origen|termino|terme)(e|s|sprache|text|begriff| term| text| language)?");
    private static final Pattern TARGET_TITLE = Pattern.compile(
            "(target|tgt|to|translation|ziel|ubersetzung|cible|traduction|destino|traduccion)(s|sprache|text|begriff| term| text| language)?");

    private GlossaryFile() {}

    /** The place is a path, a file URL, or empty for none. With a column for each of several languages, that of the target is taken. */
    public static Glossary read(String place, String language) throws Unusable {
        if (place.isBlank()) {
            return Glossary.NONE;
        }
        List<List<String>> rows = rows(bytes(place), place);
        List<String> first = rows.get(0);
        int source = indexOf(first, cell -> SOURCE_TITLE.matcher(bare(cell)).matches());
        int target = indexOf(first, cell -> TARGET_TITLE.matcher(bare(cell)).matches());
        List<String> languages = first.stream().map(GlossaryFile::languageOf).toList();
        long named =
                languages.stream().filter(code -> !code.isEmpty()).distinct().count();
        String wanted = Languages.named(language).map(Locale::getLanguage).orElse("?");
        boolean titled = (source >= 0 && (target >= 0 || languages.contains(wanted))) || named >= 2;
        if (titled && target < 0) {
            target = languages.indexOf(wanted);
            if (target < 0) {
                throw new Unusable("no_column", null, place, language);
            }
        }
        if (titled && source < 0) {
            source = indexOf(languages, code -> !code.isEmpty() && !code.equals(wanted));
        }
        return titled ? glossary(rows.subList(1, rows.size()), source, target, place) : glossary(rows, 0, 1, place);
    }

    private static Glossary glossary(List<List<String>> rows, int source, int target, String place) throws Unusable {
        Map<String, Glossary.Term> terms = new LinkedHashMap<>();
        for (List<String> row : rows) {
            if (row.size() <= Math.max(source, target)
                    || row.get(source).isEmpty()
                    || row.get(target).isEmpty()) {
                continue;
            }
            if (Math.max(row.get(source).length(), row.get(target).length()) > LONGEST_TERM) {
                throw new Unusable("long_term", null, place, Excerpt.opening(row.get(source), 40), LONGEST_TERM);
            }
            terms.merge(
                    Folding.name(row.get(source)),
                    new Glossary.Term(row.get(source), List.of(row.get(target))),
                    (a, b) -> new Glossary.Term(
                            a.source(),
                            Stream.concat(a.targets().stream(), b.targets().stream())
                                    .distinct()
                                    .toList()));
        }
        if (terms.isEmpty()) {
            throw new Unusable("no_terms", null, place);
        }
        return new Glossary(List.copyOf(terms.values()));
    }

    private static byte[] bytes(String place) throws Unusable {
        String typed = place.strip().replaceAll("^\"|\"$", "");
        try {
            Path file = typed.startsWith("file:") ? Path.of(URI.create(typed.replace(" ", "%20"))) : Path.of(typed);
            if (!Files.isRegularFile(file)) {
                throw new Unusable("missing", null, place);
            }
            if (Files.size(file) > LARGEST_MEGABYTES * 1_000_000L) {
                throw new Unusable("too_large", null, place, LARGEST_MEGABYTES);
            }
            return Files.readAllBytes(file);
        } catch (IOException | IllegalArgumentException e) {
            throw new Unusable("missing", e, place);
        }
    }

    /** The separator is the one that gives the most rows a second cell. Terms hold commas far more often than tabs. */
    private static List<List<String>> rows(byte[] bytes, String place) throws Unusable {
        List<List<String>> best = List.of();
        IOException malformed = null;
        for (char separator : SEPARATORS) {
            try (MappingIterator<List<String>> reader = new CsvMapper()
                    .readerForListOf(String.class)
                    .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .with(CsvParser.Feature.WRAP_AS_ARRAY)
                    .readValues(bytes)) {
                List<List<String>> rows = reader.readAll().stream()
                        .map(row -> row.stream()
                                .map(cell ->
                                        cell.replaceAll("[\\s\\p{Z}]+", " ").strip())
                                .toList())
                        .filter(row ->
                                row.stream().filter(cell -> !cell.isEmpty()).count() > 1)
                        .toList();
                best = rows.size() > best.size() ? rows : best;
            } catch (IOException e) {
                // Quoted cells are malformed under every separator but their own.
                malformed = e;
            }
        }
        if (best.isEmpty()) {
            throw new Unusable(malformed == null ? "no_terms" : "malformed", malformed, place);
        }
        return best;
    }

    private static String languageOf(String title) {
        return Languages.exactly(title.replaceFirst("\\s*\\(.*\\)$", ""))
                .map(Locale::getLanguage)
                .orElse("");
    }

    private static String bare(String cell) {
        return Folding.name(cell).replaceAll("\\p{M}|\\s*\\(.*\\)$", "").replace('_', ' ');
    }

    private static int indexOf(List<String> cells, Predicate<String> test) {
        return IntStream.range(0, cells.size())
                .filter(i -> test.test(cells.get(i)))
                .findFirst()
                .orElse(-1);
    }
}
