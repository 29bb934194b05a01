package org.deckle.tools.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Splice;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Chain;
import org.deckle.text.Change;
import org.deckle.text.Changes;

/**
 * What a write did to the offset space.
 *
 * @param edits those for each target, by the target's old range
 */
public record WriteMapping(Snapshot before, Snapshot after, Map<Range, List<Edit>> edits) {
    /** The edits say exactly what changed, unless Writer did more, such as renumber a field or add a note. */
    public List<Change> changes() {
        Map<Long, List<Splice>> splices = new HashMap<>();
        edits.values().stream()
                .flatMap(List::stream)
                .forEach(edit -> splices.computeIfAbsent(edit.story(before).key(), key -> new ArrayList<>())
                        .add(Splice.of(before, edit)));
        List<Story> kept = Chain.heaviest(
                before.stories().stream()
                        .filter(story -> after.story(story.key()).isPresent())
                        .toList(),
                story -> counterpart(story).range().start(),
                story -> story.range().length());
        List<Change> changes = new ArrayList<>();
        int i = 0;
        int j = 0;
        for (Story story : kept) {
            Range was = story.range();
            Range now = counterpart(story).range();
            changes.addAll(compared(new Range(i, was.start()), new Range(j, now.start())));
            List<Splice> own = splices.getOrDefault(story.key(), List.of());
            if (was.length() + own.stream().mapToInt(Splice::growth).sum() == now.length()) {
                own.stream()
                        .filter(splice -> !splice.range().isEmpty() || splice.length() > 0)
                        .forEach(splice ->
                                changes.add(new Change(splice.range(), splice.length(), 0, Change.Cause.DECKLE)));
            } else {
                changes.addAll(compared(was, now));
            }
            i = was.end();
            j = now.end();
        }
        changes.addAll(compared(new Range(i, before.length()), new Range(j, after.length())));
        return changes;
    }

    /** What an old range has become, with what was inserted at its edges. */
    public static Range covering(Range old, List<Change> changes) {
        int before = changes.stream()
                .filter(it -> it.range().start() < old.start())
                .mapToInt(Change::growth)
                .sum();
        int within = changes.stream()
                .filter(it -> old.contains(it.range()))
                .mapToInt(Change::growth)
                .sum();
        int start = Math.max(0, old.start() + before);
        return new Range(start, start + Math.max(0, old.length() + within));
    }

    /** Where the text that was written to the first target is now. */
    public Range rangeOf(Range target) {
        if (target.equals(before.everything())) {
            return after.everything();
        }
        Story first = edits.getOrDefault(target, List.of()).get(0).story(before);
        first = target.isEmpty() ? first : before.storyAt(target.start());
        Story last = target.isEmpty() ? first : before.storyAt(target.end() - 1);
        long lastKey = last.key();
        int others = edits.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(target))
                .flatMap(entry -> entry.getValue().stream())
                .filter(edit -> edit.story(before).key() == lastKey)
                .mapToInt(edit -> Splice.of(before, edit).growth())
                .sum();
        int start = counterpart(first).range().start()
                + target.start()
                - first.range().start();
        int end = counterpart(last).range().end() - (last.range().end() - target.end()) - others;
        Range range = new Range(start, Math.max(start, end)).within(after.everything());
        // Paragraphs that were put after a place start past the end of the paragraph that it was in.
        boolean startsOnEnd = target.isEmpty()
                && !range.isEmpty()
                && after.paragraphAt(range.start()).end() == range.start();
        return startsOnEnd ? new Range(range.start() + 1, range.end()) : range;
    }

    private Story counterpart(Story story) {
        return after.story(story.key())
                .orElse(after.stories().get(after.stories().size() - 1));
    }

    private List<Change> compared(Range was, Range now) {
        return Changes.between(before, was, after, now, Change.Cause.DECKLE);
    }
}
