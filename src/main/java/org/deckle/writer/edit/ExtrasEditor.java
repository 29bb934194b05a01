package org.deckle.writer.edit;

import com.sun.star.table.XCell;
import com.sun.star.text.XDocumentIndex;
import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.deckle.document.edit.Edit;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.extras.Contents;
import org.deckle.writer.extras.Directions;
import org.deckle.writer.extras.SideTexts;
import org.deckle.writer.index.Portion;
import org.deckle.writer.journal.ContentsUpdated;
import org.deckle.writer.journal.ContentsUpdated.StaleContents;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.FormulaEdited;
import org.deckle.writer.journal.PropertiesSet;
import org.deckle.writer.journal.Relabelled;
import org.deckle.writer.journal.Reversal;
import org.deckle.writer.maths.Formulas;
import org.deckle.writer.places.Place;
import org.deckle.writer.read.ObjectHints;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** Carries out the edits that change no typed paragraph. Writer tracks none of them. */
final class ExtrasEditor {
    private final EditContext editing;
    private final XTextDocument document;

    ExtrasEditor(EditContext editing) {
        this.editing = editing;
        this.document = editing.document();
    }

    void turn(Edit.TurnTable edit) {
        XTextTable table = editing.offsets().table(edit.table()).table();
        if (new Directions(document).isRightToLeft(table) == edit.rightToLeft()) {
            return;
        }
        Object was = Uno.get(table, Directions.PROPERTY);
        Uno.set(table, Directions.PROPERTY, Directions.mode(edit.rightToLeft()));
        if (new Directions(document).isRightToLeft(table) != edit.rightToLeft()) {
            throw new Uno.Failure("The table did not turn");
        }
        Place place = firstParagraph(table.getCellByName(table.getCellNames()[0]));
        List<Reversal> reversals =
                new ArrayList<>(List.of(PropertiesSet.at(PropertiesSet.Holder.TABLE, place, Directions.PROPERTY, was)));
        // A cell with a direction of its own, as Word's table styles give it, would stay in its place.
        for (String name : table.getCellNames()) {
            XCell cell = table.getCellByName(name);
            Object own = Uno.get(cell, Directions.PROPERTY);
            if (own.equals(Directions.mode(!edit.rightToLeft()))) {
                Uno.set(cell, Directions.PROPERTY, Directions.mode(edit.rightToLeft()));
                reversals.add(
                        PropertiesSet.at(PropertiesSet.Holder.CELL, firstParagraph(cell), Directions.PROPERTY, own));
            }
        }
        editing.journal("a table's direction", Entry.Kind.SEPARATE, place, reversals);
    }

    private static Place firstParagraph(XCell cell) {
        return Place.ofParagraph(Cursors.paragraph(Uno.as(XText.class, cell).getStart()));
    }

    void change(Edit.ChangeObject edit) {
        Portion piece = editing.offsets().locate(edit.paragraph()).portionAt(edit.atom());
        Object content = Objects.requireNonNull(piece.subject());
        if (!Formulas.isOne(content)) {
            relabel(new Edit.Relabel(ObjectHints.alternativeText(content), edit.text()));
            return;
        }
        var old = new FormulaEdited(Place.of(Uno.anchor(content).getStart()), Formulas.source(content));
        Formulas.change(document, content, edit.text());
        editing.journal("a change to a formula", Entry.Kind.SEPARATE, old.place(), List.of(old));
    }

    void relabel(Edit.Relabel edit) {
        if (!SideTexts.has(document, edit.old())) {
            throw new Uno.Failure("The text has been changed meanwhile");
        }
        Place place = Place.of(SideTexts.place(document, edit.old()));
        SideTexts.change(document, edit.old(), edit.text());
        if (!SideTexts.has(document, edit.old().saying(edit.text()))) {
            throw new Uno.Failure("The text did not come out as it was written");
        }
        editing.journal(
                "titles, alternative text and the words of comments",
                Entry.Kind.SEPARATE,
                place,
                List.of(new Relabelled(place, edit.old(), edit.text())));
    }

    /** While changes are pending, Writer lists the deleted words too, so Accept updates them again. */
    void update(Edit.UpdateContents edit) {
        List<XDocumentIndex> tables = Contents.of(document);
        List<List<ContentsUpdated.Line>> was = edit.atOnce() && editing.isTracked()
                ? tables.stream().map(ContentsUpdated::linesOf).toList()
                : List.of();
        if (edit.atOnce() || !editing.isTracked()) {
            Contents.update(document, edit.rightToLeft());
        }
        Place place = Place.of(Uno.anchor(tables.get(0)).getStart());
        editing.journalQuietly(Entry.Kind.ON_ACCEPT, place, new StaleContents(edit.rightToLeft()));
        if (!was.isEmpty()) {
            editing.journal(
                    "the update of a table of contents",
                    Entry.Kind.SEPARATE,
                    place,
                    IntStream.range(0, was.size())
                            .<Reversal>mapToObj(i -> ContentsUpdated.since(was.get(i), tables.get(i)))
                            .toList());
        }
    }
}
