package org.deckle.writer.journal;

import com.sun.star.text.XDocumentIndex;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.text.Digest;
import org.deckle.text.Elide;
import org.deckle.writer.extras.Contents;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.places.Addresses;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.ParagraphFormat;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.preserve.RunFormat;
import org.deckle.writer.read.FormatReader;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * A table of contents was made anew.
 *
 * @param now a digest of its letters, by which it is found
 */
public record ContentsUpdated(List<Line> was, String now) implements Reversal {
    public record Line(ParagraphFormat format, List<Words> words) {}

    /** The look is their link, their style and what is set on them by hand. */
    public record Words(String text, Map<String, Object> look) {}

    public static List<Line> linesOf(XDocumentIndex index) {
        return paragraphs(index).stream()
                .map(it -> new Line(ParagraphFormat.of(it), wordsOf(it)))
                .toList();
    }

    public static ContentsUpdated since(List<Line> was, XDocumentIndex index) {
        return new ContentsUpdated(was, digest(index));
    }

    @Override
    public boolean stands(XTextDocument document) {
        return find(document).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XDocumentIndex index = find(window.document()).orElseThrow();
        Contents.keepingBookmarks(index, window.document(), () -> {
            makeRoom(index, window.document());
            List<Object> paragraphs = paragraphs(index);
            IntStream.range(0, was.size()).forEach(i -> write(was.get(i), paragraphs.get(i), window));
        });
    }

    @Override
    public Stream<Place> places() {
        return Stream.empty();
    }

    private Optional<XDocumentIndex> find(XTextDocument document) {
        List<String> old = was.stream()
                .map(line -> line.words.stream().map(Words::text).collect(Collectors.joining()))
                .toList();
        return Contents.of(document).stream()
                .filter(index -> digest(index).equals(now))
                .filter(index -> !old.equals(paragraphs(index).stream()
                        .map(it -> Uno.as(XTextRange.class, it).getString())
                        .toList()))
                .findFirst();
    }

    /** Leaves as many paragraphs as there were. */
    private void makeRoom(XDocumentIndex index, XTextDocument document) {
        List<Object> present = paragraphs(index);
        XTextCursor end = Cursors.endOf(Uno.as(XTextRange.class, present.get(present.size() - 1)));
        if (present.size() > was.size()) {
            Cursors.between(
                            Uno.as(XTextRange.class, present.get(was.size() - 1))
                                    .getEnd(),
                            end)
                    .setString("");
        }
        IntStream.range(present.size(), was.size()).forEach(unused -> Paragraphs.split(end, document));
    }

    private static void write(Line line, Object paragraph, SelectionScope window) {
        XTextRange whole = Uno.as(XTextRange.class, paragraph);
        XTextCursor text = Cursors.between(whole.getStart(), whole.getEnd());
        text.setString(line.words.stream().map(Words::text).collect(Collectors.joining()));
        if (!text.isCollapsed()) {
            RunFormat.reset(
                    text,
                    Stream.concat(
                                    Stream.of(FormatReader.LINK.get(0), RunFormat.STYLE),
                                    FormatReader.PROPERTIES.stream())
                            .toList());
        }
        line.format.applyTo(paragraph, window);
        XTextCursor run = Cursors.startOf(whole);
        for (Words words : line.words) {
            run.collapseToEnd();
            OffsetService.move(run, Elide.length(words.text), true);
            Stream.of(FormatReader.LINK, List.of(RunFormat.STYLE), FormatReader.PROPERTIES)
                    .flatMap(List::stream)
                    .filter(name ->
                            words.look.containsKey(name) && !Values.same(words.look.get(name), Uno.get(run, name)))
                    .forEach(name -> RunFormat.set(run, name, Objects.requireNonNull(words.look.get(name))));
        }
    }

    private static List<Words> wordsOf(Object paragraph) {
        List<Object> portions = Uno.elements(paragraph);
        ProxyRelease.notePortions(portions.size());
        List<Words> words = new ArrayList<>();
        for (Object portion : portions) {
            XTextRange range = Uno.as(XTextRange.class, portion);
            if (!range.getString().isEmpty()) {
                RunFormat format = RunFormat.of(Cursors.over(range));
                Map<String, Object> look = format.setByHand(FormatReader.PROPERTIES);
                look.putAll(format.setByHand(List.of(RunFormat.STYLE)));
                if (!format.values().string(FormatReader.LINK.get(0)).isEmpty()) {
                    FormatReader.LINK.forEach(
                            name -> look.put(name, format.values().string(name)));
                }
                words.add(new Words(range.getString(), look));
            }
        }
        return words;
    }

    private static List<Object> paragraphs(XDocumentIndex index) {
        XTextRange all = Uno.anchor(index);
        return Paragraphs.between(all.getStart(), all.getEnd());
    }

    private static String digest(XDocumentIndex index) {
        return Digest.of(Addresses.lettersOf(Uno.anchor(index).getString()));
    }

    /** The tables of contents still show the headings as they were before a tracked translation. */
    public record StaleContents(boolean rightToLeft) implements Reversal {
        @Override
        public boolean stands(XTextDocument document) {
            return !Contents.of(document).isEmpty();
        }

        @Override
        public void restore(SelectionScope window) {
            Contents.update(window.document(), rightToLeft);
        }

        @Override
        public Stream<Place> places() {
            return Stream.empty();
        }
    }
}
