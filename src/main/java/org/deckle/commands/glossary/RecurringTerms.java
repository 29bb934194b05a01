package org.deckle.commands.glossary;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.text.Folding;
import org.deckle.text.Tokens;
import org.deckle.text.Words;

/** The words and phrases that recur across the parts of a long text, for a model to settle before it translates any. */
public final class RecurringTerms {
    private static final String SEPARATOR = "¦";
    private static final int MOST_WORDS = 3;
    private static final int MOST_IDEOGRAPHS = 4;
    private static final int FEWEST_USES = 3;
    private static final int SHORTEST_WORD = 4;
    private static final int CONTEXT = 80;
    private static final int LONGEST_TRANSLATION = 80;

    /** In a spreadsheet, a cell that starts so would be a formula. */
    private static final Pattern FORMULA = Pattern.compile("^[=+@-]");

    private static final Pattern ANSWER =
            Pattern.compile("^[\\s*•-]*(?:\\d+[.)]\\s+)?(.+?)\\s*(?:=>?|→|->|\\t)\\s*(.+)$");

    private static final class Use {
        private final String written;
        private final String context;
        private final int words;
        private int count;
        private int capitalised;
        private int parts;
        private int lastPart = -1;

        Use(String written, String context, int words) {
            this.written = written;
            this.context = context;
            this.words = words;
        }

        /** A capital in mid-sentence marks a defined term, and a phrase is likelier to be a term than a word is. */
        double weight() {
            return Math.log(count) * words * (2 * capitalised > count ? 4 : 1);
        }
    }

    private final Map<String, Use> candidates = new LinkedHashMap<>();

    /** Each part is a list of paragraphs. The question about them takes at most so many tokens. */
    public RecurringTerms(List<List<String>> parts, Glossary known, int tokens) {
        Map<String, Use> uses = new LinkedHashMap<>();
        for (int part = 0; part < parts.size(); part++) {
            for (String paragraph : parts.get(part)) {
                count(paragraph, part, uses);
            }
        }
        int left = tokens;
        for (Use use : uses.values().stream()
                .filter(it -> it.count >= FEWEST_USES && it.parts > 1)
                .sorted(Comparator.comparingDouble(it -> -it.weight()))
                .toList()) {
            String name = Folding.name(use.written);
            boolean onlyInLonger = candidates.entrySet().stream()
                    .anyMatch(longer -> longer.getKey().contains(name) && longer.getValue().count >= use.count);
            if (!onlyInLonger && known.in(use.written).isEmpty()) {
                left -= Tokens.in(line(use));
                if (left < 0) {
                    break;
                }
                candidates.put(name, use);
            }
        }
    }

    public boolean isEmpty() {
        return candidates.isEmpty();
    }

    /** One line for each, with some of the words around its first use. */
    public String list() {
        return candidates.values().stream().map(RecurringTerms::line).collect(Collectors.joining("\n"));
    }

    /** The lines of an answer that translate one of them. All others are passed over. */
    public List<Glossary.Term> read(String answer) {
        Map<String, Glossary.Term> terms = new LinkedHashMap<>();
        for (String line : answer.lines()
                .filter(it -> it.length() <= 4 * LONGEST_TRANSLATION)
                .toList()) {
            Matcher pair = ANSWER.matcher(line.replaceAll("[*`\"]", ""));
            Use use = pair.matches() ? candidates.get(Folding.name(pair.group(1))) : null;
            if (use != null
                    && pair.group(2).length() <= LONGEST_TRANSLATION
                    && !FORMULA.matcher(pair.group(2)).find()) {
                terms.putIfAbsent(
                        use.written,
                        new Glossary.Term(use.written, List.of(pair.group(2).strip())));
            }
        }
        return List.copyOf(terms.values());
    }

    /** On one line, for keeping while a job is unfinished. */
    public static String format(List<Glossary.Term> terms) {
        return terms.stream()
                .map(term -> term.source() + " = " + term.targets().get(0).replace(SEPARATOR, " "))
                .collect(Collectors.joining(SEPARATOR, SEPARATOR, ""));
    }

    public static List<Glossary.Term> parse(String formatted) {
        return Stream.of(formatted.split(SEPARATOR, -1))
                .map(pair -> pair.split(" = ", 2))
                .filter(pair -> pair.length == 2)
                .map(pair -> new Glossary.Term(pair[0], List.of(pair[1])))
                .toList();
    }

    private static String line(Use use) {
        return use.written + " (as in: " + use.context + ")";
    }

    private static void count(String paragraph, int part, Map<String, Use> uses) {
        int[] points = paragraph.codePoints().toArray();
        List<AtomRange> tokens = Words.tokens(points, 0, points.length);
        for (int first = 0; first < tokens.size(); first++) {
            int start = tokens.get(first).start();
            boolean unspaced = Words.isUnspaced(points[start]);
            int most = Math.min(tokens.size(), first + (unspaced ? MOST_IDEOGRAPHS : MOST_WORDS));
            for (int last = first; last < most && mayBeInATerm(points, tokens.get(last)); last++) {
                var phrase = new AtomRange(start, tokens.get(last).end());
                if (unspaced
                        ? phrase.length() < 2
                        : Math.min(tokens.get(first).length(), tokens.get(last).length()) < SHORTEST_WORD) {
                    continue;
                }
                int words = last - first + 1;
                String written = new String(points, start, phrase.length());
                Use use = uses.computeIfAbsent(
                        Folding.lowerCase(written), unused -> new Use(written, around(points, phrase), words));
                use.count++;
                boolean midSentence = first > 0
                        && Character.isLetter(points[tokens.get(first - 1).start()]);
                use.capitalised += midSentence
                                && Character.isUpperCase(points[start])
                                && Character.isUpperCase(points[tokens.get(last).start()])
                        ? 1
                        : 0;
                use.parts += use.lastPart == part ? 0 : 1;
                use.lastPart = part;
            }
        }
    }

    /** Japanese writes its particles and endings in hiragana. */
    private static boolean mayBeInATerm(int[] points, AtomRange token) {
        int point = points[token.start()];
        return Character.isLetter(point) && Character.UnicodeScript.of(point) != Character.UnicodeScript.HIRAGANA;
    }

    private static String around(int[] points, AtomRange phrase) {
        int from = Math.max(0, phrase.start() - CONTEXT / 2);
        return new String(points, from, Math.min(points.length, phrase.end() + CONTEXT / 2) - from)
                .replace('\n', ' ')
                .strip();
    }
}
