package org.deckle.writer.move;

import com.sun.star.text.XTextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.deckle.document.edit.NewInline;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.uno.Cursors;
import org.jspecify.annotations.Nullable;

/** The bookmarks of text that moves. A copy would get another name, so they are lifted, and put on the copied text. */
final class CarriedBookmarks {
    /** A bookmark travels if both its ends do, even in different paragraphs. */
    private static final class Traveller {
        private final Bookmarks.Held held;
        private final String words;
        private @Nullable Spot start;
        private @Nullable Spot end;
        private @Nullable XTextCursor newStart;
        private @Nullable XTextCursor newEnd;

        Traveller(Bookmarks.Held held) {
            this.held = held;
            this.words = Cursors.between(held.start(), held.end()).getString();
        }
    }

    private final Bookmarks bookmarks;
    private final List<Traveller> lifted = new ArrayList<>();

    CarriedBookmarks(Bookmarks bookmarks) {
        this.bookmarks = bookmarks;
    }

    /** For a whole paragraph. */
    void liftAll(NewInline.Moved moved, ParagraphPortions line, XTextCursor range) {
        var source = Spot.Source.whole(moved, line, range);
        bookmarks.lift(line, line.portions()).forEach(held -> lifted.add(new Traveller(held)));
        for (Traveller one : lifted) {
            if (one.start == null) {
                one.start = source.spot(one.held.start()).orElse(null);
            }
            // Word lets a bookmark on a whole paragraph end at the start of the next.
            XTextCursor past = Cursors.endOf(range);
            boolean justPast =
                    one.start != null && Cursors.tryNext(past, false) && Cursors.isSame(past, one.held.end());
            if (one.end == null) {
                one.end = source.spot(justPast ? Cursors.endOf(range) : one.held.end())
                        .orElse(null);
            }
        }
    }

    /** For a lone object. A bookmark around a field is a cross-reference's target, and belongs with it. */
    void liftAround(NewInline.Moved moved, ParagraphPortions line, XTextCursor range) {
        var source = new Spot.Source(moved, range, List.of());
        for (Bookmarks.Held held : bookmarks.lift(line, line.around(moved.from(), moved.to()))) {
            var one = new Traveller(held);
            lifted.add(one);
            if (!Cursors.isSame(held.start(), held.end())) {
                one.start = source.spot(held.start()).orElse(null);
                one.end = source.spot(held.end()).orElse(null);
            }
        }
    }

    /** Hands over those that are complete with this copy, in the order in which to add them. */
    void arrive(NewInline.Moved moved, XTextCursor copy, BiConsumer<Bookmarks.Held, XTextCursor> put) {
        for (int i = lifted.size() - 1; i >= 0; i--) {
            Traveller one = lifted.get(i);
            if (one.start != null && one.start.moved().equals(moved)) {
                one.newStart = one.start.in(copy, one.words, false);
            }
            if (one.end != null && one.end.moved().equals(moved)) {
                one.newEnd = one.end.in(copy, one.words, true);
            }
            if (one.newStart != null && one.newEnd != null) {
                put.accept(one.held, Cursors.between(one.newStart, one.newEnd));
                lifted.remove(i);
            }
        }
    }

    void restoreTheRest() {
        bookmarks.restore(lifted.stream().map(one -> one.held).toList());
        lifted.clear();
    }
}
