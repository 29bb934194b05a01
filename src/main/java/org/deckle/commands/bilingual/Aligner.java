package org.deckle.commands.bilingual;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.job.Segment;
import org.deckle.text.Likeness;

/** Pairs the paragraphs of a document with those of its translation, to which a person may have added, or from which taken. */
final class Aligner {
    /**
     * A paragraph, its translation, or both.
     *
     * @param sure whether they belong together beyond doubt
     */
    record Row(Optional<Segment> source, Optional<Segment> target, boolean sure) {}

    /** What paragraphs are compared by. Those of a source that has known translations are compared by these too. */
    private record Look(Story.Type story, Kind kind, int level, int length, String digits, List<Likeness> words) {}

    private static final int DRIFT = 60;
    private static final double SKIP = -0.3;
    private static final double EVIDENT = 0.5;
    private static final double IMPOSSIBLE = -1e9;

    private final List<Look> sources;
    private final List<Look> targets;
    private final double growth;

    private Aligner(List<Look> sources, List<Look> targets) {
        this.sources = sources;
        this.targets = targets;
        this.growth = usualLength(targets) / usualLength(sources);
    }

    static List<Row> align(Side source, Side target, Function<String, List<String>> translations) {
        var aligner = new Aligner(looks(source, translations), looks(target, text -> List.of()));
        List<Row> rows = new ArrayList<>();
        List<Step> run = new ArrayList<>();
        // Between two pairs that the words bear out, the others are sure if no paragraph is left over.
        Runnable endRun = () -> {
            boolean even = run.stream().allMatch(Step::isPair);
            run.forEach(step -> rows.add(step.row(source, target, even)));
            run.clear();
        };
        for (Step step : aligner.steps()) {
            if (step.isPair() && aligner.likeness(step.source, step.target) >= EVIDENT) {
                endRun.run();
                rows.add(step.row(source, target, true));
            } else {
                run.add(step);
            }
        }
        endRun.run();
        return rows;
    }

    /** An index is -1 where that side has no paragraph. */
    private record Step(int source, int target) {
        boolean isPair() {
            return source >= 0 && target >= 0;
        }

        Row row(Side from, Side to, boolean sure) {
            return new Row(
                    source < 0 ? Optional.empty() : Optional.of(from.segments().get(source)),
                    target < 0 ? Optional.empty() : Optional.of(to.segments().get(target)),
                    sure);
        }
    }

    /** The best path through a band around the diagonal, worked out from the end. */
    private List<Step> steps() {
        int below = Math.max(0, sources.size() - targets.size()) + DRIFT;
        int above = Math.max(0, targets.size() - sources.size()) + DRIFT;
        float[][] best = new float[sources.size() + 2][below + above + 3];
        Stream.of(best).forEach(row -> Arrays.fill(row, (float) IMPOSSIBLE));
        byte[][] way = new byte[sources.size() + 1][below + above + 3];
        for (int i = sources.size(); i >= 0; i--) {
            for (int j = Math.min(targets.size(), i + above); j >= Math.max(0, i - below); j--) {
                int k = j - i + below + 1;
                double paired = i < sources.size() && j < targets.size() ? score(i, j) + best[i + 1][k] : IMPOSSIBLE;
                double withoutSource = SKIP + best[i + 1][k - 1];
                double withoutTarget = SKIP + best[i][k + 1];
                double most = Math.max(paired, Math.max(withoutSource, withoutTarget));
                best[i][k] = i == sources.size() && j == targets.size() ? 0 : (float) most;
                way[i][k] = (byte) (paired >= most ? 0 : withoutSource >= most ? 1 : 2);
            }
        }
        List<Step> steps = new ArrayList<>();
        for (int i = 0, j = 0; i < sources.size() || j < targets.size(); ) {
            byte next = way[i][j - i + below + 1];
            steps.add(new Step(next == 2 ? -1 : i++, next == 1 ? -1 : j++));
        }
        return steps;
    }

    private double score(int i, int j) {
        Look source = sources.get(i);
        Look target = targets.get(j);
        if (source.story != target.story) {
            return IMPOSSIBLE;
        }
        return (source.kind == target.kind && source.level == target.level ? 1 : 0.2)
                - Math.abs(Math.log((target.length + 20) / (growth * source.length + 20)))
                + digitsAlike(source.digits, target.digits)
                + 3 * likeness(i, j);
    }

    /** A figure may be wrong, which is what a reviewer is looking for. */
    private static double digitsAlike(String one, String other) {
        if (one.isEmpty() || other.isEmpty()) {
            return one.equals(other) ? 0 : -0.4;
        }
        return one.equals(other) ? 0.7 : 0;
    }

    private static double usualLength(List<Look> looks) {
        return looks.stream()
                .mapToInt(Look::length)
                .sorted()
                .skip(looks.size() / 2)
                .findFirst()
                .orElse(1);
    }

    private double likeness(int i, int j) {
        return sources.get(i).words.stream()
                .mapToDouble(targets.get(j).words.get(0)::to)
                .max()
                .orElse(0);
    }

    private static List<Look> looks(Side side, Function<String, List<String>> translations) {
        return side.segments().stream()
                .map(segment -> {
                    Paragraph paragraph = segment.slice().paragraph();
                    String text = segment.slice().typed();
                    return new Look(
                            side.snapshot().storyAt(paragraph.start()).type(),
                            paragraph.role().kind(),
                            paragraph.role().level(),
                            text.length(),
                            text.codePoints()
                                    .filter(Character::isDigit)
                                    .map(point -> Character.digit(point, 10))
                                    .sorted()
                                    .mapToObj(String::valueOf)
                                    .collect(Collectors.joining()),
                            Stream.concat(
                                            Stream.of(text),
                                            translations.apply(text).stream().limit(2))
                                    .map(Likeness::of)
                                    .toList());
                })
                .toList();
    }
}
