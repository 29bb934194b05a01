package org.deckle.commands.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.commands.files.Sheets;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.text.Languages;

/** Reads a glossary as spreadsheets save one, and writes one. */
public final class GlossaryFile {
    private static final int LONGEST_TERM = 200;

    private GlossaryFile() {}

    /** The place is a path, a file URL, or empty for none. Of several languages, the target's column is taken. */
    public static Glossary read(String place, String language) throws UnusableFile {
        if (place.isBlank()) {
            return Glossary.NONE;
        }
        var file = new UserFile("glossary", place);
        List<List<String>> all = Sheets.of(file).stream()
                .map(Sheets.Sheet::pairs)
                .reduce(List.of(), (best, next) -> next.size() > best.size() ? next : best);
        Columns columns = Columns.of(all, language, file);
        List<List<Glossary.Term>> readings = new ArrayList<>();
        for (Columns.Pair pair : columns.readings()) {
            readings.add(terms(all.subList(columns.firstRow(), all.size()), pair, file));
        }
        if (readings.stream().allMatch(List::isEmpty)) {
            throw file.unusable("no_terms", null);
        }
        return new Glossary(
                readings.get(0), readings.stream().skip(1).map(Glossary::new).toList());
    }

    /** As CSV, with the byte order mark by which Excel knows UTF-8. */
    public static void write(String place, List<Glossary.Term> terms, String language) throws UnusableFile {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "Source", Languages.named(language).map(Locale::toLanguageTag).orElse("Target")));
        terms.forEach(term -> term.targets().forEach(target -> rows.add(List.of(term.source(), target))));
        try {
            new UserFile("glossary", place)
                    .write(("\uFEFF"
                                    + new CsvMapper()
                                            .writer(CsvSchema.emptySchema())
                                            .writeValueAsString(rows))
                            .getBytes(UTF_8));
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException("Strings could not be written as CSV", impossible);
        }
    }

    private static List<Glossary.Term> terms(List<List<String>> rows, Columns.Pair columns, UserFile file)
            throws UnusableFile {
        List<String> sources = Columns.cells(rows, columns.source()).toList();
        List<String> targets = Columns.cells(rows, columns.target()).toList();
        Map<String, Glossary.Term> terms = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            String source = sources.get(row);
            String target = targets.get(row);
            if (source.isEmpty() || target.isEmpty()) {
                continue;
            }
            if (Math.max(source.length(), target.length()) > LONGEST_TERM) {
                throw file.unusable("long_term", null, Excerpt.opening(source, 40), LONGEST_TERM);
            }
            terms.merge(
                    Folding.name(source),
                    new Glossary.Term(source, List.of(target)),
                    (a, b) -> new Glossary.Term(
                            a.source(),
                            Stream.concat(a.targets().stream(), b.targets().stream())
                                    .distinct()
                                    .toList()));
        }
        return List.copyOf(terms.values());
    }
}
