package org.deckle.markdown.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;

/** Compares the objects, spans and links of a paragraph with those of its new words. */
final class Tags {
    private static final int LONGEST_ENDING = 4;

    private Tags() {}

    /**
     * Whether the new words have the tags of the old. They may lack that of an ending, as the raised "rd" of "3rd".
     *
     * @param followers spans that may also be lacking if their words are there once, since they then follow those
     */
    static boolean agree(List<Atom> was, List<Atom> now, Set<String> followers) {
        List<String> needed = new ArrayList<>(of(was));
        List<String> found = of(now);
        String text = Atoms.text(now);
        for (AtomRange span :
                Atoms.stretches(was.size(), i -> was.get(i).marks().span())) {
            String id = was.get(span.start()).marks().span();
            String words = Atoms.text(was.subList(span.start(), span.end()));
            boolean follows =
                    followers.contains(id) && text.contains(words) && text.indexOf(words) == text.lastIndexOf(words);
            if (!id.isEmpty() && !found.contains(TagSyntax.written(id)) && (follows || isEnding(was, span))) {
                needed.remove(TagSyntax.written(id));
            }
        }
        return needed.equals(found);
    }

    /** Each object as often as it occurs. A span or a link may come apart where words change places. */
    static List<String> of(List<Atom> atoms) {
        Stream<String> objects =
                atoms.stream().map(Atom::id).filter(id -> !id.isEmpty()).map(TagSyntax::written);
        Stream<String> marks = atoms.stream()
                .filter(atom -> !atom.isSpace())
                .map(Atom::marks)
                .distinct()
                .flatMap(it -> Stream.of(it.span().isEmpty() ? "" : TagSyntax.written(it.span()), it.link()))
                .filter(mark -> !mark.isEmpty())
                .distinct();
        return Stream.concat(objects, marks).sorted().toList();
    }

    /** Gives the notes, objects and spans the ids that other words have for theirs, in order. Uneven spans are dropped. */
    static List<Atom> renumbered(List<Atom> atoms, List<Atom> like) {
        Map<String, String> names = new HashMap<>();
        for (Predicate<String> kind :
                List.<Predicate<String>>of(TagSyntax::isNote, TagSyntax::isObject, TagSyntax::isSpan)) {
            List<String> own = ids(atoms).filter(kind).toList();
            List<String> wanted = ids(like).filter(kind).toList();
            for (int i = 0; own.size() == wanted.size() && i < own.size(); i++) {
                names.put(own.get(i), wanted.get(i));
            }
        }
        return atoms.stream()
                .map(atom -> {
                    Marks marks = atom.marks()
                            .withSpan(names.getOrDefault(atom.marks().span(), ""));
                    return atom.tag() == null
                            ? atom.with(marks)
                            : Atom.of(Tag.of(names.getOrDefault(atom.id(), atom.id())), marks);
                })
                .toList();
    }

    private static Stream<String> ids(List<Atom> atoms) {
        return atoms.stream()
                .flatMap(atom -> Stream.of(atom.marks().span(), atom.id()))
                .distinct();
    }

    /** The letters that end an ordinal or an abbreviation, which another language may not have. */
    private static boolean isEnding(List<Atom> atoms, AtomRange span) {
        int[] points = Atoms.points(atoms);
        boolean afterFigureOrCapital = span.start() > 0
                && (Character.isDigit(points[span.start() - 1]) || Character.isUpperCase(points[span.start() - 1]));
        return afterFigureOrCapital
                && span.length() <= LONGEST_ENDING
                && Arrays.stream(points, span.start(), span.end()).allMatch(Character::isLowerCase)
                && !Words.splitsWord(points, span.end());
    }
}
