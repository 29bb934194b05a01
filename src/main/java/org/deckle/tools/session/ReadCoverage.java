package org.deckle.tools.session;

import java.util.ArrayList;
import java.util.List;
import org.deckle.document.snapshot.Range;
import org.deckle.text.Change;
import org.deckle.text.Coverage;

/**
 * What the model knows of the text.
 *
 * @param shown what it has been shown as Markdown
 * @param omitted what was cut from a result, and has not been shown since
 * @param typed what the user has changed since it was shown
 */
public record ReadCoverage(Coverage shown, Coverage omitted, Coverage typed) {
    static final ReadCoverage NONE = new ReadCoverage(Coverage.NONE, Coverage.NONE, Coverage.NONE);

    public ReadCoverage afterShowing(List<Range> ranges) {
        return new ReadCoverage(shown.plus(ranges), omitted.minus(ranges), typed.minus(ranges));
    }

    /** Plain text tells what is there, but not how it is formatted. */
    public ReadCoverage afterQuoting(List<Range> ranges) {
        return new ReadCoverage(shown, omitted.minus(ranges), typed.minus(ranges));
    }

    public ReadCoverage afterOmitting(Range range) {
        List<Range> unread =
                new Coverage(List.of(range)).minus(shown.within(range)).ranges();
        return new ReadCoverage(shown, omitted.plus(unread), typed);
    }

    public ReadCoverage afterForgetting(List<Range> ranges) {
        return new ReadCoverage(shown.minus(ranges), omitted.plus(ranges), typed);
    }

    ReadCoverage through(List<Change> changes) {
        List<Range> typing = new ArrayList<>();
        int shift = 0;
        for (Change change : changes) {
            int start = change.range().start() + shift;
            if (change.cause() == Change.Cause.USER && shown.touches(change.range())) {
                typing.add(new Range(start, start + change.length()));
            }
            shift += change.growth();
        }
        return new ReadCoverage(
                shown.through(changes),
                omitted.through(changes),
                typed.through(changes).plus(typing));
    }
}
