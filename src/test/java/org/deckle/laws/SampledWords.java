package org.deckle.laws;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.laws.Line.Access;
import org.deckle.laws.Line.Kind;
import org.deckle.laws.Line.Place;

/** Check 2. All samples are replaced before one export judges them, since exporting a book takes seconds. */
final class SampledWords implements Scenario {
    private static final Set<String> BARRED = Set.of("protected", "generated");

    private static final String MARKUP = "<[^>]*>|\\[\\^[^\\]]*]|]\\([^)]*\\)";

    private final List<Sample> samples;
    private final Map<Sample, Integer> replaced = new HashMap<>();

    SampledWords(List<Sample> samples) {
        this.samples = samples;
    }

    @Override
    public int edit(Trial trial, List<String> faults) {
        replaced.clear();
        for (Sample sample : samples) {
            try {
                replace(trial, sample);
            } catch (Trial.Stopped e) {
                faults.add(sample + ": " + e.getMessage());
            }
        }
        return replaced.values().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public boolean isTrackable() {
        return replaced.keySet().stream().anyMatch(sample -> sample.place() == Place.BODY);
    }

    @Override
    public List<String> judge(Export before, Export after) {
        // With the old words put back, the export must be the old one, formatting and all.
        String diff = before.diff(after.mapText(text -> {
            String restored = text;
            for (Sample sample : samples) {
                restored = restored.replace(sample.fresh(), sample.word());
            }
            return restored;
        }));
        if (!diff.isEmpty()) {
            return List.of("More than the words changed (shown with the old words put back):\n" + diff);
        }
        List<String> faults = new ArrayList<>();
        replaced.forEach((sample, calls) -> {
            List<Line> hits = after.lines().stream()
                    .filter(line -> line.kind() == Kind.TEXT && line.text().contains(sample.fresh()))
                    .toList();
            int count = hits.stream()
                    .mapToInt(line -> line.text().split(sample.fresh(), -1).length - 1)
                    .sum();
            // Page styles can share a header, and the export writes it for each.
            boolean shared = hits.stream()
                    .anyMatch(line -> line.places().contains(Place.HEADER)
                            || line.places().contains(Place.FOOTER));
            if (shared ? count < calls : count != calls) {
                faults.add(sample + ": " + calls + " calls succeeded, but " + count + " words changed");
            } else if (hits.stream().anyMatch(line -> line.access().compareTo(Access.BARRED) >= 0)) {
                faults.add(sample + ": protected, generated or hidden text changed");
            } else if (!sample.barred()
                    && !after.lines().get(sample.line()).text().contains(sample.fresh())) {
                faults.add(sample + ": it changed elsewhere, but not in this place");
            }
        });
        return faults;
    }

    private void replace(Trial trial, Sample sample) {
        int limit = sample.occurrence().map(it -> it.index() + 2).orElse(2 * Sample.MOST_MATCHES);
        JsonNode found =
                trial.succeed("find_text", Map.of("search", sample.search(), "case_sensitive", true, "limit", limit));
        JsonNode matches = found.path("matches");
        if (matches.isEmpty()) {
            throw new Trial.Stopped("find_text did not find it");
        }
        int total = found.path("total").asInt();
        if (sample.occurrence().filter(it -> it.total() != total).isPresent()) {
            throw new Trial.Stopped(
                    "find_text found " + total + " for " + sample.occurrence().orElseThrow());
        }
        Optional<Integer> only = sample.occurrence().map(Sample.Occurrence::index);
        JsonNode refusal = null;
        // From the last to the first, so that each range still holds the numbers that were handed out.
        for (int at = only.orElse(matches.size() - 1); at >= only.orElse(0); at--) {
            JsonNode match = matches.get(at);
            Map<String, Object> range = new HashMap<>(
                    Map.of("start", match.path("start"), "end", match.path("end"), "revision", found.path("revision")));
            String read = trial.succeed("get_markdown", with(range, "scope", "range"))
                    .path("markdown")
                    .asText();
            String markdown;
            if (read.contains(sample.fresh())) {
                // A cross-reference may already show its target's new word, and sending that would change nothing.
                markdown = sample.search();
            } else if ((sample.bySearch() && matches.size() == 1)
                    || !read.replaceAll(MARKUP, "").contains(sample.word())) {
                markdown = sample.replacement();
            } else {
                markdown = replaceInText(read, sample);
            }
            JsonNode result = trial.call(
                    "apply_markdown",
                    with(
                            sample.bySearch() && matches.size() == 1
                                    ? Map.of("target", "search", "search", sample.search())
                                    : with(range, "target", "range"),
                            "markdown",
                            markdown));
            if (result.path("status").asText().equals("ok")) {
                replaced.merge(sample, 1, Integer::sum);
            } else if (BARRED.contains(result.path("code").asText())
                    || result.path("message")
                            .asText()
                            .matches(".*(label of a caption|takes only one of its choices).*")) {
                refusal = result;
            } else {
                throw new Trial.Stopped("apply_markdown gave " + Trial.brief(result));
            }
            if ((matches.size() == 1 || only.isPresent()) && !readsAs(read, sample)) {
                throw new Trial.Stopped("get_markdown read the range " + match + " as " + read);
            }
        }
        if (sample.barred() ? refusal == null : !replaced.containsKey(sample)) {
            throw new Trial.Stopped(sample.barred() ? "it was not refused" : "it was refused: " + refusal);
        }
    }

    /** Changes the Markdown as it was read, but not a tag or a link's address. */
    private static String replaceInText(String read, Sample sample) {
        return Pattern.compile(MARKUP + "|" + sample.word())
                .matcher(read)
                .replaceAll(found ->
                        found.group().equals(sample.word()) ? sample.fresh() : Matcher.quoteReplacement(found.group()));
    }

    /** The range must read as the search and no more. Generated text may read as a whole object. */
    private static boolean readsAs(String read, Sample sample) {
        if (sample.barred() && read.contains("<o")) {
            return true;
        }
        String text = read.replaceAll(MARKUP, "");
        return text.replaceAll("\\P{L}", "").equals(sample.search().replace(" ", ""));
    }

    private static Map<String, Object> with(Map<String, ?> arguments, String name, Object value) {
        Map<String, Object> more = new HashMap<>(arguments);
        more.put(name, value);
        return more;
    }
}
