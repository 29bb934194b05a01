package org.deckle.tools.job;

import java.util.ArrayList;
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
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Translated;
import org.deckle.document.snapshot.Lock;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.diff.Plan;
import org.deckle.markdown.job.Reworded;
import org.deckle.markdown.job.Segment;
import org.deckle.text.Direction;
import org.deckle.text.Languages;
import org.deckle.tools.builtin.Deeds;
import org.deckle.tools.builtin.KeptLabels;
import org.deckle.tools.builtin.Writes;
import org.deckle.tools.call.Deed;
import org.deckle.tools.session.Handouts;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.SessionRunner;

/**
 * A job's hold on the text that it was started on. It reads and writes paragraph by paragraph, and leaves alone those
 * that anyone has changed since. Any method throws a {@link Refusal} if the document is closed or cannot be written.
 */
public final class Worksite {
    /** New words for a segment, with the language that they are in if they are a translation. */
    public record Delivery(Segment segment, Reworded words, Optional<Tongue> tongue) {}

    /** A language, if it is one that Deckle knows, and its direction. */
    public record Tongue(Optional<Locale> language, boolean rightToLeft) {
        /** What to give a paragraph that has been translated into the language with this name. */
        public static Function<String, Tongue> of(String name) {
            Optional<Locale> language = Languages.named(name);
            boolean rightToLeft = Languages.isRightToLeft(name);
            return text -> new Tongue(language, rightToLeft || Direction.isRightToLeft(text));
        }
    }

    /** What became of a delivery. */
    public sealed interface Fate {
        record Written(boolean changed) implements Fate {}

        record ChangedMeanwhile() implements Fate {}

        record Refused(Refusal refusal) implements Fate {}
    }

    /** Where a job's text is now. */
    public record Position(Range range, int revision) {}

    private static final Set<Refusal.Code> FATAL = Set.of(Refusal.Code.DOCUMENT_CLOSED, Refusal.Code.READ_ONLY);

    private final SessionRunner runner;
    private final Document document;
    private final Snapshot start;
    private final Range range;
    private final Deed.Place place;
    private final Set<String> untracked = new LinkedHashSet<>();
    private Whereabouts whereabouts;
    private Deed deed;
    private boolean keptALabel;

    public Worksite(SessionRunner runner, Session session, Range range) {
        this.runner = runner;
        this.document = session.document();
        this.start = session.snapshot();
        this.range = range;
        this.place = Deeds.place(session, range);
        this.whereabouts = new Whereabouts(start, start);
        this.deed = new Deed.Kept(place);
    }

    /** The document when the job started. */
    public Snapshot start() {
        return start;
    }

    public Range range() {
        return range;
    }

