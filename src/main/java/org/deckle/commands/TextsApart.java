package org.deckle.commands;

import java.util.List;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;

/** Texts that are no paragraphs of the document, laid out as if they were, so that they can be asked about and kept. */
record TextsApart(Snapshot snapshot, List<Slice> slices) {
    /** There must be at least one. */
    static TextsApart of(List<String> texts) {
        var builder = new SnapshotBuilder();
        var role = new Role(Kind.PLAIN, 0, "", "", "");
        var placement = new ParagraphContent.Placement(Protection.NONE, 0, false, false, false, 0);
        builder.story(
                Story.Type.BODY,
                0,
                () -> texts.forEach(
                        text -> builder.paragraph(ParagraphContent.of(0, text, List.of(), role, placement))));
        Snapshot snapshot = builder.build();
        return new TextsApart(snapshot, snapshot.slicesIn(snapshot.everything()));
    }
}
