package org.deckle.testing.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.proof.ParagraphFacts;

/** Reads formatting, comments, tracked changes and the proof's facts from one state of a document. */
record LayoutReader(Layout layout) {
    Formatting formatting(Paragraph paragraph) {
        Layout.Line line = layout.line(paragraph.index());
        Set<Emphasis> ambient = line.head().style().ambient();
        List<Formatting.Run> runs = new ArrayList<>();
        int previous = line.start();
        for (int position : line.atoms()) {
            Format format = layout.item(position) instanceof Item.Letter letter
                    ? letter.look().format(ambient, letter.comments())
                    : Look.PLAIN.format(ambient, Set.of());
            boolean seam = position > previous + 1;
            int last = runs.size() - 1;
            if (last >= 0 && !seam && runs.get(last).format().equals(format)) {
                Formatting.Run run = runs.get(last);
                runs.set(last, new Formatting.Run(run.atoms() + 1, format, run.seam(), false, false, false, 0, ""));
            } else {
                runs.add(new Formatting.Run(1, format, seam, false, false, false, 0, ""));
            }
            previous = position;
        }
        return new Formatting(runs, ambient, false, false, Map.of(), Map.of(), List.of());
    }

    ParagraphFacts facts(Paragraph paragraph, String author) {
        List<String> anchors = new ArrayList<>();
        List<ParagraphFacts.Span> spans = new ArrayList<>();
        StringBuilder rejected = new StringBuilder();
        int atom = 0;
        for (int position : layout.withHidden(paragraph).toArray()) {
            Entry entry = layout.entries().get(position);
            entry.rejected(author, 0).ifPresent(it -> rejected.append(text(it.item())));
            int atoms = entry.isVisible() && entry.item().isAtom() ? 1 : 0;
            if (entry.pending().isPresent() && !entry.isBy(author) && entry.item() instanceof Item.Letter) {
                Entry.Pending change = entry.pending().get();
                spans.add(new ParagraphFacts.Span(
                        ParagraphFacts.change(change.type().name(), change.author()),
                        atom,
                        atom + atoms,
                        entry.isVisible() ? "" : text(entry.item())));
            }
            atom += atoms;
            if (entry.isVisible() && entry.item() instanceof Item.Bookmark bookmark) {
                anchors.add(ParagraphFacts.bookmark(bookmark.name()));
            } else if (entry.isVisible() && entry.item() instanceof Item.Annotation note) {
                Stream.concat(Stream.of(note.thread()), note.thread().replies().stream())
                        .forEach(it -> anchors.add(ParagraphFacts.comment(it.text())));
            }
        }
        int from = 0;
        for (Formatting.Run run : formatting(paragraph).runs()) {
            for (String mark :
                    ParagraphFacts.marksOf(run.format().emphasis(), run.format().link())) {
                spans.add(new ParagraphFacts.Span(mark, from, from + run.atoms(), ""));
            }
            from += run.atoms();
        }
        ParagraphStyle style = layout.line(paragraph.index()).head().style();
        return new ParagraphFacts(
                Optional.of(new ParagraphFacts.Layout(
                        style.name(),
                        style.kind(),
                        style.level(),
                        style.list(),
                        style.alignment(),
                        style.rightToLeft(),
                        List.of())),
                anchors,
                paragraph.content().objects().stream()
                        .map(it -> ParagraphFacts.nameOf(it.type()))
                        .toList(),
                spans,
                rejected.toString());
    }

    List<Comment> comments() {
        Map<Long, Range> ranges = new HashMap<>();
        Map<Item.Annotation, Range> places = new LinkedHashMap<>();
        for (Paragraph paragraph : layout.snapshot().paragraphs()) {
            for (int position : layout.withHidden(paragraph)
                    .filter(it -> layout.entries().get(it).isVisible())
                    .toArray()) {
                if (layout.item(position) instanceof Item.Annotation note) {
                    places.put(note, Range.at(layout.offset(paragraph, position)));
                } else if (layout.item(position) instanceof Item.Letter letter) {
                    for (long key : letter.comments()) {
                        int offset = layout.offset(paragraph, position);
                        ranges.merge(key, new Range(offset, offset + 1), (a, b) -> new Range(a.start(), b.end()));
                    }
                }
            }
        }
        return places.entrySet().stream()
                .map(it -> placed(
                        it.getKey().thread(), ranges.getOrDefault(it.getKey().key(), it.getValue())))
                .toList();
    }

    /** Neighbouring entries under changes of one kind and author are one change. */
    List<Redline> redlines() {
        List<Redline> found = new ArrayList<>();
        boolean open = false;
        for (Paragraph paragraph : layout.snapshot().paragraphs()) {
            for (int position : layout.withHidden(paragraph).toArray()) {
                Entry entry = layout.entries().get(position);
                if (entry.pending().isPresent()) {
                    Entry.Pending change = entry.pending().get();
                    int start = layout.offset(paragraph, position);
                    String text = text(entry.item());
                    Redline last = open ? found.get(found.size() - 1) : null;
                    if (last != null
                            && last.type() == change.type()
                            && last.author().equals(change.author())) {
                        found.remove(found.size() - 1);
                        start = last.range().orElseThrow().start();
                        text = last.text() + text;
                    }
                    var range = new Range(start, layout.offset(paragraph, position + 1));
                    found.add(new Redline(
                            change.type() + " " + range,
                            change.author(),
                            "",
                            change.type(),
                            text,
                            Optional.of(range),
                            true,
                            false));
                }
                open = entry.pending().isPresent();
            }
        }
        return found;
    }

    List<Style> styles() {
        Set<Object> used = new HashSet<>();
        for (Entry entry : layout.entries()) {
            if (entry.item() instanceof Item.ParagraphStart head) {
                used.add(head.style().name());
            } else if (entry.item() instanceof Item.Letter letter) {
                used.add(letter.look().traits().get(SpanStyle.STYLE));
            }
        }
        return Stream.concat(
                        ParagraphStyle.names()
                                .map(it -> new Style(
                                        it,
                                        it,
                                        true,
                                        used.contains(it),
                                        false,
                                        ParagraphStyle.named(it).level())),
                        Stream.of("Emphasis", "Strong Emphasis")
                                .map(it -> new Style(it, it, false, used.contains(it), false, 0)))
                .toList();
    }

    private static Comment placed(Comment comment, Range range) {
        return new Comment(
                comment.key(),
                comment.author(),
                comment.date(),
                comment.text(),
                comment.resolved(),
                Optional.of(range),
                comment.replies().stream()
                        .map(it -> placed(it, Range.at(range.end())))
                        .toList());
    }

    private static String text(Item item) {
        if (item instanceof Item.Letter letter) {
            return Character.toString(letter.point());
        }
        return item instanceof Item.ParagraphStart ? "\n" : "";
    }
}
