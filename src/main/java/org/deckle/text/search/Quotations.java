package org.deckle.text.search;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.TagSyntax;

/** Finds the quotations in a reply, and their places in a document. */
public final class Quotations {
    /** A word or two in quotation marks is more often a name or a term than a passage. */
    private static final int FEWEST_WORDS = 3;

    private static final int FEWEST_IDEOGRAPHS = 6;
    private static final int MOST = 50;
    private static final int LONGEST_GAP = 3000;

    /** A word or two can be found almost anywhere, so they must stand near what comes before them. */
    private static final int GAP_BESIDE_A_WORD = 200;

    private static final Pattern NEGATION = Pattern.compile(
            "(?iU)\\W*(?:\\w+\\W+)?(?:not|no|never|nor|neither|nicht|nie|kein\\w*|ne|pas|non|jamais|nunca|não)(?:\\W+\\w+)?\\W*");
    private static final Pattern QUOTED = Pattern.compile(
            "^ {0,3}>\\h*(.+)|„([^“”\n]+)[“”]|“([^”\n]+)”|«([^»\n]+)»|「([^」\n]+)」|(?<![\\p{L}\\d=])\"([^\"\n]+)\"",
            Pattern.MULTILINE);
    private static final Pattern CODE = Pattern.compile("(?s)```.*?```");
    private static final Pattern MARKUP =
            Pattern.compile("</?u>|(?<!\\\\)[*`]|\\\\(?=\\p{Punct})|]\\([^)]*\\)|\\[(?=[^\\[\\]]*]\\()");
    private static final Pattern GAP = Pattern.compile("\\[?(?:…|\\.\\.\\.)]?");
    private static final Pattern EDGES = Pattern.compile("^[\\h\"“„«]+|[\\h\"”“».,;:!?。]+$");

    private Quotations() {}

    public static List<String> in(String reply) {
        String text = TagSyntax.withoutTags(CODE.matcher(reply).replaceAll(""), TagSyntax::isObject);
        return QUOTED.matcher(text)
                .results()
                .map(match -> IntStream.rangeClosed(1, match.groupCount())
                        .mapToObj(match::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .map(quoted -> bare(MARKUP.matcher(quoted).replaceAll("")))
                .filter(quoted -> quoted.split("\\h+", -1).length >= FEWEST_WORDS
                        || quoted.codePoints().filter(Character::isIdeographic).count() >= FEWEST_IDEOGRAPHS)
                .distinct()
                .limit(MOST)
                .toList();
    }

    /** In reading order. An ellipsis stands for any text that is not too long, and is not just a negation. */
    public static List<Range> places(String quotation, TextSearch search) {
        Snapshot text = search.snapshot();
        List<String> parts = Stream.of(GAP.split(quotation, -1))
                .map(Quotations::bare)
                .filter(part -> !part.isEmpty())
                .toList();
        List<Range> places = parts.isEmpty() ? List.of() : whole(parts.get(0), search);
        for (int i = 1; i < parts.size(); i++) {
            List<Range> next = whole(parts.get(i), search);
            int gap = Math.min(parts.get(i - 1).length(), parts.get(i).length()) < 12 ? GAP_BESIDE_A_WORD : LONGEST_GAP;
            places = places.stream()
                    .flatMap(sofar -> next.stream()
                            .filter(it -> it.start() >= sofar.end() && it.start() - sofar.end() <= gap)
                            .limit(1)
                            .filter(it -> !NEGATION.matcher(
                                            text.text(new Range(/* start= */ sofar.end(), /* end= */ it.start())))
                                    .matches())
                            .map(it -> new Range(sofar.start(), it.end())))
                    .toList();
        }
        return places;
    }

    /** "rose by 1" is no quotation of "rose by 12". */
    private static List<Range> whole(String words, TextSearch search) {
        return search.find(words, false).stream()
                .filter(it -> !TextSearch.splitsWord(search.snapshot(), it.start())
                        && !TextSearch.splitsWord(search.snapshot(), it.end()))
                .toList();
    }

    private static String bare(String text) {
        return EDGES.matcher(text).replaceAll("");
    }
}
