package org.deckle.markdown.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Tag;
import org.deckle.markdown.view.Ids;

/** Makes a copy of each cross-reference or citation that Markdown names a second time, or from outside its passage. */
final class Repeats {
    private Repeats() {}

    static MarkdownDocument in(MarkdownDocument page, Snapshot snapshot, Range range, Ids ids) {
        Set<Long> named = ParsedMarkdown.tags(page)
                .filter(id -> ids.meaning(id).matches("cross-reference|citation"))
                .flatMap(id -> ids.key(id).stream())
                .collect(Collectors.toSet());
        if (named.isEmpty()) {
            return page;
        }
        Map<Long, NewObject.Copy> copies = new HashMap<>();
        for (Paragraph paragraph : snapshot.paragraphs()) {
            paragraph.content().objectsByAtom().forEach((atom, object) -> {
                if (named.contains(object.key()) && object.isRepeatable()) {
                    copies.put(object.key(), new NewObject.Copy(paragraph.index(), atom, object.type()));
                }
            });
        }
        Set<Long> unused = range.isEmpty()
                ? new HashSet<>()
                : snapshot.slicesWithNotes(range).stream()
                        .flatMap(slice -> slice.objects().stream())
                        .map(InlineObject::key)
                        .collect(Collectors.toCollection(HashSet::new));
        return page.map(text -> text.with(text.atoms().stream()
                .map(atom -> ids.key(atom.id())
                        .filter(key -> !unused.remove(key))
                        .map(copies::get)
                        .map(copy -> Atom.of(Tag.of(copy), atom.marks()))
                        .orElse(atom))
                .toList()));
    }
}
