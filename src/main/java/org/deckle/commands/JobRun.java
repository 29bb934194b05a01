package org.deckle.commands;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Slice;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.platform.Threads;
import org.deckle.text.Phrase;
import org.deckle.text.Tokens;
import org.deckle.text.Words;
import org.deckle.tools.builtin.KeptLabels;
import org.deckle.tools.job.JobRange;

/**
 * One run of a job. Its own thread reads parts ahead and writes answers as they come, while other threads wait for
 * the model.
 */
final class JobRun implements Asker.Sink {
    private sealed interface News {}

    private record Answered(Map<Segment, SegmentText> answers) implements News {}

    private record Failed(Segment segment, Cause cause) implements News {}

    private record PartEnded(int tokens) implements News {}

    private record JobEnded(Halt failure) implements News {}

    private record Fault(Throwable fault) implements News {}

    private static final Cause CHANGED = Cause.named("changed_meanwhile");

    private final JobRange site;
    private final Command command;
    private final List<Slice> slices;
    private final Job.Setup setup;
    private final Job.Watcher watcher;
    private final Cancellation stop;
    private final Cancellation requests;
    private final KeptAnswers kept;
    private final Tally tally;
    private final Optional<Function<String, JobRange.TargetLanguage>> target;
    private final BlockingQueue<News> news = new LinkedBlockingQueue<>();

    JobRun(
            JobRange site,
            Command command,
            List<Slice> slices,
            Job.Setup setup,
            Job.Watcher watcher,
            Cancellation stop) {
        Optional<Command.Translate> translation =
                Optional.of(command).filter(Command.Translate.class::isInstance).map(Command.Translate.class::cast);
        this.site = site;
        this.command = command;
        this.slices = slices;
        this.setup = setup;
        this.watcher = watcher;
        this.stop = stop;
        this.requests = stop.child();
        this.kept = new KeptAnswers(setup.store(), command, setup.signature(), slices);
        this.tally =
                new Tally(slices, translation.map(Command.Translate::glossary).orElse(Glossary.NONE));
        this.target = translation.map(it -> JobRange.TargetLanguage.of(it.language()));
    }

    Report run(List<Phrase> firstNotes) {
        Optional<Cause> failure = Optional.empty();
        try {
            work(plan());
        } catch (Halt e) {
            failure = Optional.of(e.reason);
        } catch (Refusal refusal) {
            failure = Optional.of(Cause.of(refusal));
        } catch (RuntimeException fault) {
            // Paragraphs may have been written, and only the report can say which.
            failure = Optional.of(new Cause(Refusal.Code.INTERNAL_ERROR.key(), Faults.told(fault)));
        }
        Optional<JobRange.Position> position = Optional.empty();
        try {
            // The user may have undone some of the job while it ran.
            site.intact(tally.reworded()).forEach(slice -> tally.leave(slice, CHANGED));
            position = Optional.of(site.finish());
        } catch (Refusal refusal) {
            failure = failure.or(() -> Optional.of(Cause.of(refusal)));
        }
        List<Phrase> notes = new ArrayList<>(firstNotes);
        site.untracked().forEach(note -> notes.add(Phrase.of("job.untracked", note)));
        if (site.keptALabel()) {
            notes.add(KeptLabels.NOTE);
        }
        kept.failure().ifPresent(e -> notes.add(Phrase.of("job.not_kept", e.toString())));
        Report report = tally.report(failure, site, position, notes);
        if (report.cause().isEmpty()) {
            kept.finish(site.range().equals(site.start().everything()));
        }
        return report;
    }

    @Override
    public void answered(Map<Segment, SegmentText> answers) {
        kept.keep(answers);
        news.add(new Answered(answers));
    }

    @Override
    public void failed(Segment segment, Cause cause) {
        news.add(new Failed(segment, cause));
    }

    private Deque<List<Slice>> plan() throws Halt {
        List<Slice> open = new ArrayList<>();
        for (Slice slice : slices) {
            if (kept.isWritten(slice)) {
                tally.writtenEarlier(slice);
            } else if (Parts.fits(slice, setup.window())) {
                open.add(slice);
            } else {
                tally.leave(slice, new Cause("too_long", Phrase.of("misfit.too_long")));
            }
        }
        List<List<Slice>> parts = Parts.of(site.start(), open, setup.window());
        List<Slice> unasked =
                open.stream().filter(slice -> !kept.hasAnswer(slice)).toList();
        var size = new Job.Size(
                unasked.stream()
                        .mapToInt(slice -> Words.of(slice.typed()).size())
                        .sum(),
                tokens(unasked),
                (int) parts.stream()
                        .filter(part -> !part.stream().allMatch(kept::hasAnswer))
                        .count());
        if (!watcher.allows(size)) {
            throw Halt.stopped();
        }
        return new ArrayDeque<>(parts);
    }

