package org.deckle.commands;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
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
    private final Snapshot snapshot;
    private final Range range;
    private final Job.Setup setup;
    private final Cancellation cancellation;
    private final Sink sink;
    private final AtomicInteger failuresInARow = new AtomicInteger();
    private final AtomicInteger leftInARow = new AtomicInteger();

    Asker(Command command, Snapshot snapshot, Range range, Job.Setup setup, Cancellation cancellation, Sink sink) {
        this.command = command;
        this.snapshot = snapshot;
        this.range = range;
        this.setup = setup;
        this.cancellation = cancellation;
        this.sink = sink;
    }

    /** Blocks, and may run on several threads at once. It throws what should end the job. */
    void ask(List<Segment> segments) throws Halt {
        ask(segments, true);
    }

    private record Setback(Cause cause, String toldToModel) {}

    private void ask(List<Segment> segments, boolean twice) throws Halt {
        Optional<Setback> setback = attempt(segments, "");
        if (setback.isPresent() && twice && !setback.get().cause.code().equals(ErrorCode.TOO_LONG.key())) {
            setback = attempt(segments, setback.get().toldToModel);
        }
        if (setback.isEmpty()) {
            leftInARow.set(0);
        } else if (segments.size() > 1) {
            int half = segments.size() / 2;
            for (List<Segment> fewer : List.of(segments.subList(0, half), segments.subList(half, segments.size()))) {
                ask(fewer, fewer.size() == 1);
            }
        } else {
            Cause cause = setback.get().cause;
            sink.failed(segments.get(0), cause);
            if (leftInARow.incrementAndGet() >= MOST_PARAGRAPHS_LEFT_IN_A_ROW) {
                throw new Halt(new Cause(
                        cause.code(), Phrase.of("job.gave_up", MOST_PARAGRAPHS_LEFT_IN_A_ROW, cause.phrase())));
            }
        }
    }

    private Optional<Setback> attempt(List<Segment> segments, String fault) throws Halt {
        var sheet = new JobPassage(snapshot, segments);
        try {
            Answer answer = setup.model().answer(prompt(sheet, segments, fault), unused -> {}, cancellation);
            failuresInARow.set(0);
            Map<Segment, SegmentText> words =
                    sheet.read(answer.usable().text(), !(command instanceof Command.Translate));
            Plausibility.check(
                    command,
                    words.entrySet().stream()
                            .map(it -> new Plausibility.Pair(
                                    it.getKey().unchanged().text(),
                                    it.getValue().text()))
                            .toList());
            sink.answered(words);
            return Optional.empty();
        } catch (BadAnswer misfit) {
            return Optional.of(
                    new Setback(new Cause(misfit.code(), Phrase.of("misfit." + misfit.code())), misfit.getMessage()));
        } catch (ModelException e) {
            if (!OF_THE_PASSAGE.contains(e.code())
                    && (!PASSING.contains(e.code()) || failuresInARow.incrementAndGet() >= MOST_FAILURES_IN_A_ROW)) {
                throw new Halt(Cause.of(e));
            }
            return Optional.of(new Setback(
                    Cause.of(e),
                    switch (e.code()) {
                        case CUT_OFF -> "It was cut off. Give all of the passage, and nothing else.";
                        case EMPTY_ANSWER -> "It was empty.";
                        default -> "";
                    }));
        }
    }

    private Prompt prompt(JobPassage sheet, List<Segment> segments, String fault) {
        List<Slice> slices = segments.stream().map(Segment::slice).toList();
        List<Glossary.Term> terms = command instanceof Command.Translate translate
                ? slices.stream()
                        .flatMap(slice -> translate.glossary().in(slice.typed()).stream())
                        .distinct()
                        .toList()
                : List.of();
        return new Prompt(
                Instructions.of(command, terms, Parts.around(snapshot, range, slices, setup.window()), fault),
                List.of(new Message.User(sheet.markdown())),
                List.of());
    }
}
