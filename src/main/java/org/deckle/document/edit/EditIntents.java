package org.deckle.document.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Snapshot;

/** Takes edits at their word, for a write that leaves out a part of its request on purpose, or that has no Markdown. */
public final class EditIntents {
    private EditIntents() {}

    public static List<Intent> of(Snapshot snapshot, List<Edit> edits) {
        // What lies outside the paragraphs is read back as it is written, and no word may change with it.
        return edits.stream()
                .filter(edit -> Footprint.of(snapshot, edit).reach() != Footprint.Reach.DOCUMENT)
                .map(edit -> edit.accept(new Finder(snapshot)))
                .toList();
    }

    private record Finder(Snapshot snapshot) implements Edit.Visitor<Intent> {

        @Override
        public Intent replace(Edit.Replace edit) {
            return rewrite(edit, Intent.Fit.OPEN);
        }

        @Override
        public Intent emphasise(Edit.Emphasise edit) {
            return new Intent.Reshape(Footprint.of(snapshot, edit).range());
        }

        @Override
        public Intent join(Edit.Join edit) {
            return rewrite(edit, Intent.Fit.OPEN);
        }

        @Override
        public Intent reshape(Edit.Reshape edit) {
            return new Intent.Reshape(Footprint.of(snapshot, edit).range());
        }

        @Override
        public Intent insert(Edit.Insert edit) {
            return rewrite(edit, Intent.Fit.BETWEEN);
        }

        @Override
        public Intent delete(Edit.Delete edit) {
            return rewrite(edit, Intent.Fit.OPEN);
        }

        @Override
        public Intent insertRows(Edit.InsertRows edit) {
            return rewrite(edit, Intent.Fit.BETWEEN);
        }

        @Override
        public Intent deleteRow(Edit.DeleteRow edit) {
            return rewrite(edit, Intent.Fit.OPEN);
        }

        @Override
        public Intent deleteTable(Edit.DeleteTable edit) {
            return rewrite(edit, Intent.Fit.OPEN);
        }

        @Override
        public Intent restyle(Edit.Restyle edit) {
            return new Intent.Restyle(edit.slice(), edit.change());
        }

        @Override
        public Intent setLanguage(Edit.SetLanguage edit) {
            return new Intent.Turn(edit.slice().range());
        }

        @Override
        public Intent turnTable(Edit.TurnTable edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent relabel(Edit.Relabel edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent updateContents(Edit.UpdateContents edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent insertCell(Edit.InsertCell edit) {
            return rewrite(edit, Intent.Fit.BETWEEN);
        }

        @Override
        public Intent deleteColumn(Edit.DeleteColumn edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent changeObject(Edit.ChangeObject edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent shadeCell(Edit.ShadeCell edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent setWidths(Edit.SetWidths edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent setPage(Edit.SetPage edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent addPageText(Edit.AddPageText edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent defineStyle(Edit.DefineStyle edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        @Override
        public Intent addComment(Edit.AddComment edit) {
            return new Intent.Annotate(edit.range(), edit.text());
        }

        @Override
        public Intent addReply(Edit.AddReply edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), edit.text());
        }

        @Override
        public Intent resolveThread(Edit.ResolveThread edit) {
            return new Intent.Annotate(Footprint.of(snapshot, edit).range(), "");
        }

        private Intent rewrite(Edit edit, Intent.Fit fit) {
            Splice splice = Splice.of(snapshot, edit);
            Set<Long> objects = fit == Intent.Fit.BETWEEN
                    ? Set.of()
                    : snapshot.paragraphsIn(splice.range()).stream()
                            .flatMap(paragraph -> paragraph.content().objects().stream())
                            .map(InlineObject::key)
                            .collect(Collectors.toSet());
            List<Intent.Sent> lines = Stream.of(splice.text().replace(String.valueOf(InlineObject.PLACEHOLDER), ""))
                    .map(text -> new Intent.Sent(List.of(text), Optional.empty(), false, Map.of()))
                    .toList();
            return new Intent.Rewrite(
                    edit.story(snapshot).key(),
                    splice.range(),
                    fit,
                    lines,
                    new Intent.ObjectFates(Set.of(), objects, Set.of(), List.of(), List.of()),
                    Map.of(),
                    true);
        }
    }
}
