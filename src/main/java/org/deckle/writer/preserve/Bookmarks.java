package org.deckle.writer.preserve;

import com.sun.star.container.XNameAccess;
import com.sun.star.container.XNamed;
import com.sun.star.lang.XComponent;
import com.sun.star.text.XBookmarksSupplier;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/**
 * Takes bookmarks out of the way of an edit and puts them back. Writer deletes one that touches deleted text, and on
 * 7.4 Undo does not always bring it back, whereas removing and adding one are undone exactly.
 */
public final class Bookmarks {
    /** A bookmark and where it belongs. The cursors move with the text. */
    public record Held(String name, XTextCursor start, XTextCursor end, boolean hidden, String condition) {}

    private final XTextDocument document;

    public Bookmarks(XTextDocument document) {
        this.document = document;
    }

    /**
     * Removes the bookmarks that start or end among some pieces of a line. Those that start at the same place go too,
     * so that all come back in their order.
     */
    public List<Held> lift(ParagraphPortions line, List<Portion> pieces) {
        Set<String> touched = names(pieces).collect(Collectors.toSet());
        if (touched.isEmpty()) {
            return List.of();
        }
        List<List<String>> starts = new ArrayList<>(List.of(new ArrayList<>()));
        Set<String> met = new HashSet<>();
        for (Portion piece : line.portions()) {
            if (!piece.atoms().isEmpty()) {
                starts.add(new ArrayList<>());
            }
            names(List.of(piece)).filter(met::add).forEach(starts.get(starts.size() - 1)::add);
        }
        return liftNamed(starts.stream()
                .filter(names -> !Collections.disjoint(names, touched))
                .flatMap(List::stream));
    }

    private static Stream<String> names(List<Portion> pieces) {
        return pieces.stream()
                .filter(piece -> piece.type() == Portion.Type.BOOKMARK)
                .map(piece -> String.valueOf(piece.subject()));
    }

    /** Those of no width at a place. */
    public List<Held> holdAt(XTextCursor place) {
        return namesAt(Uno.elements(Cursors.paragraph(place)).stream())
                .distinct()
                .flatMap(name -> hold(name).stream())
                .filter(it -> Cursors.isSame(it.start, place) && Cursors.isSame(it.end, place))
                .toList();
    }

    /** Writer does not list the marks that it makes for references to headings and numbered paragraphs. */
    private static boolean isUnlisted(String name) {
        return name.matches("__Ref(Heading|NumPara)__.*");
    }

    public static Stream<String> unlistedIn(Object paragraph) {
        List<Object> portions = Uno.elements(paragraph);
        ProxyRelease.notePortions(portions.size());
        return namesAt(portions.stream()).filter(Bookmarks::isUnlisted);
    }

    /** Takes it from wherever else it is. */
    public void addUnlisted(String name, Object paragraph) {
        XTextCursor start = Cursors.startOf(Uno.as(XTextRange.class, paragraph));
        remove(name);
        add(new Held(name, start, start, false, ""), start);
    }

    public List<Held> liftFrom(Object paragraph) {
        return liftAt(Uno.elements(paragraph).stream());
    }

    /** Removes those that start or end at some of Writer's portions. */
    List<Held> liftAt(Stream<Object> portions) {
        return liftNamed(namesAt(portions));
    }

    private static Stream<String> namesAt(Stream<Object> portions) {
        return portions.filter(portion -> Portions.type(portion).equals("Bookmark"))
                .map(portion -> Uno.name(Uno.get(portion, "Bookmark")));
    }

    private List<Held> liftNamed(Stream<String> names) {
        List<Held> held = names.distinct().flatMap(name -> hold(name).stream()).toList();

        held.forEach(bookmark -> remove(bookmark.name));
        return held;
    }

    public List<Held> holdAll() {
        return Stream.of(all().getElementNames())
                .flatMap(name -> hold(name).stream())
                .toList();
    }

    /** Bookmarks at one place come out in the reverse of the order in which they were added. */
    public void restore(List<Held> held) {
        for (int i = held.size() - 1; i >= 0; i--) {
            // One in a row that has gone has no place to come back to.
            if (!all().hasByName(held.get(i).name)
                    && Cursors.isInDocument(held.get(i).start)
                    && Cursors.isInDocument(held.get(i).end)) {
                add(held.get(i), Cursors.between(held.get(i).start, held.get(i).end));
            }
        }
    }

    public void add(Held held, XTextRange range) {
        XTextContent bookmark = Uno.create(document, "com.sun.star.text.Bookmark", XTextContent.class);
        Uno.as(XNamed.class, bookmark).setName(held.name);
        XTextCursor place = Cursors.over(range);
        // Writer makes its own kind of mark for a reference to a heading only if it covers just the paragraph.
        if (isUnlisted(held.name)) {
            place.collapseToStart();
            Uno.as(XParagraphCursor.class, place).gotoStartOfParagraph(false);
            Uno.as(XParagraphCursor.class, place).gotoEndOfParagraph(true);
            // A paragraph can have only one, and an update of the contents gives it one if it has none.
            String kind = held.name.replaceFirst("(__Ref\\p{L}+__).*", "$1");
            namesAt(Uno.elements(Cursors.paragraph(place)).stream())
                    .filter(it -> it.startsWith(kind))
                    .toList()
                    .forEach(this::remove);
        }
        place.getText().insertTextContent(place, bookmark, true);
        if (held.hidden || !held.condition.isEmpty()) {
            Uno.set(bookmark, "BookmarkHidden", held.hidden);
            Uno.set(bookmark, "BookmarkCondition", held.condition);
        }
    }

    /** 26.8 leaves such a bookmark behind when it saves a tracked deletion at the start of a comment's words as ODT. */
    public void removeCopiesOfCommentMarks() {
        Stream.of(all().getElementNames())
                .filter(it -> it.matches(".+____ \\S+ \\d+"))
                .forEach(this::remove);
    }

    public void remove(String name) {
        if (all().hasByName(name)) {
            Uno.as(XComponent.class, Uno.named(all(), name)).dispose();
        }
    }

    /** Empty for one that reaches into a table, which cannot be made again. */
    Optional<Held> hold(String name) {
        if (!all().hasByName(name)) {
            return Optional.empty();
        }
        Object bookmark = Uno.named(all(), name);
        XTextRange anchor = Uno.anchor(bookmark);
        XTextRange start = anchor.getStart();
        XTextRange end = anchor.getEnd();
        if (!Cursors.inOneText(start, end)) {
            return Optional.empty();
        }
        return Optional.of(new Held(
                name,
                Cursors.over(start),
                Cursors.over(end),
                Uno.flag(bookmark, "BookmarkHidden"),
                Uno.string(bookmark, "BookmarkCondition")));
    }

    private XNameAccess all() {
        return Uno.as(XBookmarksSupplier.class, document).getBookmarks();
    }
}
