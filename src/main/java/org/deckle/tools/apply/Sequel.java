package org.deckle.tools.apply;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Splice;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Change;
import org.deckle.tools.problems.Blanks;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.WriteMapping;

/** What follows the new words of a call: each reason as a comment, and no highlight on a blank that has been filled. */
final class Sequel implements Function<Snapshot, List<Edit>> {
    private record Reason(Range range, String text) {}

    private final Snapshot before;
    private final Map<Range, List<Edit>> edits;
    private final List<Reason> reasons = new ArrayList<>();
    private final Set<Range> blanks = new LinkedHashSet<>();

    Sequel(Session session, Map<Range, List<Edit>> edits) {
        this.before = session.snapshot();
        this.edits = edits;
        edits.values().stream()
                .flatMap(List::stream)
                .filter(edit -> Footprint.of(before, edit).reach() == Footprint.Reach.WORDS)
                .map(edit -> Splice.of(before, edit).range())
                .filter(it -> !it.isEmpty())
                .forEach(cut -> filledBlanks(cut, before.paragraphAt(cut.start()), session)
                        .forEach(blanks::add));
    }

    /** The comment goes on all that the edits change in the first story that they touch. */
    void explain(List<Edit> own, String reason) {
        Story story = own.get(0).story(before);
        List<Range> places = own.stream()
                .filter(edit -> edit.story(before).equals(story))
                .map(edit -> Splice.of(before, edit).range())
                .toList();
        var range = new Range(
                places.stream().mapToInt(Range::start).min().orElseThrow(),
                places.stream().mapToInt(Range::end).max().orElseThrow());
        if (before.paragraphAt(range.start()).lock() != Protection.NONE
                && range.isEmpty()
                && Footprint.of(before, own.get(0)).reach() == Footprint.Reach.OBJECT) {
            throw new Refusal(
                    Refusal.Code.PROTECTED,
                    "A protected form takes no comments, so nothing was changed. Leave out \"reason\".");
        }
        reasons.add(new Reason(range, reason));
    }

    @Override
    public List<Edit> apply(Snapshot after) {
        if (reasons.isEmpty() && blanks.isEmpty()) {
            return List.of();
        }
        List<Change> changes = new WriteMapping(before, after, edits).changes();
        Stream<Edit> plain = blanks.stream()
                .map(it -> WriteMapping.covering(it, changes).within(after.everything()))
                .filter(it -> !it.isEmpty() && Blanks.possibleIn(after.text(it)).isEmpty())
                .flatMap(it -> after.slicesIn(it).stream())
                .map(it -> new Edit.Restyle(it, FormatChange.NO_HIGHLIGHT));
        Stream<Edit.AddComment> comments = reasons.stream()
                .map(it ->
                        new Edit.AddComment(anchor(it.range, WriteMapping.covering(it.range, changes), after), it.text))
                .sorted(Comparator.comparingInt(it -> it.range().start()));
        return Stream.concat(plain, comments).toList();
    }

    /** On the new words of one paragraph. For a deletion it is at a point, and for whole paragraphs at the end of the one before. */
    private Range anchor(Range old, Range now, Snapshot after) {
        Range place = now.within(new Range(0, after.length() - 1));
        Optional<Range> words = place.isEmpty()
                ? Optional.empty()
                : after.slicesIn(place).stream()
                        .map(Slice::range)
                        .filter(it -> !it.isEmpty())
                        .findFirst();
        boolean wholeParagraphs = !old.isEmpty()
                && before.paragraphAt(old.end() - 1).range().end() == old.end()
                && before.paragraphAt(old.start()).start() == old.start();
        return words.orElseGet(() -> Range.at(
                wholeParagraphs
                                && old.start()
                                        > before.storyAt(old.start()).range().start()
                        ? Math.max(0, now.start() - 1)
                        : place.start()));
    }

    /** Those whose first sign goes. Where the words beside one are highlighted too, that says something else. */
    private static Stream<Range> filledBlanks(Range cut, Paragraph paragraph, Session session) {
        String atoms = paragraph.content().atoms();
        return Blanks.possibleIn(atoms).stream()
                .map(it -> new AtomRange(atoms.codePointCount(0, it.start()), atoms.codePointCount(0, it.end())))
                .filter(it -> cut.contains(paragraph.rangeOf(it.start(), it.start() + 1))
                        && isHighlighted(it.start() + it.length() / 2, paragraph, session)
                        && !(isHighlighted(it.start() - 3, paragraph, session)
                                && isHighlighted(it.end() + 2, paragraph, session)))
                .map(it -> paragraph.rangeOf(it.start(), it.end()));
    }

    private static boolean isHighlighted(int atom, Paragraph paragraph, Session session) {
        int end = 0;
        for (Formatting.Run run : session.formatting(paragraph).runs()) {
            end += run.atoms();
            if (atom >= 0 && atom < end) {
                return run.format().look().traits().get(SpanStyle.BACKGROUND) instanceof Integer colour
                        && colour >= 0
                        && colour != 0xFFFFFF;
            }
        }
        return false;
    }
}