    /** All that has been written so far. */
    public Deed deed() {
        return deed;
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
    public List<Segment> read(List<Slice> slices) {
        return runner.onDocument(() -> slices.stream()
                .flatMap(slice -> current().intact(slice.paragraph()).stream()
                        .map(now -> Segment.read(slice, now, whereabouts.now(), document::formatting)))
                .toList());
    }

    /** Writes what it can, within the open undo step. */
    public Map<Segment, Fate> write(List<Delivery> deliveries) {
        // Notes come first and apart, since one that moves with its marker becomes another.
        Map<Boolean, List<Delivery>> inNotes = deliveries.stream()
                .collect(Collectors.partitioningBy(
                        it -> start.storyAt(it.segment.slice().range().start()).type() == Story.Type.NOTE));
        Map<Segment, Fate> fates = new LinkedHashMap<>();
        Stream.of(true, false)
                .map(notes -> inNotes.getOrDefault(notes, List.of()))
                .filter(some -> !some.isEmpty())
                .forEach(some -> fates.putAll(writeTogetherOrSingly(some)));
        return fates;
    }

    private Map<Segment, Fate> writeTogetherOrSingly(List<Delivery> deliveries) {
        Map<Segment, Fate> fates = new LinkedHashMap<>();
        try {
            fates.putAll(runner.onDocument(() -> writeAll(deliveries)));
        } catch (Refusal refusal) {
            if (FATAL.contains(refusal.code())) {
                throw refusal;
            }
            if (deliveries.size() == 1) {
                return Map.of(deliveries.get(0).segment, new Fate.Refused(refusal));
            }
            deliveries.forEach(delivery -> fates.putAll(writeTogetherOrSingly(List.of(delivery))));
        }
        return fates;
    }

    /** Those of the slices that say what they did at the start. */
    public List<Slice> intact(List<Slice> slices) {
        return runner.onDocument(() -> {
            Whereabouts now = current();
            return slices.stream()
                    .filter(slice -> now.of(slice.paragraph())
                            .filter(it -> it.line()
                                    .atoms()
                                    .equals(slice.paragraph().line().atoms()))
                            .isPresent())
                    .toList();
        });
    }

    /** Where a slice's paragraph was when the document was last looked at. Empty if it is gone. */
    public Optional<Range> whereIs(Slice slice) {
        return whereabouts.of(slice.paragraph()).map(now -> new Range(now.start(), now.end()));
    }

    /** Ends the job, and hands out the range that its text has now. */
    public Position finish() {
        return runner.inSession(session -> {
            Snapshot now = current().now();
            List<Paragraph> paragraphs = start.paragraphsIn(range);
            Paragraph first = paragraphs.get(0);
            Paragraph last = paragraphs.get(paragraphs.size() - 1);
            int from = range.start()
                    + whereabouts
                            .of(first)
                            .map(it -> it.start() - first.start())
                            .orElse(0);
            int to = range.end()
                    + whereabouts.of(last).map(it -> it.end() - last.end()).orElse(now.length() - start.length());
            Range written = new Range(from, Math.max(from, to)).within(now.everything());
            session.handouts().add(written, Handouts.Source.WRITTEN);
            return new Position(written, session.revisions().current());
        });
    }

    private Map<Segment, Fate> writeAll(List<Delivery> deliveries) {
        Document.Tracking tracking = runner.tracking();
        Whereabouts where = current();
        Snapshot before = where.now();
        Map<Segment, Fate> fates = new LinkedHashMap<>();
        Map<Integer, List<Edit>> edits = new TreeMap<>();
        List<Translated> translated = new ArrayList<>();
        for (Delivery delivery : deliveries) {
            Slice slice = delivery.segment.slice();
            Optional<Paragraph> now = where.intact(slice.paragraph())
                    .filter(it -> it.lock() == Lock.NONE && !edits.containsKey(it.index()));
            Optional<Plan> plan = now.flatMap(it -> delivery.segment.plan(
                    delivery.words,
                    it,
                    before,
                    document::formatting,
                    paragraph -> document.mustRetype(paragraph, tracking)));
            if (plan.isEmpty()) {
                fates.put(delivery.segment, new Fate.ChangedMeanwhile());
            } else if (plan.get().barred() != Lock.NONE) {
                fates.put(
                        delivery.segment,
                        new Fate.Refused(Writes.barred(plan.get().barred(), List.of())));
            } else {
                var labels = new KeptLabels(document, before, plan.get().edits());
                List<Edit> allowed = labels.allowed(plan.get().edits());
                keptALabel |= labels.barred() != Lock.NONE;
                boolean changed = !allowed.isEmpty();
                fates.put(delivery.segment, new Fate.Written(changed));
                edits.put(now.orElseThrow().index(), allowed);
                // Rejecting takes a language back only with new words.
                delivery.tongue
                        .filter(unused -> changed || !document.isTracked(tracking))
                        .ifPresent(tongue -> translated.add(new Translated(
                                slice.in(now.orElseThrow()), tongue.language, tongue.rightToLeft, slice.typed())));
            }
        }
        List<Edit> all = edits.values().stream().flatMap(List::stream).toList();
        if (!all.isEmpty()) {
            untracked.addAll(document.apply(all, translated, tracking));
            deed = Deeds.sum(deed, Deeds.changed(before, place, all, Lock.NONE, !untracked.isEmpty()));
        }
        return fates;
    }

    private Whereabouts current() {
        Snapshot now = document.snapshot();
        if (now != whereabouts.now()) {
            whereabouts = new Whereabouts(start, now);
        }
        return whereabouts;
    }
}
