package org.deckle.commands;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.deckle.commands.check.Doubt;
import org.deckle.commands.check.Figures;
import org.deckle.commands.glossary.Glossary;
import org.deckle.document.Linguistics;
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

    /** New words for a segment, with what speaks against them. */
    private record Delivery(SegmentText words, List<Doubt> doubts, boolean worthRemembering) {}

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
    private final Optional<Translation> translation;
    private final Asker asker;
    private final Optional<TranslationSteps> steps;
    private final BlockingQueue<News> news = new LinkedBlockingQueue<>();

    JobRun(
            JobRange site,
            Command command,
            Optional<Translation> translation,
            List<Slice> slices,
            Job.Setup setup,
            Job.Watcher watcher,
            Cancellation stop) {
        this.site = site;
        this.command = command;
        this.translation = translation;
        this.slices = slices;
        this.setup = setup;
        this.watcher = watcher;
        this.stop = stop;
        this.requests = stop.child();
        this.kept = new KeptAnswers(setup.store(), command, setup.signature(), slices);
        this.tally =
                new Tally(slices, translation.map(it -> it.command().glossary()).orElse(Glossary.NONE));
        Linguistics linguistics = site.linguistics();
        Locale language = linguistics.languageOf(Translation.sample(slices)).orElse(Locale.ENGLISH);
        this.asker = new Asker(command, translation, new Figures(linguistics, language, language), setup, requests);
        this.steps = translation.map(it -> new TranslationSteps(it, site, setup, watcher, asker));
    }

    Report run(List<Phrase> firstNotes) {
        Optional<Cause> failure = Optional.empty();
        try {
            work(plan());
            if (steps.isPresent() && tally.hasTranslated()) {
                steps.get().complete();
            }
        } catch (Halt e) {
            failure = Optional.of(e.reason);
        } catch (Refusal refusal) {
            failure = Optional.of(Cause.of(refusal));
        } catch (RuntimeException fault) {
            // Paragraphs may have been written, and only the report can say which.
            failure = Optional.of(new Cause(Refusal.Code.INTERNAL_ERROR.key(), Faults.told(fault)));
        } finally {
            requests.cancel();
        }
        steps.ifPresent(TranslationSteps::saveMemory);
        Optional<JobRange.Position> position = Optional.empty();
        try {
            // The user may have undone some of the job while it ran.
            site.intact(tally.reworded()).forEach(slice -> tally.leave(slice, CHANGED));
            steps.ifPresent(it -> it.mark(tally.doubts()));
            position = Optional.of(site.finish());
        } catch (Refusal refusal) {
            failure = failure.or(() -> Optional.of(Cause.of(refusal)));
        }
        List<Phrase> notes = new ArrayList<>(firstNotes);
        site.untracked().forEach(note -> notes.add(Phrase.of("job.untracked", note)));
        if (site.keptALabel()) {
            notes.add(KeptLabels.NOTE);
        }
        steps.ifPresent(it -> notes.addAll(it.notes()));
        kept.failure().ifPresent(e -> notes.add(Phrase.of("job.not_kept", e.toString())));
        Report report = tally.report(
                failure,
                site,
                position,
                notes,
                command,
                translation.flatMap(Translation::settled),
                steps.map(TranslationSteps::unreachable).orElse(List.of()));
        if (report.cause().isEmpty()) {
            kept.finish(site.isWhole());
            steps.ifPresent(TranslationSteps::forget);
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

    /** What need not be sent comes first and apart, so that the rest fills as few requests as it can. */
    private Deque<List<Slice>> plan() throws Halt {
        List<Slice> known = new ArrayList<>();
        List<Slice> open = new ArrayList<>();
        for (Slice slice : slices) {
            if (site.isDoneEarlier(slice) || kept.isWritten(slice)) {
                tally.writtenEarlier(slice);
            } else if (!needsAnswer(slice)
                    || translation.filter(it -> it.mayRemember(slice)).isPresent()) {
                known.add(slice);
            } else if (Parts.fits(slice, setup.window())) {
                open.add(slice);
            } else {
                tally.leave(slice, new Cause("too_long", Phrase.of("misfit.too_long")));
            }
        }
        List<List<Slice>> parts = Parts.of(site.start(), open, setup);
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
        if (steps.isPresent()) {
            steps.get().begin(parts, size);
        }
        Deque<List<Slice>> all = new ArrayDeque<>(parts);
        List<Slice> misfits = new ArrayList<>();
        for (List<Slice> part : Parts.of(site.start(), known, Integer.MAX_VALUE)) {
            checkNotStopped();
            read(part).forEach(segment -> misfits.add(segment.slice()));
            watcher.progressed(new Job.Progress(tally.settled(), tally.total(), Optional.empty()));
        }
        all.addAll(Parts.of(site.start(), misfits, setup));
        return all;
    }

    private boolean needsAnswer(Slice slice) {
        return Parts.hasWords(slice) || Plausibility.concernsFigures(command);
    }

    private void work(Deque<List<Slice>> parts) throws Halt {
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
                        askers.execute(() -> ask(unanswered));
                        underWay++;
                    }
                } else if (take() instanceof PartEnded ended) {
                    underWay--;
                    pace.add(ended.tokens);
                }
            }
            watcher.progressed(new Job.Progress(tally.settled(), tally.total(), Optional.of(Duration.ZERO)));
        } finally {
            askers.shutdown();
            site.holdLayout(false);
        }
    }

    /** Writes what needs no request, and returns the rest. */
    private List<Segment> read(List<Slice> part) {
        List<Segment> segments = site.read(part, translation.isPresent());
        Set<Slice> intact = segments.stream().map(Segment::slice).collect(Collectors.toSet());
        part.stream().filter(slice -> !intact.contains(slice)).forEach(slice -> tally.leave(slice, CHANGED));
        Map<Segment, Delivery> known = new LinkedHashMap<>();
        segments.forEach(segment -> known(segment).ifPresent(delivery -> known.put(segment, delivery)));
        // So that running the job again knows the remembered paragraphs for done.
        kept.keep(known.entrySet().stream()
                .filter(it -> needsAnswer(it.getKey().slice())
                        && !kept.hasAnswer(it.getKey().slice()))
                .collect(Collectors.toMap(Map.Entry::getKey, it -> it.getValue().words)));
        write(known);
        return segments.stream().filter(segment -> !known.containsKey(segment)).toList();
    }

    private Optional<Delivery> known(Segment segment) {
        if (!needsAnswer(segment.slice())) {
            return Optional.of(new Delivery(segment.unchanged(), List.of(), false));
        }
        Optional<Delivery> remembered = translation.flatMap(it ->
                it.remembered(segment).map(match -> new Delivery(match.words(), it.doubts(segment, match), false)));
        if (remembered.isPresent()) {
            tally.remembered(segment.slice());
            return remembered;
        }
        Optional<SegmentText> earlier = kept.answer(segment);
        earlier.ifPresent(unused -> tally.answeredEarlier(segment.slice()));
        return earlier.map(words -> fromModel(segment, words));
    }

    private Delivery fromModel(Segment segment, SegmentText words) {
        List<Doubt> doubts = translation.map(it -> it.doubts(segment, words)).orElse(List.of());
        return new Delivery(words, doubts, doubts.isEmpty());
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
            Map<Segment, Delivery> deliveries = new LinkedHashMap<>();
            answered.answers.forEach((segment, words) -> deliveries.put(segment, fromModel(segment, words)));
            write(deliveries);
        } else if (next instanceof Failed failed) {
            tally.leave(failed.segment.slice(), failed.cause);
        } else if (next instanceof JobEnded ended) {
            throw ended.failure;
        } else if (next instanceof Fault fault) {
            throw new IllegalStateException("A request failed", fault.fault);
        }
        return next;
    }

    private void write(Map<Segment, Delivery> deliveries) {
        site.write(deliveries.entrySet().stream()
                        .map(it -> new JobRange.Replacement(
                                it.getKey(),
                                it.getValue().words,
                                translation
                                        .filter(unused ->
                                                it.getValue().doubts.stream().noneMatch(Doubt::isUntranslated))
                                        .map(into -> into.languageOf(it.getValue().words))))
                        .toList())
                .forEach((segment, fate) -> {
                    if (fate instanceof JobRange.WriteResult.Written written) {
                        noteWritten(segment, Objects.requireNonNull(deliveries.get(segment)), written.changed());
                    } else {
                        tally.leave(
                                segment.slice(),
                                fate instanceof JobRange.WriteResult.Refused refused
                                        ? Cause.of(refused.refusal())
                                        : CHANGED);
                    }
                });
    }

    private void noteWritten(Segment segment, Delivery delivery, boolean changed) {
        tally.written(segment.slice(), delivery.words, changed);
        if (!delivery.doubts.isEmpty()) {
            tally.doubt(segment.slice(), delivery.doubts);
        }
        translation.filter(unused -> delivery.worthRemembering).ifPresent(it -> it.remember(segment, delivery.words));
    }

    private void ask(List<Segment> segments) {
        try {
            asker.ask(new Asker.Source(site.start(), site.range(), this), segments);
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
