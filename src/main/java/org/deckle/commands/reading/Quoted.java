package org.deckle.commands.reading;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Range;
import org.deckle.text.search.Quotations;
import org.deckle.text.search.TextSearch;

/** Finds what a model has quoted, in the part that it was shown. */
final class Quoted {
    private static final Pattern MARKS = Pattern.compile("\"([^\"]+)\"|“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|「([^」]+)」");
    private static final Pattern OUTERMOST = Pattern.compile("[\"“„«「](.+)[\"”“»」]");
    private static final Pattern NUMBER = Pattern.compile("^(?:# )?(?:[\\d.]+(?:\\(\\w+\\))*|\\(\\w+\\))\\s+|^# ");

    private Quoted() {}

    static boolean hasMarks(String line) {
        return MARKS.matcher(line).find();
    }

    /** The longest quotation that the part has. A line with no marks may be one as a whole. */
    static Optional<Range> in(String line, Range part, TextSearch search) {
        Stream<String> marked = MARKS.matcher(line)
                .results()
                .map(it -> it.group().substring(1, it.group().length() - 1));
        Stream<String> wider = OUTERMOST.matcher(line).results().map(it -> it.group(1));
        // Cells stand on one line in a part, and an automatic number is no text.
        List<String> quotations = Stream.of(marked, wider, Stream.of(line))
                .flatMap(some -> some)
                .flatMap(it -> Stream.of(it, NUMBER.matcher(it).replaceFirst(""), it.replace(" | ", " … ")))
                .map(String::strip)
                .filter(it -> it.length() > 3)
                .distinct()
                .sorted(Comparator.comparingInt(it -> -it.length()))
                .toList();
        synchronized (search) {
            return quotations.stream()
                    .flatMap(it -> Quotations.places(it, search).stream()
                            .filter(part::overlaps)
                            .limit(1))
                    .findFirst();
        }
    }
}
