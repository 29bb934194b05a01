package org.deckle.tools.builtin;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.Splice;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Excerpt;
import org.deckle.text.Words;
import org.deckle.tools.call.Spot;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolEffect.Place;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.session.Session;

/** Describes reads and writes by what they really touched, whatever the model's arguments said. */
public final class ToolEffects {
    private static final int MOST_SAMPLES = 2;
    private static final int LONGEST_SAMPLE = 50;

    private ToolEffects() {}

    static ToolEffect read(Session session, Range range, boolean uncut) {
        Snapshot snapshot = session.snapshot();
        Range story = snapshot.storyAt(range.start()).range();
        Range named = heading(snapshot, range).map(snapshot.outline()::section).orElse(story);
        // A range may stop short of the last paragraph's end.
        return new ToolEffect.Read(
                place(session, range), uncut && range.start() <= named.start() && range.end() >= named.end() - 1);
    }

    /** Call it while the session still has the snapshot that the edits refer to. */
    public static ToolEffect changed(Session session, List<Edit> edits, Protection barred, boolean untracked) {
        Snapshot before = session.snapshot();
        return changed(before, place(session, extent(before, edits)), edits, barred, untracked);
    }

    /** For a write that replaced no words. */
    public static ToolEffect changedObjects(Session session, Range range, Collection<Edit> edits, boolean untracked) {
        Place asked = place(session, range);
        boolean everywhere = edits.stream()
                .anyMatch(edit -> Footprint.of(session.snapshot(), edit).reach() == Footprint.Reach.DOCUMENT);
        Place place = everywhere ? new Place(Place.Kind.DOCUMENT, "", asked.spot()) : asked;
        return new ToolEffect.Changed(place, 0, List.of(), Protection.NONE, untracked);
    }

    /** All that a job has done, after one more write. */
    public static ToolEffect sum(ToolEffect earlier, ToolEffect.Changed later) {
        return earlier instanceof ToolEffect.Changed first
                ? new ToolEffect.Changed(
                        later.place(),
                        first.words() + later.words(),
                        first.samples(),
                        later.barred(),
                        later.untracked())
                : later;
    }

    public static ToolEffect.Changed changed(
            Snapshot before, Place place, List<Edit> edits, Protection barred, boolean untracked) {
        List<Splice> splices =
                edits.stream().map(edit -> Splice.of(before, edit)).toList();
        List<ToolEffect.Sample> changes = joined(splices).stream()
                .map(splice -> new ToolEffect.Sample(before.text(splice.range()), splice.text()))
                // Tracked emphasis is written as the same words anew.
                .filter(change -> !change.before().equals(change.after()))
                .toList();
        int words = changes.stream()
                .mapToInt(change -> Math.max(
                        Words.of(change.before()).size(),
                        Words.of(change.after()).size()))
                .sum();
        List<ToolEffect.Sample> samples = changes.stream()
                .map(change -> new ToolEffect.Sample(brief(change.before()), brief(change.after())))
                .filter(sample -> !(sample.before() + sample.after()).isEmpty())
                .limit(MOST_SAMPLES)
                .toList();
        return new ToolEffect.Changed(place, words, samples, barred, untracked);
    }

    public static Place place(Session session, Range range) {
        Snapshot snapshot = session.snapshot();
        Story story = snapshot.storyAt(range.start());
        Optional<Paragraph> heading =
                story.type() == Story.Type.BODY && story.range().contains(range)
                        ? heading(snapshot, range)
                        : Optional.empty();
        Place.Kind kind = !story.range().contains(range)
                ? Place.Kind.DOCUMENT
                : switch (story.type()) {
                    case BODY -> heading.isPresent() ? Place.Kind.SECTION : Place.Kind.DOCUMENT;
                    case NOTE -> Place.Kind.NOTE;
                    case FRAME -> Place.Kind.FRAME;
                    case HEADER -> Place.Kind.HEADER;
                    case FOOTER -> Place.Kind.FOOTER;
                };
        return new Place(
                kind, heading.map(new Sections(session)::title).orElse(""), Spot.before(range.start(), snapshot));
    }

    /** The heading of the smallest section that holds all of a range. */
    private static Optional<Paragraph> heading(Snapshot snapshot, Range range) {
        Outline outline = snapshot.outline();
        return outline.enclosing(snapshot.paragraphAt(range.start())).stream()
                .flatMap(inner -> Stream.concat(outline.ancestors(inner.paragraph()).stream(), Stream.of(inner)))
                .map(Outline.Heading::paragraph)
                .filter(heading -> outline.section(heading).contains(range))
                .reduce((outer, inner) -> inner);
    }

    /** Notes are edited with the passage that cites them, so they count only where nothing else changed. */
    private static Range extent(Snapshot snapshot, List<Edit> edits) {
        List<Edit> outsideNotes = edits.stream()
                .filter(edit -> edit.story(snapshot).type() != Story.Type.NOTE)
                .toList();
        return (outsideNotes.isEmpty() ? edits : outsideNotes)
                .stream()
                        .map(edit -> Footprint.of(snapshot, edit).range())
                        .reduce((a, b) -> new Range(Math.min(a.start(), b.start()), Math.max(a.end(), b.end())))
                        .orElseThrow();
    }

    /** A deletion and the insertion beside it are one replacement. */
    private static List<Splice> joined(List<Splice> splices) {
        List<Splice> joined = new ArrayList<>();
        for (Splice splice : splices) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).range().end() == splice.range().start()) {
                Splice earlier = joined.remove(last);
                joined.add(new Splice(
                        new Range(earlier.range().start(), splice.range().end()), earlier.text() + splice.text()));
            } else {
                joined.add(splice);
            }
        }
        return joined;
    }

    public static String brief(String text) {
        return Excerpt.opening(text.replace(String.valueOf(InlineObject.PLACEHOLDER), ""), LONGEST_SAMPLE);
    }
}
