package org.deckle.commands.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Excerpt;
import org.deckle.text.Tokens;
import org.deckle.text.Words;

/** As much of a text as goes into one request, as plain lines. */
record Part(Range range, String text, int paragraphs) {
    private static final int MOST_TOKENS = 6_000;
    private static final int SHORTEST = 200;

    /** The tokens of text in a request, which leaves room for the question and the answer. */
    static int room(int window, String question) {
        return Math.min(MOST_TOKENS, window / 2 - Tokens.in(question));
    }

    /** Every character of the range is in one of them. They end with a paragraph where they can. */
    static List<Part> of(Snapshot snapshot, Range range, int room) {
        List<Part> parts = new ArrayList<>();
        int start = range.start();
        int tokens = 0;
        Set<Integer> rowStarts = snapshot.tables().stream()
                .flatMap(it -> it.rows().stream())
                .map(it -> it.range().start())
                .collect(Collectors.toSet());
        for (Slice slice : snapshot.slicesIn(range)) {
            boolean withinRow = slice.paragraph().flow()
                            != snapshot.storyAt(slice.range().start()).flow().number()
                    && !rowStarts.contains(slice.paragraph().start());
            for (Range piece : pieces(snapshot, slice.range(), room)) {
                int own = Tokens.in(snapshot.text(piece)) + 3;
                if (tokens > 0 && tokens + own > (withinRow ? room : room * 9 / 10)) {
                    parts.add(over(snapshot, new Range(start, piece.start())));
                    start = piece.start();
                    tokens = 0;
                }
                tokens += own;
            }
        }
        parts.add(over(snapshot, new Range(start, range.end())));
        return parts.stream().filter(it -> it.paragraphs > 0).toList();
    }

    /** Empty if it is too short to be parted. */
    List<Part> halves(Snapshot snapshot) {
        List<Part> smaller = range.length() < SHORTEST ? List.of() : of(snapshot, range, Tokens.in(text) * 2 / 3);
        return smaller.size() > 1 ? smaller : List.of();
    }

    static Part over(Snapshot snapshot, Range range) {
        var text = new StringBuilder();
        List<Slice> slices = snapshot.slicesIn(range).stream()
                .filter(it -> !Words.isBlank(snapshot.text(it.range())))
                .toList();
        Set<Integer> rowStarts = snapshot.tables().stream()
                .filter(it -> it.range().overlaps(range))
                .flatMap(it -> it.rows().stream())
                .map(it -> it.range().start())
                .collect(Collectors.toCollection(TreeSet::new));
        int last = range.start();
        for (Slice slice : slices) {
            Paragraph paragraph = slice.paragraph();
            int from = last;
            boolean inRow = paragraph.flow()
                            != snapshot.storyAt(paragraph.start()).flow().number()
                    && rowStarts.stream().noneMatch(it -> it > from && it <= paragraph.start());
            String number = snapshot.outline().numbers().of(paragraph);
            if (text.isEmpty()
                    && paragraph.role().kind() != Kind.HEADING
                    && !snapshot.outline().headingOver(paragraph).isEmpty()) {
                text.append("(Under: ")
                        .append(Excerpt.opening(snapshot.outline().headingOver(paragraph), 80))
                        .append(")\n");
            } else if (!text.isEmpty()) {
                text.append(inRow ? " | " : "\n");
            }
            text.append(paragraph.role().kind() == Kind.HEADING ? "# " : "")
                    .append(number.isEmpty() ? "" : number + " ")
                    .append(snapshot.text(slice.range()));
            last = paragraph.start();
        }
        return new Part(range, text.toString(), slices.size());
    }

    /** A paragraph that is too long by itself is cut after a sentence, or else at a space. */
    private static List<Range> pieces(Snapshot snapshot, Range range, int room) {
        String text = snapshot.text(range);
        if (Tokens.in(text) <= room * 9 / 10 || range.length() < 2) {
            return List.of(range);
        }
        int middle = text.length() / 2;
        int cut = Stream.of(". ", "。", " ")
                .mapToInt(it -> text.indexOf(it, middle) < 0 ? -1 : text.indexOf(it, middle) + it.length())
                .filter(it -> it > 0 && it < middle * 3 / 2)
                .findFirst()
                .orElse(middle);
        int offset = range.start() + Math.max(1, Math.min(range.length() - 1, text.codePointCount(0, cut)));
        return Stream.of(new Range(range.start(), offset), new Range(offset, range.end()))
                .flatMap(it -> pieces(snapshot, it, room).stream())
                .toList();
    }
}
