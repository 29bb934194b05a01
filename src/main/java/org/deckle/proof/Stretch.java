package org.deckle.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.document.edit.Intent;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;

/**
 * Paragraphs of the old snapshot that requests touch, with the empty ones beside them, and the text that is to stand there.
 *
 * @param from the index of the first, or of the paragraph that follows if there is none
 * @param intents in reading order
 */
record Stretch(
        int from,
        List<Paragraph> old,
        List<Intent> intents,
        List<Piece> pieces,
        Map<Integer, List<Intent>> byParagraph) {
    /** The stretches of one story, in order. At least one paragraph with words lies between any two. */
    static List<Stretch> of(Snapshot snapshot, Story story, List<Intent> intents) {
        List<Paragraph> all = snapshot.paragraphs();
        int first = snapshot.paragraphAt(story.range().start()).index();
        int end = snapshot.paragraphAt(story.range().end() - 1).index() + 1;
        List<Stretch> stretches = new ArrayList<>();
        List<Intent> own = new ArrayList<>();
        int from = 0;
        int to = 0;
        for (Intent intent : intents) {
            int start = firstIndex(snapshot, intent, end, story);
            int stop = isBetween(intent)
                    ? start
                    : start + snapshot.paragraphsIn(intent.range()).size();
            stop += joinsNext(intent)
                            && stop < end
                            && all.get(stop).start() == intent.range().end()
                    ? 1
                    : 0;
            while (start > Math.max(first, to)
                    && Letters.typed(all.get(start - 1)).isEmpty()) {
                start--;
            }
            if (!own.isEmpty() && start > to) {
                stretches.add(of(snapshot, from, all.subList(from, to), List.copyOf(own)));
                own.clear();
            }
            from = own.isEmpty() ? start : from;
            to = Math.max(to, stop);
            while (to < end && Letters.typed(all.get(to)).isEmpty()) {
                to++;
            }
            own.add(intent);
        }
        stretches.add(of(snapshot, from, all.subList(from, to), List.copyOf(own)));
        return stretches;
    }

    int to() {
        return from + old.size();
    }

    Stream<Intent.Rewrite> rewrites() {
        return intents.stream().filter(Intent.Rewrite.class::isInstance).map(Intent.Rewrite.class::cast);
    }

    /** The requests that cover some of a paragraph, or a place in it. */
    List<Intent> touching(Paragraph paragraph) {
        return byParagraph.getOrDefault(paragraph.index(), List.of());
    }

    private static boolean isBetween(Intent intent) {
        return intent instanceof Intent.Rewrite rewrite && rewrite.fit() == Intent.Fit.BETWEEN;
    }

    /** Only an edit that is taken at its word can remove the end of the last paragraph in its range. */
    private static boolean joinsNext(Intent intent) {
        return intent instanceof Intent.Rewrite rewrite
                && rewrite.shown().isEmpty()
                && rewrite.fit() == Intent.Fit.OPEN;
    }

    private static int firstIndex(Snapshot snapshot, Intent intent, int end, Story story) {
        return intent.range().start() >= story.range().end()
                ? end
                : snapshot.paragraphAt(intent.range().start()).index();
    }

    private static Stretch of(Snapshot snapshot, int from, List<Paragraph> old, List<Intent> intents) {
        var pieces = new Pieces(old);
        intents.stream()
                .filter(Intent.Rewrite.class::isInstance)
                .map(Intent.Rewrite.class::cast)
                .forEach(pieces::rewrite);
        pieces.keepUpTo(Integer.MAX_VALUE);
        Map<Integer, List<Intent>> byParagraph = new HashMap<>();
        intents.stream()
                .filter(intent -> !isBetween(intent))
                .forEach(intent -> snapshot.paragraphsIn(intent.range())
                        .forEach(paragraph -> byParagraph
                                .computeIfAbsent(paragraph.index(), index -> new ArrayList<>())
                                .add(intent)));
        return new Stretch(from, old, intents, pieces.built, byParagraph);
    }

    /** Goes through the old text once, and puts what was sent in the place of each range. */
    private static final class Pieces {
        private final List<Paragraph> old;
        private final List<Piece> built = new ArrayList<>();
        private int next;
        private int offset;
        private Piece.Seam seam = Piece.Seam.BREAK;

        Pieces(List<Paragraph> old) {
            this.old = old;
        }

        void rewrite(Intent.Rewrite rewrite) {
            keepUpTo(rewrite.range().start());
            Piece.Seam edge = switch (rewrite.fit()) {
                case INLINE -> Piece.Seam.NO_BREAK;
                case OPEN -> Piece.Seam.EITHER;
                case BETWEEN -> Piece.Seam.BREAK;
            };
            widen(edge);
            for (Intent.Sent sent : rewrite.paragraphs()) {
                addSent(sent, rewrite);
            }
            if (!built.isEmpty()
                    && built.get(built.size() - 1) instanceof Piece.New last
                    && last.rewrite().range().equals(rewrite.range())) {
                seam = edge;
            }
            offset = Math.max(offset, rewrite.range().end());

            for (; next < old.size() && old.get(next).range().end() <= offset; next++) {
                seam = old.get(next).range().end() == offset && !joinsNext(rewrite) ? Piece.Seam.BREAK : seam;
            }
        }

        private void addSent(Intent.Sent sent, Intent.Rewrite rewrite) {
            List<String> lines = sent.form().isPresent()
                    ? List.of()
                    : List.of(sent.readings().get(0).split("\n", -1));
            // Text of any form has a line feed both for a paragraph's end and for a line break.
            for (int i = 0; i < lines.size(); i++) {
                seam = i > 0 && seam != Piece.Seam.BREAK ? Piece.Seam.EITHER : seam;
                add(new Piece.New(seam, sent, rewrite, List.of(Letters.of(lines.get(i)))), Piece.Seam.EITHER);
            }
            if (sent.form().isPresent()) {
                add(
                        new Piece.New(
                                seam,
                                sent,
                                rewrite,
                                sent.readings().stream().map(Letters::of).toList()),
                        Piece.Seam.BREAK);
            }
        }

        void keepUpTo(int end) {
            for (; next < old.size(); next++) {
                Paragraph paragraph = old.get(next);
                int start = Math.max(offset, paragraph.start());
                if (start < end) {
                    add(Piece.Kept.of(seam, Slice.of(paragraph, new Range(start, end))), Piece.Seam.NO_BREAK);
                }
                if (end <= paragraph.end()) {
                    break;
                }
                seam = Piece.Seam.BREAK;
            }
            offset = Math.max(offset, end);
        }

        /** A piece with no words is left out, and the seams on its two sides become one. */
        private void add(Piece piece, Piece.Seam after) {
            if (piece.readings().stream()
                    .anyMatch(reading -> !Letters.typed(reading).isEmpty())) {
                built.add(piece);
                seam = after;
            } else if (after != Piece.Seam.NO_BREAK) {
                widen(Piece.Seam.EITHER);
            }
        }

        private void widen(Piece.Seam other) {
            seam = seam == Piece.Seam.BREAK || other == Piece.Seam.NO_BREAK ? seam : other;
        }
    }
}
