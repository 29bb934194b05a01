package org.deckle.tools.job;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Linguistics;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.diff.PlannedWrite;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Direction;
import org.deckle.text.Languages;
import org.deckle.tools.builtin.CheckedWrite;
import org.deckle.tools.builtin.ToolEffects;
import org.deckle.tools.builtin.WriteResults;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.SessionRunner;

/**
 * A job's hold on the text that it was started on. It reads and writes paragraph by paragraph, and leaves alone those
 * that anyone has changed since. Any method throws a {@link Refusal} if the document is closed or cannot be written.
 */
public final class JobRange {
    /** New words for a segment, with the language that they are in if they are a translation. */
    public record Replacement(Segment segment, SegmentText words, Optional<TargetLanguage> target) {}

    /**
     * A language, if it is one that Deckle knows, and its direction.
     *
     * @param turns whether the text that it is translated from ran the other way
     */
    public record TargetLanguage(Optional<Locale> language, boolean rightToLeft, boolean turns) {
        /** What to give a paragraph that has been translated into the language with this name. */
        public static Function<String, TargetLanguage> of(String name, boolean turns) {
            Optional<Locale> language = Languages.named(name);
            boolean rightToLeft = Languages.isRightToLeft(name);
            return text -> new TargetLanguage(
                    language, rightToLeft || (language.isEmpty() && Direction.isRightToLeft(text)), turns);
        }

        private TargetLanguage directionAlone() {
            return new TargetLanguage(Optional.empty(), rightToLeft, turns);
        }
    }

    /** What became of a delivery. */
    public sealed interface WriteResult {
        record Written(boolean changed) implements WriteResult {}

        record ChangedMeanwhile() implements WriteResult {}

        record Refused(Refusal refusal) implements WriteResult {}
    }

    /** Where a job's text is now. */
    public record Position(Range range, int revision) {}

    private static final Set<Refusal.Code> FATAL =
            Set.of(Refusal.Code.DOCUMENT_CLOSED, Refusal.Code.READ_ONLY, Refusal.Code.NOT_RESTORED);

    private final SessionRunner runner;
    private final Document document;
    private final Snapshot start;
    private final Range range;
    private final ToolEffect.Place place;
    private final Set<String> untracked = new LinkedHashSet<>();
    private final Set<Integer> doneEarlier = new HashSet<>();
    private ParagraphTracker tracker;
    private ToolEffect effect;
    private boolean keptALabel;

    public JobRange(SessionRunner runner, Session session, Range range) {
        this.runner = runner;
        this.document = session.document();
        this.start = session.snapshot();
        this.range = range;
        this.place = ToolEffects.place(session, range);
        this.tracker = new ParagraphTracker(start, start);
        this.effect = new ToolEffect.Kept(place);
    }

    /** The document when the job started. */
    public Snapshot start() {
        return start;
    }

    public Range range() {
        return range;
    }

    /** All that has been written so far. */
    public ToolEffect effect() {
        return effect;
    }

    /** Notes on what Writer could not track. */
    public List<String> untracked() {
        return List.copyOf(untracked);
    }

    /** Whether a caption has kept its label for the sake of references to it. */
    public boolean keptALabel() {
        return keptALabel;
    }

    /** Writer lays out the rest of the document after each write, unless several are held together. */
    public void holdLayout(boolean hold) {
        document.holdLayout(hold);
    }

    /** The segments of those slices that are as they were. */
    public List<Segment> read(List<Slice> slices, boolean translates) {
        return runner.onDocument(() -> slices.stream()
                .flatMap(slice -> current().intact(slice.paragraph()).stream()
                        .map(now -> Segment.read(slice, now, tracker.now(), document::formatting, translates)))
                .toList());
    }

    /** Writes what it can, within the open undo step. */
    public Map<Segment, WriteResult> write(List<Replacement> replacements) {
        // Notes come first and apart, since one that moves with its marker becomes another.
        Map<Boolean, List<Replacement>> inNotes = replacements.stream()
                .collect(Collectors.partitioningBy(
                        it -> start.storyAt(it.segment.slice().range().start()).type() == Story.Type.NOTE));
        Map<Segment, WriteResult> fates = new LinkedHashMap<>();
        Stream.of(true, false)
                .map(notes -> inNotes.getOrDefault(notes, List.of()))
                .filter(some -> !some.isEmpty())
                .forEach(some -> fates.putAll(writeTogetherOrSingly(some)));
        return fates;
    }

    private Map<Segment, WriteResult> writeTogetherOrSingly(List<Replacement> replacements) {
        Map<Segment, WriteResult> fates = new LinkedHashMap<>();
        try {
            fates.putAll(runner.onDocument(() -> writeAll(replacements)));
        } catch (Refusal refusal) {
            if (isFatal(refusal)) {
                throw refusal;
            }
            if (replacements.size() == 1) {
                return Map.of(replacements.get(0).segment, new WriteResult.Refused(refusal));
            }
            replacements.forEach(replacement -> fates.putAll(writeTogetherOrSingly(List.of(replacement))));
        }
        return fates;
    }

