package org.deckle.laws;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.laws.Line.Access;
import org.deckle.laws.Line.Place;

/**
 * A word of the export to replace.
 *
 * @param line where it stands in the export
 * @param search the word, with its neighbours where it takes them to be the only match
 * @param fresh what the word becomes; it occurs nowhere else
 * @param bySearch whether to write with the search target rather than the range
 * @param occurrence which match to replace, where there are too many to try each
 */
record Sample(
        Place place,
        int line,
        boolean barred,
        String word,
        String search,
        String fresh,
        boolean bySearch,
        Optional<Occurrence> occurrence) {
    /** The index counts from 0, in the order of the text. */
    record Occurrence(int index, int total) {}

    /** A heading comes again in the contents, and a header on the first page. Each match is then tried. */
    static final int MOST_MATCHES = 4;

    private static final int TRIES = 300;
    private static final String EDGE = "[\\p{L}\\p{M}\\p{N}'’_.@/\\\\\u00ad-]";
    private static final Pattern WORD =
            Pattern.compile("(?<!" + EDGE + ")\\p{L}{3,40}+(?![\\p{M}\\p{L}]|" + EDGE + "[\\p{L}\\p{N}]|\\p{N})");
    private static final Pattern LEAD = Pattern.compile("(?<!" + EDGE + ")(\\p{L}+ ){1,2}$");
    private static final Pattern TRAIL = Pattern.compile("( \\p{L}+){1,2}(?= |$)");

    /** The export has these in another order than a reader meets them. */
    private static final Set<Place> ASIDE = Set.of(Place.NOTE, Place.FRAME, Place.TEXT_BOX, Place.HEADER, Place.FOOTER);

    private record Candidate(int line, int start, String word, String search, int matches) {}

    /** Two words from each kind of place that the document has. */
    static List<Sample> choose(Export export, long seed) {
        var random = new Random(seed);
        List<Line> lines = export.lines();
        Map<Integer, String> paragraphs = lines.stream()
                .filter(Line::hasText)
                .collect(Collectors.groupingBy(Line::paragraph, Collectors.mapping(Line::text, Collectors.joining())));
        String all = String.join("\n", paragraphs.values());
        List<Sample> samples = new ArrayList<>();
        // The rare places choose first.
        List<Place> places = new ArrayList<>(List.of(Place.values()));
        Collections.reverse(places);
        for (Place place : places) {
            List<Integer> runs = new ArrayList<>();
            for (int at = 0; at < lines.size(); at++) {
                if (belongs(lines.get(at), place)) {
                    runs.add(at);
                }
            }
            Collections.shuffle(runs, random);
            List<Candidate> candidates = new ArrayList<>();
            for (int at = 0; at < runs.size() && candidates.size() < TRIES; at++) {
                List<MatchResult> words = new ArrayList<>(wholeWords(lines, runs.get(at)));
                Collections.shuffle(words, random);
                for (MatchResult word : words.subList(0, Math.min(words.size(), 8))) {
                    candidates.add(candidate(runs.get(at), lines.get(runs.get(at)), word, all));
                }
            }
            candidates.sort(Comparator.comparingInt(Candidate::matches));
            boolean bySearch = random.nextBoolean();
            int taken = 0;
            for (Candidate candidate : candidates) {
                if (taken == 2) {
                    break;
                }
                boolean rare = candidate.matches <= MOST_MATCHES;
                Optional<Occurrence> occurrence = rare ? Optional.empty() : occurrence(candidate, lines);
                if ((rare || occurrence.isPresent())
                        && isNeverSplit(candidate.word, all, lines)
                        && samples.stream().noneMatch(other -> other.overlaps(candidate))) {
                    samples.add(new Sample(
                            place,
                            candidate.line,
                            lines.get(candidate.line).access() == Access.BARRED,
                            candidate.word,
                            rare ? candidate.search : candidate.word,
                            "Zq" + (char) ('a' + samples.size() / 26) + (char) ('a' + samples.size() % 26) + "xj",
                            bySearch ^ (taken++ == 0),
                            occurrence));
                }
            }
        }
        return samples;
    }

    String replacement() {
        return search.replace(word, fresh);
    }

    @Override
    public String toString() {
        return place + " \"" + search + "\""
                + occurrence.map(it -> " no. " + (it.index + 1)).orElse("");
    }

    private boolean overlaps(Candidate other) {
        return search.contains(other.word) || other.search.contains(word);
    }

    private static boolean belongs(Line line, Place place) {
        boolean barred = place == Place.PROTECTED || place == Place.INDEX || place == Place.FIELD;
        return line.hasText()
                && line.access() == (barred ? Access.BARRED : Access.EDITABLE)
                && (place == Place.BODY
                        ? line.places().isEmpty()
                        : line.places().contains(place));
    }

    /** The words of a run that do not go on in the text beside it. */
    private static List<MatchResult> wholeWords(List<Line> lines, int at) {
        String text = lines.get(at).text();
        String before = beside(lines, at, -1);
        return WORD.matcher(before + text + beside(lines, at, 1))
                .useTransparentBounds(true)
                .region(before.length(), before.length() + text.length())
                .results()
                .map(word -> Pattern.compile(word.group())
                        .matcher(text)
                        .region(word.start() - before.length(), text.length())
                        .results()
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    private static String beside(List<Line> lines, int from, int step) {
        for (int at = from + step; at >= 0 && at < lines.size(); at += step) {
            Line line = lines.get(at);
            if (line.paragraph() != lines.get(from).paragraph()) {
                break;
            } else if (line.hasText() && line.access() != Access.UNSEEN) {
                return line.text();
            }
        }
        return "";
    }

    private static Candidate candidate(int at, Line run, MatchResult match, String all) {
        String word = match.group();
        int matches = count(all, word);
        if (matches > 1) {
            var lead = LEAD.matcher(run.text()).region(Math.max(0, match.start() - 40), match.start());
            var trail = TRAIL.matcher(run.text()).region(match.end(), run.text().length());
            String phrase = (lead.useTransparentBounds(true).find() ? lead.group() : "")
                    + word
                    + (trail.lookingAt() ? trail.group() : "");
            if (count(phrase, word) == 1) {
                return new Candidate(at, match.start(), word, phrase, count(all, phrase));
            }
        }
        return new Candidate(at, match.start(), word, word, matches);
    }

    /** Empty unless every match is plain text of the main flow, where the order is certain. */
    private static Optional<Occurrence> occurrence(Candidate candidate, List<Line> lines) {
        int index = 0;
        int total = 0;
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            if (!line.hasText() || !line.text().contains(candidate.word)) {
                continue;
            }
            boolean readable = line.access() == Access.EDITABLE
                    || line.places().contains(Place.INDEX)
                    || line.places().contains(Place.PROTECTED);
            if (line.kind() != Line.Kind.TEXT
                    || !readable
                    || line.access() == Access.UNSEEN
                    || !Collections.disjoint(line.places(), ASIDE)) {
                return Optional.empty();
            }
            if (at == candidate.line) {
                index = total + line.text().substring(0, candidate.start).split(candidate.word, -1).length - 1;
            }
            total += line.text().split(candidate.word, -1).length - 1;
        }
        return Optional.of(new Occurrence(index, total));
    }

    /** Where a mark or a span divides the word, its replacement is divided too, and could not be put back. */
    private static boolean isNeverSplit(String word, String all, List<Line> lines) {
        return lines.stream()
                        .filter(Line::hasText)
                        .mapToInt(line -> line.text().split(word, -1).length - 1)
                        .sum()
                == all.split(word, -1).length - 1;
    }

    private static int count(String text, String part) {
        int count = 0;
        for (int at = text.indexOf(part); at >= 0 && count <= MOST_MATCHES; at = text.indexOf(part, at + 1)) {
            count++;
        }
        return count;
    }
}
