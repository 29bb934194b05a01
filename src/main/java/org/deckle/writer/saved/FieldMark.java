package org.deckle.writer.saved;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.deckle.writer.history.Neighbour;
import org.deckle.writer.places.PendingChanges;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * A start or an end of a field from Word that lies in a change of Deckle's. From ODT, 7.4 and 25.2 open such a deletion
 * without the field and with a paragraph end too many, so the mark is saved as not deleted. From DOCX they always open it as not tracked.
 *
 * @param ordinal which of its paragraph's marks it is
 */
record FieldMark(String author, String type, Place paragraph, int ordinal) {
    static List<FieldMark> inChanges(PendingChanges pending) {
        List<FieldMark> found = new ArrayList<>();
        Map<String, List<XTextCursor>> read = new HashMap<>();
        for (PendingChanges.Change change : pending.all()) {
            for (Object paragraph : change.paragraphs()) {
                List<XTextCursor> marks = read.computeIfAbsent(Uno.identity(paragraph), unused -> marksIn(paragraph));
                IntStream.range(0, marks.size())
                        .filter(i -> change.tracked().covers(marks.get(i)))
                        .forEach(i -> found.add(new FieldMark(
                                change.author(), change.tracked().type(), Place.ofParagraph(paragraph), i)));
            }
        }
        return found;
    }

    /** Takes it out of its change, if that is a deletion. */
    void spare(SelectionScope window) {
        find().filter(unused -> type.equals("Delete"))
                .ifPresent(mark -> window.dispatch(mark, ".uno:RejectTrackedChange"));
    }

    /** Only beside words that are still tracked, since the change may have been decided on elsewhere. */
    static void trackAgain(List<FieldMark> saved, XTextDocument document) {
        // A mark between two others has a change beside it only once one of those has.
        for (List<FieldMark> left = saved; !left.isEmpty(); ) {
            List<Neighbour> all = Neighbour.all(document);
            List<FieldMark> apart = new ArrayList<>();
            List<Runnable> tracking = new ArrayList<>();
            for (FieldMark field : left) {
                List<Neighbour> alike = all.stream()
                        .filter(it -> it.change().type().equals(field.type))
                        .toList();
                field.find()
                        .filter(mark -> Neighbour.covering(mark, alike).isEmpty())
                        .ifPresent(mark -> Neighbour.touching(mark, field.author, alike)
                                .ifPresentOrElse(
                                        like -> tracking.add(() -> like.spreadTo(mark, field.type)),
                                        () -> apart.add(field)));
            }
            tracking.forEach(Runnable::run);
            left = tracking.isEmpty() ? List.of() : apart;
        }
    }

    private Optional<XTextCursor> find() {
        return paragraph.paragraphs().stream()
                .limit(1)
                .flatMap(it -> marksIn(it).stream())
                .skip(ordinal)
                .findFirst();
    }

    /** A start takes in the field's command, up to what it shows. */
    private static List<XTextCursor> marksIn(Object paragraph) {
        List<XTextCursor> marks = new ArrayList<>();
        List<Object> portions = Uno.elements(paragraph);
        ProxyRelease.notePortions(portions.size());
        boolean inCommand = false;
        for (Object portion : portions) {
            String type = Portions.type(portion);
            if (type.equals("TextFieldSeparator") && inCommand) {
                marks.get(marks.size() - 1)
                        .gotoRange(Uno.as(XTextRange.class, portion).getEnd(), true);
                inCommand = false;
            } else if (type.matches("TextField(Start|End|StartEnd)")) {
                XTextRange mark = Uno.as(XTextRange.class, portion);
                marks.add(Cursors.between(mark.getStart(), mark.getEnd()));
                inCommand = type.equals("TextFieldStart");
            }
        }
        return marks;
    }
}
