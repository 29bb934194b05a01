package org.deckle.writer.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewInline;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.preserve.FieldCommands;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.ProxyRelease;

/** Carries out a list of edits, from back to front. */
final class EditApplier {
    private static final int EDITS_BETWEEN_RELEASES = 400;

    private final Snapshot snapshot;
    private final Mover mover;
    private final TextEditor text;
    private final BlockEditor blocks;
    private final TableEditor tables;
    private final DrawingEditor drawings;
    private int applied;

    private EditApplier(EditContext editing, Identities identities, UndoSteps undo, List<Edit> edits) {

        this.snapshot = editing.offsets().snapshot();
        this.mover = new Mover(editing, identities);
        ParagraphFormatter formatter =
                new ParagraphFormatter(editing, edits.stream().flatMap(EditParts::shapes));
        Inserter inserter = new Inserter(editing, formatter, mover);
        this.text = new TextEditor(editing, inserter);
        this.blocks = new BlockEditor(editing, formatter, inserter);
        this.tables = new TableEditor(editing, inserter, undo);
        this.drawings = new DrawingEditor(editing, undo);
    }

    static void apply(EditContext editing, Identities identities, UndoSteps undo, List<Edit> edits) {
        EditApplier applier = new EditApplier(editing, identities, undo, edits);
        Snapshot snapshot = applier.snapshot;
        if (!editing.isTracked() && edits.stream().anyMatch(edit -> mayRemoveObject(snapshot, edit))) {
            FieldCommands.keepThroughUndo(editing.document(), editing.offsets().stories(), undo);
        }
        // Notes come first, so that one which moves takes its new text with it.
        Map<Story, List<Edit>> byStory =
                new TreeMap<>(Comparator.comparingInt(story -> -story.range().start()));
        edits.forEach(edit -> byStory.computeIfAbsent(edit.story(snapshot), story -> new ArrayList<>())
                .add(edit));
        byStory.forEach((story, own) -> {
            boolean drawn = editing.offsets()
                    .node(snapshot.paragraphAt(story.range().start()).index())
                    .lead()
                    .drawn();
            own.stream()
                    .flatMap(EditParts::content)
                    .filter(NewInline.Moved.class::isInstance)
                    .forEach(moved -> applier.mover.pickUp((NewInline.Moved) moved));
            // A paragraph is reshaped before it is split, since Writer's object for it then is the second half.
            own.sort(Comparator.comparing(Edit.Reshape.class::isInstance));
            for (int i = own.size() - 1; i >= 0; i--) {
                if (drawn) {
                    applier.drawings.apply(own.get(i));
                } else {
                    applier.apply(own.get(i));
                }
            }
            applier.mover.putDown();
        });
    }

    /** What is hidden is not counted among the objects, and goes only with its paragraph. */
    private static boolean mayRemoveObject(Snapshot snapshot, Edit edit) {
        return edit instanceof Edit.Delete
                || edit instanceof Edit.DeleteRow
                || edit instanceof Edit.DeleteTable
                || Verification.objectsGained(snapshot, edit) < 0;
    }

    private void apply(Edit edit) {
        if (++applied % EDITS_BETWEEN_RELEASES == 0) {
            ProxyRelease.release();
        }
        if (edit instanceof Edit.Replace replace) {
            if (replace.content().stream().anyMatch(NewInline.Break.class::isInstance)) {
                blocks.noteSplit(replace.paragraph());
            }
            text.replace(replace);
        } else if (edit instanceof Edit.Emphasise emphasise) {
            text.emphasise(emphasise);
        } else if (edit instanceof Edit.Join join) {
            text.join(join);
        } else if (edit instanceof Edit.Reshape reshape) {
            blocks.reshape(reshape);
        } else if (edit instanceof Edit.Insert insert) {
            blocks.insert(insert);
        } else if (edit instanceof Edit.Delete delete) {
            blocks.delete(delete);
        } else if (edit instanceof Edit.InsertRows insert) {
            tables.insertRows(insert);
        } else if (edit instanceof Edit.DeleteRow delete) {
            tables.deleteRow(delete);
        } else {
            Edit.DeleteTable delete = (Edit.DeleteTable) edit;
            tables.deleteTable(delete);
            blocks.noteGone(snapshot.tables().get(delete.table()));
        }
    }
}
