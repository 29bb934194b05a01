package org.deckle.tools.objects;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.edit.NewObject;
import org.deckle.document.format.Picture;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Range;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.maths.Latex;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Excerpt;
import org.deckle.tools.session.Session;

/** Settles the formulas, bookmarks, references and boxes to tick of one write. */
public final class NewObjects {
    private static final Pattern NUMBER = Pattern.compile("(?s)(?!.*\\\\tag.*\\\\tag)(.+)\\\\tag\\{([\\w.]+)}\\s*");

    private final Session session;
    private final Set<String> notes;
    private final References references;
    private final Set<String> bookmarks = new HashSet<>();

    public NewObjects(Session session, Set<String> notes) {
        this.session = session;
        this.notes = notes;
        this.references = new References(session);
    }

    public ParsedMarkdown resolved(ParsedMarkdown draft, Range range) {
        ParsedMarkdown ticked = draft.source().contains("]") ? draft.map(text -> withBox(text, range)) : draft;
        if (ticked.texts().flatMap(Block.Text::made).findAny().isEmpty()) {
            return ticked;
        }
        return references
                .resolved(ticked.map(this::withSeparator), range)
                .map(text -> numbered(text)
                        .orElseGet(() -> text.with(
                                text.atoms().stream().flatMap(this::resolved).toList())));
    }

    /** The number of a formula on a line of its own stands at the margin, as text. */
    private Optional<Block.Text> numbered(Block.Text text) {
        if (text.kind() != Kind.PLAIN
                || text.atoms().size() != 1
                || !(text.atoms().get(0).made() instanceof NewObject.Latex latex && latex.displayed())) {
            return Optional.empty();
        }
        Matcher number = NUMBER.matcher(latex.source());
        if (!number.matches()) {
            return Optional.empty();
        }
        List<Atom> formula = resolved(
                        Atom.of(Tag.of(new NewObject.Latex(number.group(1), latex.sent(), true)), Marks.NONE))
                .toList();
        return Optional.of(text.with(
                formula.size() > 1
                        ? formula
                        : Stream.of(
                                        Atom.of("\t", Marks.NONE),
                                        formula,
                                        Atom.of("\t(" + number.group(2) + ")", Marks.NONE))
                                .flatMap(List::stream)
                                .toList()));
    }

    /** What follows the number of a new caption is the document's habit. */
    private Block.Text withSeparator(Block.Text text) {
        List<Atom> atoms = new ArrayList<>(text.atoms());
        for (int i = atoms.size() - 3; i >= 0; i--) {
            if (atoms.get(i).made() instanceof NewObject.Counter
                    && Atoms.text(atoms.subList(i + 1, i + 3)).equals(": ")) {
                atoms.subList(i + 1, i + 3).clear();
                atoms.addAll(
                        i + 1,
                        Atom.of(
                                CaptionSeparator.of(session.snapshot()),
                                atoms.get(i).marks()));
            }
        }
        return text.with(atoms);
    }

    private Stream<Atom> resolved(Atom atom) {
        if (atom.made() instanceof NewObject.Bookmark bookmark
                && (!bookmarks.add(bookmark.name())
                        || session.document().places().contains(bookmark.name()))) {
            throw InlineReader.bad("There is a bookmark called \"" + bookmark.name()
                    + "\" already. Give the new one another name, or leave it out.");
        }
        if (atom.made() instanceof NewObject.NamedImage named) {
            Picture picture = session.attachedPicture(named.source())
                    .orElseThrow(
                            () -> InlineReader.bad(
                                    "Deckle loads no picture from a file or an address. Write ![alt](name) with the name of a picture that the user has attached, or ask the user to attach it."));
            return Stream.of(Atom.of(Tag.of(new NewObject.Image(picture, named.alternativeText())), atom.marks()));
        }
        if (!(atom.made() instanceof NewObject.Latex latex)) {
            return Stream.of(atom);
        }
        if (!session.document().makesFormulas()) {
            notes.add("LibreOffice Math is not installed, so the maths was written as text. The user can install it.");
            return Atom.of(latex.sent(), atom.marks()).stream();
        }
        try {
            return Stream.of(Atom.of(
                    Tag.of(new NewObject.Formula(Latex.toMath(latex.source()), latex.displayed())), atom.marks()));
        } catch (Latex.Untranslatable why) {
            notes.add("\"" + Excerpt.opening(latex.sent(), 40) + "\" was written as text, and not as a formula: "
                    + why.getMessage() + ".");
            return Atom.of(latex.sent(), atom.marks()).stream();
        }
    }

    /** Brackets that the passage has as text stay text. */
    private Block.Text withBox(Block.Text text, Range range) {
        String opening = text.kind() == Kind.BULLET && text.atoms().size() > 4
                ? Atoms.text(text.atoms().subList(0, 4))
                : "";
        if (!opening.matches("\\[[ xX]] ")
                || (!range.isEmpty() && session.snapshot().text(range).matches("(?s).*\\[[ xX]] .*"))) {
            return text;
        }
        return text.with(Stream.concat(
                        Stream.of(Atom.of(opening.charAt(1) == ' ' ? '☐' : '☒', Marks.NONE)),
                        text.atoms().stream().skip(3))
                .toList());
    }
}