    /** Those of the slices that say what they did at the start. */
    public List<Slice> intact(List<Slice> slices) {
        return runner.onDocument(() -> {
            ParagraphTracker now = current();
            return slices.stream()
                    .filter(slice -> now.of(slice.paragraph())
                            .filter(it -> it.content()
                                    .atoms()
                                    .equals(slice.paragraph().content().atoms()))
                            .isPresent())
                    .toList();
        });
    }

    /** Where a slice's paragraph was when the document was last looked at. Empty if it is gone. */
    public Optional<Range> whereIs(Slice slice) {
        return tracker.of(slice.paragraph()).map(now -> new Range(now.start(), now.end()));
    }

    /** Ends the job, and hands out the range that its text has now. */
    public Position finish() {
        return runner.inSession(session -> {
            Range written = rangeNow();
            session.issued().add(written, IssuedRanges.Source.WRITTEN);
            return new Position(written, session.revisions().current());
        });
    }

    /** A hold on the same text as it is now, for going on with it. Some slices were done in this one. */
    public JobRange again(List<Slice> done) {
        return runner.inSession(session -> {
            runner.tracking();
            var next = new JobRange(runner, session, rangeNow());
            done.forEach(slice -> tracker.of(slice.paragraph()).ifPresent(now -> next.doneEarlier.add(now.index())));
            return next;
        });
    }

    /** Whether the job that this one goes on from did a slice. */
    public boolean isDoneEarlier(Slice slice) {
        return doneEarlier.contains(slice.paragraph().index());
    }

    public boolean isWhole() {
        return range.equals(start.everything());
    }

    public Linguistics linguistics() {
        return document.linguistics();
    }

    /** For what the job does besides changing words. */
    public JobExtras extras() {
        return new JobExtras(this, runner, document, untracked::addAll);
    }

    Range rangeNow() {
        Snapshot now = current().now();
        if (isWhole()) {
            return now.everything();
        }
        List<Paragraph> paragraphs = start.paragraphsIn(range);
        Paragraph first = paragraphs.get(0);
        Paragraph last = paragraphs.get(paragraphs.size() - 1);
        int from = range.start()
                + tracker.of(first).map(it -> it.start() - first.start()).orElse(0);
        int to = range.end() + tracker.of(last).map(it -> it.end() - last.end()).orElse(now.length() - start.length());
        return new Range(from, Math.max(from, to)).within(now.everything());
    }

    /** A slice as the document has it now. Empty if its paragraph is gone. */
    Optional<Slice> now(Slice slice) {
        return current().of(slice.paragraph()).map(slice::in);
    }

    static boolean isFatal(Refusal refusal) {
        return FATAL.contains(refusal.code());
    }

    private Map<Segment, WriteResult> writeAll(List<Replacement> replacements) {
        Document.Tracking tracking = runner.tracking();
        ParagraphTracker where = current();
        Snapshot before = where.now();
        Map<Segment, WriteResult> fates = new LinkedHashMap<>();
        Map<Integer, PlannedWrite> plans = new TreeMap<>();
        Map<Integer, Replacement> planned = new TreeMap<>();
        for (Replacement replacement : replacements) {
            Optional<Paragraph> now = where.intact(replacement.segment.slice().paragraph())
                    .filter(it -> it.lock() == Protection.NONE && !plans.containsKey(it.index()));
            Optional<PlannedWrite> plan = now.flatMap(it -> replacement.segment.plan(
                    replacement.words,
                    it,
                    before,
                    document::formatting,
                    paragraph -> document.mustRetype(paragraph, tracking)));
            if (plan.isEmpty()) {
                fates.put(replacement.segment, new WriteResult.ChangedMeanwhile());
            } else if (plan.get().plan().barred() != Protection.NONE) {
                fates.put(
                        replacement.segment,
                        new WriteResult.Refused(
                                WriteResults.barred(plan.get().plan().barred(), List.of())));
            } else {
                plans.put(now.orElseThrow().index(), plan.get());
                planned.put(now.orElseThrow().index(), replacement);
            }
        }
        var write = new CheckedWrite<>(document, before, plans);
        planned.forEach((index, replacement) -> {
            boolean changed = write.edits().containsKey(index);
            fates.put(replacement.segment, new WriteResult.Written(changed));
            // Rejecting takes a language back only with new words.
            replacement
                    .target
                    .map(target -> changed || !document.isTracked(tracking) ? target : target.directionAlone())
                    .filter(target -> changed
                            || target.turns
                            || (target.language.isPresent() && !write.edits().isEmpty()))
                    .ifPresent(target -> write.add(new Edit.SetLanguage(
                            replacement.segment.slice().in(before.paragraphs().get(index)),
                            target.language,
                            target.rightToLeft)));
        });
        if (!write.isEmpty()) {
            untracked.addAll(write.write(tracking).notes());
        }
        if (!write.edits().isEmpty()) {
            effect = ToolEffects.sum(
                    effect,
                    ToolEffects.changed(before, place, write.allEdits(), Protection.NONE, !untracked.isEmpty()));
        }
        keptALabel |= write.keptALabel();
        return fates;
    }

    private ParagraphTracker current() {
        Snapshot now = document.snapshot();
        if (now != tracker.now()) {
            tracker = new ParagraphTracker(start, now);
        }
        return tracker;
    }
}
