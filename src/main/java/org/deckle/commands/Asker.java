package org.deckle.commands;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.deckle.commands.check.Doubt;
import org.deckle.commands.check.Figures;
import org.deckle.commands.check.WebAddresses;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.memory.Unit;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.markdown.job.BadAnswer;
import org.deckle.markdown.job.JobPassage;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Phrase;

/** Gets checked answers for segments: it asks, asks again with the fault named, then asks for less at a time. */
final class Asker {
    /** Takes what comes of a part, on the thread that asked. */
    interface Sink {
        void answered(Map<Segment, SegmentText> answers);

        void failed(Segment segment, Cause cause);
    }

    /** The codes of failures that the next request may not have. Any other ends the job. */
    private static final Set<ErrorCode> PASSING = Set.of(
            ErrorCode.SERVER_ERROR,
            ErrorCode.DROPPED,
            ErrorCode.RATE_LIMITED,
            ErrorCode.BAD_RESPONSE,
            ErrorCode.BAD_REQUEST);

    private static final Set<ErrorCode> OF_THE_PASSAGE =
            Set.of(ErrorCode.CUT_OFF, ErrorCode.EMPTY_ANSWER, ErrorCode.FILTERED, ErrorCode.TOO_LONG);
    private static final int MOST_FAILURES_IN_A_ROW = 12;
    private static final int MOST_PARAGRAPHS_LEFT_IN_A_ROW = 20;

    private final Command command;
    private final Optional<Translation> translation;
    private final Figures figures;
    private final Job.Setup setup;
    private final Cancellation cancellation;
    private final AtomicInteger failuresInARow = new AtomicInteger();
    private final AtomicInteger leftInARow = new AtomicInteger();

    /** The snapshot that some segments are of, and the range of it that the job covers. */
    record Source(Snapshot snapshot, Range range, Sink sink) {}

    Asker(
            Command command,
            Optional<Translation> translation,
            Figures figures,
            Job.Setup setup,
            Cancellation cancellation) {
        this.command = command;
        this.translation = translation;
        this.figures = figures;
        this.setup = setup;
        this.cancellation = cancellation;
    }

    /** Blocks, and may run on several threads at once. It throws what should end the job. */
    void ask(Source text, List<Segment> segments) throws Halt {
        ask(text, segments, true);
    }

    /** The answer to a request that the job can do without. Empty if this one request failed. */
    Optional<String> askOnce(String system, String message) throws Halt {
        try {
            return Optional.of(answer(new Prompt(system, List.of(new Message.User(message)), List.of())));
        } catch (ModelException e) {
            requirePassing(e);
            return Optional.empty();
        }
    }

    private sealed interface Outcome {}

    private record Answered(Map<Segment, SegmentText> answers) implements Outcome {}

    private record Setback(Cause cause, String toldToModel) implements Outcome {}

    private void ask(Source text, List<Segment> segments, boolean twice) throws Halt {
        Outcome outcome = attempt(text, segments, "");
        if (twice && outcome instanceof Setback setback && !setback.cause.code().equals(ErrorCode.TOO_LONG.key())) {
            outcome = attempt(text, segments, setback.toldToModel);
        }
        if (outcome instanceof Answered words) {
            leftInARow.set(0);
            deliver(text, new LinkedHashMap<>(words.answers));
        } else if (segments.size() > 1) {
            int half = segments.size() / 2;
            for (List<Segment> fewer : List.of(segments.subList(0, half), segments.subList(half, segments.size()))) {
                ask(text, fewer, fewer.size() == 1);
            }
        } else {
            Cause cause = ((Setback) outcome).cause;
            text.sink.failed(segments.get(0), cause);
            if (leftInARow.incrementAndGet() >= MOST_PARAGRAPHS_LEFT_IN_A_ROW) {
                throw new Halt(new Cause(
                        cause.code(), Phrase.of("job.gave_up", MOST_PARAGRAPHS_LEFT_IN_A_ROW, cause.phrase())));
            }
        }
    }

