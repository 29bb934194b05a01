package org.deckle.markdown.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.TagSyntax;

/** Gives the ids of several segments one numbering, and takes it off again. */
final class JobIds {
    private final Map<Segment, Map<String, String>> shared = new HashMap<>();
    private final Map<Long, String> notes = new HashMap<>();
    private int tags;

    /** The segment's block under the shared ids. */
    Block.Text shown(Segment segment) {
        Map<String, String> ids = shared.computeIfAbsent(segment, unused -> new HashMap<>());
        return renamed(segment.block(), id -> ids.computeIfAbsent(id, own -> next(segment, own)));
    }

    /** A block with just the segment's shared ids, under its own. */
    Block.Text own(Segment segment, Block.Text block) {
        Map<String, String> ids = new HashMap<>();
        shared.getOrDefault(segment, Map.of()).forEach((own, id) -> ids.put(id, own));
        return renamed(block, id -> Objects.requireNonNull(ids.get(id)));
    }

    /** The shared ids of the spans that mark other people's insertions. */
    Set<String> insertions() {
        return shared.entrySet().stream()
                .flatMap(segment -> segment.getValue().entrySet().stream()
                        .filter(id -> segment.getKey().isInsertion(id.getKey())))
                .map(Map.Entry::getValue)
                .collect(Collectors.toSet());
    }

    String of(Story story) {
        return story.type() == Story.Type.NOTE ? note(story.key()) : String.valueOf(++tags);
    }

    private String next(Segment segment, String own) {
        if (TagSyntax.isNote(own)) {
            return note(segment.key(own).orElseThrow());
        }
        tags++;
        return TagSyntax.isSpan(own) ? TagSyntax.spanId(tags) : TagSyntax.objectId(tags);
    }

    private String note(long key) {
        return notes.computeIfAbsent(key, unused -> TagSyntax.noteId(notes.size() + 1));
    }

    private static Block.Text renamed(Block.Text block, UnaryOperator<String> name) {
        List<Atom> atoms = new ArrayList<>();
        for (Atom atom : block.atoms()) {
            String span = atom.marks().span();
            Marks marks = span.isEmpty() ? atom.marks() : atom.marks().withSpan(name.apply(span));
            Tag tag = atom.tag();
            atoms.add(
                    tag == null
                            ? atom.with(marks)
                            : Atom.of(new Tag(name.apply(tag.id()), tag.attribute(), tag.hint()), marks));
        }
        return block.with(atoms);
    }
}
