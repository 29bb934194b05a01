package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.List;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;

/** Gives a paragraph of its own to what needs one: a page break, a table of contents, a displayed formula. */
final class Standalones {
    private Standalones() {}

    static List<Block.Text> parted(Block.Text text) {
        List<Atom> atoms = text.atoms();
        List<Block.Text> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < atoms.size(); at++) {
            NewObject made = atoms.get(at).made();
            boolean displayed = made instanceof NewObject.Latex latex && latex.displayed() && text.kind() == Kind.PLAIN;
            if (displayed || made instanceof NewObject.Divider) {
                add(text, atoms.subList(start, at), parts);
                start = at + 1;
                // A sentence's last stop stays with the formula that ends it.
                start += displayed
                                && start < atoms.size()
                                && ".,;".indexOf(atoms.get(start).point()) >= 0
                        ? 1
                        : 0;
                parts.add(Block.Text.plain(atoms.subList(at, start)));
            }
        }
        if (parts.isEmpty()) {
            return List.of(text);
        }
        add(text, atoms.subList(start, atoms.size()), parts);
        return parts;
    }

    private static void add(Block.Text like, List<Atom> atoms, List<Block.Text> parts) {
        if (!Atoms.trim(atoms).isEmpty()) {
            parts.add(like.with(Atoms.trim(atoms)));
        }
    }
}