    private void work(Deque<List<Slice>> parts) throws Halt {
        var asker = new Asker(command, site.start(), site.range(), setup, requests, this);
        var pace = new Pace(tokens(parts.stream()
                .flatMap(List::stream)
                .filter(slice -> !kept.hasAnswer(slice))
                .toList()));
        ExecutorService askers = Threads.fixedPool("Deckle job", setup.parallel(), fault -> news.add(new Fault(fault)));
        try {
            int underWay = 0;
            while (underWay > 0 || !parts.isEmpty()) {
                watcher.progressed(new Job.Progress(tally.settled(), tally.total(), pace.timeLeft()));
                checkNotStopped();
                // A part waits for each thread, so that no thread is idle while an answer is written.
                if (!parts.isEmpty() && underWay < 2 * setup.parallel()) {
                    List<Segment> unanswered = read(parts.remove());
                    if (!unanswered.isEmpty()) {
                        askers.execute(() -> ask(asker, unanswered));
                        underWay++;
                    }
                } else if (take() instanceof PartEnded ended) {
                    underWay--;
                    pace.add(ended.tokens);
                }
            }
            watcher.progressed(new Job.Progress(tally.settled(), tally.total(), Optional.of(Duration.ZERO)));
        } finally {
            requests.cancel();
            askers.shutdown();
            site.holdLayout(false);
        }
    }

    /** Writes what an earlier run was answered, and returns the rest. */
    private List<Segment> read(List<Slice> part) {
        List<Segment> segments = site.read(part);
        Set<Slice> intact = segments.stream().map(Segment::slice).collect(Collectors.toSet());
        part.stream().filter(slice -> !intact.contains(slice)).forEach(slice -> tally.leave(slice, CHANGED));
        Map<Segment, SegmentText> known = new LinkedHashMap<>();
        segments.forEach(segment -> kept.answer(segment).ifPresent(words -> known.put(segment, words)));
        known.keySet().forEach(segment -> tally.answeredEarlier(segment.slice()));
        write(known);
        return segments.stream().filter(segment -> !known.containsKey(segment)).toList();
    }

    /** Waits for the next news and acts on it. */
    private News take() throws Halt {
        News next;
        try {
            next = news.poll();
            if (next == null) {
                site.holdLayout(false);
                next = news.take();
            }
            site.holdLayout(true);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Halt.stopped();
        }
        checkNotStopped();
        if (next instanceof Answered answered) {
            write(answered.answers);
        } else if (next instanceof Failed failed) {
            tally.leave(failed.segment.slice(), failed.cause);
        } else if (next instanceof JobEnded ended) {
            throw ended.failure;
        } else if (next instanceof Fault fault) {
            throw new IllegalStateException("A request failed", fault.fault);
        }
        return next;
    }

    private void write(Map<Segment, SegmentText> answers) {
        site.write(answers.entrySet().stream()
                        .map(it -> new JobRange.Replacement(
                                it.getKey(),
                                it.getValue(),
                                target.map(of -> of.apply(it.getValue().text()))))
                        .toList())
                .forEach((segment, fate) -> {
                    if (fate instanceof JobRange.WriteResult.Written written) {
                        tally.written(segment.slice(), Objects.requireNonNull(answers.get(segment)), written.changed());
                    } else {
                        tally.leave(
                                segment.slice(),
                                fate instanceof JobRange.WriteResult.Refused refused
                                        ? Cause.of(refused.refusal())
                                        : CHANGED);
                    }
                });
    }

    private void ask(Asker asker, List<Segment> segments) {
        try {
            asker.ask(segments);
            news.add(new PartEnded(tokens(segments.stream().map(Segment::slice).toList())));
        } catch (Halt e) {
            news.add(new JobEnded(e));
            requests.cancel();
        }
    }

    private void checkNotStopped() throws Halt {
        if (stop.isCancelled()) {
            throw Halt.stopped();
        }
    }

    private static int tokens(List<Slice> slices) {
        return slices.stream().mapToInt(slice -> Tokens.in(slice.typed())).sum();
    }
}
