package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.view.Passage;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Typography;
import org.jspecify.annotations.Nullable;

/** Gives new words the quotes, apostrophes and spaces of the document. Words that stay are never passed to it. */
public final class Typesetter {
    private final Viewer viewer;
    private final Passage passage;
    private final ParsedMarkdown draft;
    private final boolean wanted;
    private @Nullable Typography typography;
    private boolean straightens;

    public Typesetter(Viewer viewer, Passage passage, ParsedMarkdown draft, boolean wanted) {
        this.viewer = viewer;
        this.passage = passage;
        this.draft = draft;
        this.wanted = wanted;
    }

    public List<Atom> set(Block.Text paragraph) {
        return paragraph.kind() == Kind.CODE
                ? paragraph.atoms()
                : set(
                        List.of(),
                        List.of(),
                        paragraph.atoms(),
                        new AtomRange(0, paragraph.atoms().size()));
    }

    /** Sets a part of some atoms. They stand after the lead in their paragraph, in the place of the old ones. */
    public List<Atom> set(List<Atom> lead, List<Atom> old, List<Atom> atoms, AtomRange part) {
        List<Atom> sent = atoms.subList(part.start(), part.end());
        if (!wanted
                || !Typography.concerns(Atoms.text(
                        atoms.subList(Math.max(0, part.start() - 1), Math.min(atoms.size(), part.end() + 1))))) {
            return sent;
        }
        List<String> forms = typography()
                .set(Atoms.points(Stream.concat(lead.stream(), atoms.stream()).toList()), straightens);
        // A rewritten sentence gets back the quotes that it had, even if the document mostly has others.
        List<Integer> sentBack = "\"'“”‘’"
                .codePoints()
                .filter(sign -> count(atoms, sign) <= count(old, sign))
                .boxed()
                .toList();
        List<Atom> set = new ArrayList<>();
        for (int i = part.start(); i < part.end(); i++) {
            Atom atom = atoms.get(i);
            boolean verbatim = atom.tag() != null
                    || sentBack.contains(atom.point())
                    || atom.marks().emphasis().contains(Emphasis.CODE);
            set.addAll(verbatim ? List.of(atom) : Atom.of(forms.get(lead.size() + i), atom.marks()));
        }
        return set;
    }

    private Typography typography() {
        if (typography == null) {
            typography = new Typography(
                    passage.paragraphs().map(view -> view.paragraph().text()), viewer.typography());
            // Curling every quote of a passage, or using those of another language, is done on purpose.
            boolean hadStraight = passage.paragraphs().anyMatch(view -> hasAny(view.block(), "\"'"));
            straightens = (!hadStraight || draft.page().texts().anyMatch(text -> hasAny(text, "\"'")))
                    && draft.page().texts().noneMatch(text -> hasAny(text, "„«»"))
                    // A passage that has curly quotes of its own keeps those that are sent back.
                    && passage.paragraphs().noneMatch(view -> hasAny(view.block(), "“”"));
        }
        return typography;
    }

    private static boolean hasAny(Block.Text text, String signs) {
        return text.atoms().stream().anyMatch(atom -> signs.indexOf(atom.point()) >= 0);
    }

    private static long count(List<Atom> atoms, int sign) {
        return atoms.stream().filter(atom -> atom.point() == sign).count();
    }
}
