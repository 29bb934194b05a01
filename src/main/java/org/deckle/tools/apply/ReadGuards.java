package org.deckle.tools.apply;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Coverage;
import org.deckle.text.TagSyntax;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.Target;
import org.deckle.tools.session.Checkpoint;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** Refuses a write over text that the model has not read, or that has changed since it did. */
final class ReadGuards {
    private ReadGuards() {}

    static void requireRead(Session session, Target target, String name, Set<String> notes) {
        List<Range> unread = target.range().isEmpty()
                ? List.of()
                : session.readCoverage().omitted().within(target.range());
        if (unread.isEmpty()) {
            return;
        }
        if (target.draft().isEmpty() && (name.equals("section") || name.equals("range"))) {
            notes.add("The deleted text included "
                    + unread.stream().mapToInt(Range::length).sum() + " characters that you had not read.");
            return;
        }
        throw unread(session, unread.get(0));
    }

    /** A note is edited with the passage that cites it, though it lies outside that range. */
    static void requireNotesRead(Session session, Map<Target, List<Edit>> plans) {
        Coverage omitted = session.readCoverage().omitted();
        if (omitted.ranges().isEmpty()) {
            return;
        }
        plans.forEach((target, edits) -> edits.stream()
                .map(edit -> edit.story(session.snapshot()))
                .filter(story -> story.type() == Story.Type.NOTE
                        && !story.range().overlaps(target.range())
                        && !story.range().contains(target.range()))
                .flatMap(note -> omitted.within(note.range()).stream())
                .findFirst()
                .ifPresent(first -> {
                    throw unread(session, first);
                }));
    }

    static void refuseEarlierIds(String markdown, Checkpoint earlier) {
        TagSyntax.numberedIds(markdown).stream()
                .filter(id -> id.number() <= (id.ofNote() ? earlier.notes() : earlier.tags()))
                .findFirst()
                .ifPresent(id -> {
                    throw new Refusal(
                            Refusal.Code.STALE_RANGE,
                            "The ids in the Markdown are not from this opening of the document. Read the text again for "
                                    + "the current ones, and label a new footnote [^new].");
                });
    }

    /** A section's name, unlike offsets, says nothing of when it was read, and nor does the text of a note. */
    static void requireCurrent(
            Session session, RangeResolver places, Map<Target, List<Edit>> plans, boolean vouchedFor) {
        Coverage typed = session.readCoverage().typed();
        Snapshot snapshot = session.snapshot();
        plans.forEach((target, edits) -> {
            Range range = target.range();
            boolean inRange =
                    !vouchedFor && !range.isEmpty() && !typed.within(range).isEmpty();
            Story own = snapshot.storyAt(range.start());
            if (inRange
                    || (!typed.ranges().isEmpty()
                            && edits.stream()
                                    .map(edit -> edit.story(snapshot))
                                    .anyMatch(story -> story.key() != own.key()
                                            && story.type() == Story.Type.NOTE
                                            && !typed.within(story.range()).isEmpty()))) {
                throw places.stale(range);
            }
        });
    }

    private static Refusal unread(Session session, Range first) {
        session.issued().add(first, IssuedRanges.Source.OTHER);
        return new Refusal(
                Refusal.Code.UNREAD,
                "This would overwrite text that was omitted from what you read, or has since been cut from the conversation. Read start "
                        + first.start()
                        + " to end " + first.end()
                        + " with get_markdown first, or write only to the parts that you have read.",
                Map.of(
                        "omitted",
                        Map.of("start", first.start(), "end", first.end()),
                        "revision",
                        session.revisions().current()));
    }
}