    /** Doubtful translations are asked for once more, and each keeps the better of its two answers. */
    private void deliver(Source text, Map<Segment, SegmentText> answers) throws Halt {
        Map<Segment, List<Doubt>> doubtful = new LinkedHashMap<>();
        answers.forEach((segment, words) -> doubtful.put(segment, doubts(segment, words)));
        doubtful.values().removeIf(List::isEmpty);
        String faults = doubtful.entrySet().stream()
                .flatMap(it -> it.getValue().stream()
                        .map(doubt -> "\n- \"" + Tally.opening(it.getKey().slice()) + "\": "
                                + doubt.phrase().inEnglish()))
                .collect(Collectors.joining());
        try {
            if (!doubtful.isEmpty()
                    && attempt(text, List.copyOf(doubtful.keySet()), "Put this right:" + faults)
                            instanceof Answered again) {
                again.answers.forEach((segment, words) -> {
                    if (gravity(doubts(segment, words)) < gravity(doubtful.getOrDefault(segment, List.of()))) {
                        answers.put(segment, words);
                    }
                });
            }
        } catch (Halt halt) {
            // The others need not be paid for again.
            answers.keySet().removeAll(doubtful.keySet());
            throw halt;
        } finally {
            text.sink.answered(answers);
        }
    }

    private List<Doubt> doubts(Segment segment, SegmentText words) {
        return translation.map(it -> it.doubts(segment, words)).orElse(List.of());
    }

    private static int gravity(List<Doubt> doubts) {
        return doubts.stream().anyMatch(Doubt::isUntranslated) ? Integer.MAX_VALUE : doubts.size();
    }

    private Outcome attempt(Source text, List<Segment> segments, String fault) throws Halt {
        var sheet = new JobPassage(text.snapshot, segments);
        try {
            Map<Segment, SegmentText> words =
                    sheet.read(answer(prompt(text, sheet, segments, fault)), translation.isEmpty());
            if (!(command instanceof Command.Rewrite)) {
                words.replaceAll((segment, answer) ->
                        WebAddresses.restored(segment.unchanged().text(), answer));
            }
            List<Plausibility.Pair> pairs = words.entrySet().stream()
                    .map(it -> new Plausibility.Pair(
                            it.getKey().unchanged().text(), it.getValue().text()))
                    .toList();
            Plausibility.check(command, pairs);
            Plausibility.checkFigures(command, pairs, figures);
            return new Answered(words);
        } catch (BadAnswer misfit) {
            return new Setback(new Cause(misfit.code(), Phrase.of("misfit." + misfit.code())), misfit.getMessage());
        } catch (ModelException e) {
            requirePassing(e);
            return new Setback(
                    Cause.of(e),
                    switch (e.code()) {
                        case CUT_OFF -> "It was cut off. Give all of the passage, and nothing else.";
                        case EMPTY_ANSWER -> "It was empty.";
                        default -> "";
                    });
        }
    }

    private String answer(Prompt prompt) throws ModelException {
        Answer answer = setup.model().answer(prompt, unused -> {}, cancellation);
        failuresInARow.set(0);
        return answer.usable().text();
    }

    private void requirePassing(ModelException e) throws Halt {
        if (!OF_THE_PASSAGE.contains(e.code())
                && (!PASSING.contains(e.code()) || failuresInARow.incrementAndGet() >= MOST_FAILURES_IN_A_ROW)) {
            throw new Halt(Cause.of(e));
        }
    }

    private Prompt prompt(Source text, JobPassage sheet, List<Segment> segments, String fault) {
        List<Slice> slices = segments.stream().map(Segment::slice).toList();
        List<Glossary.Term> terms = translation.map(it -> it.termsIn(slices)).orElse(List.of());
        if (setup.profile().onlyTranslates()) {
            Translation languages = translation.orElseThrow();
            return setup.profile()
                    .prompt(
                            sheet.markdown(),
                            languages.source(),
                            languages.command().language(),
                            terms);
        }
        List<Unit> hints =
                translation.map(it -> it.hints(slices, setup.window() / 5)).orElse(List.of());
        return new Prompt(
                Instructions.of(
                        command, terms, hints, Parts.around(text.snapshot, text.range, slices, setup.window()), fault),
                List.of(new Message.User(sheet.markdown())),
                List.of());
    }
}
