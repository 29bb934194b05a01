package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Folding;
import org.deckle.text.Likeness;
import org.deckle.text.Recount;
import org.deckle.text.Words;

/** Tells whether Markdown for a section starts with the section's heading, or is only its body. */
public final class SectionMarkdown {
    private static final int LONGEST_HEADING = 100;

    private SectionMarkdown() {}

    /** The draft for the whole section, or empty if the heading is to be left alone. */
    public static Optional<ParsedMarkdown> withHeading(
            ParsedMarkdown draft, Snapshot snapshot, Outline.Heading heading, boolean seen) {
        List<Block> blocks = new ArrayList<>(Block.withoutBlanks(draft.page().blocks()));
        if (blocks.isEmpty() || !(blocks.get(0) instanceof Block.Text first)) {
            return Optional.empty();
        }
        Paragraph paragraph = heading.paragraph();
        Range section = snapshot.outline().section(paragraph);
        List<Paragraph> shown = snapshot.paragraphsIn(section).stream()
                .filter(it -> !Words.isBlank(it.content().atoms()))
                .toList();
        String text = Atoms.text(first.atoms(), Tag::hint);
        boolean sameText = Folding.name(text).equals(Folding.name(paragraph.text()));
        Role role = paragraph.role();
        if (heading.handMade()) {
            if (first.kind() == Kind.HEADING && !seen && !sameText) {
                // The model cannot know how the heading was made, and has not asked for another kind.
                blocks.set(0, new Block.Text(role.kind(), 0, first.number(), first.atoms()));
                return Optional.of(draft.withBlocks(blocks));
            }
            boolean bold = first.atoms().stream()
                    .allMatch(
                            atom -> atom.isNeutral() || atom.marks().emphasis().contains(Emphasis.BOLD));
            boolean title = text.length() <= LONGEST_HEADING && !text.matches("(?s).*(\\s\\S+){3}[.!?]");
            boolean isBodyText = shown.size() > 1
                    && Folding.name(text).equals(Folding.name(shown.get(1).text()));
            boolean inItsPlace = Block.texts(blocks).count() >= shown.size()
                    && (bold || !paragraph.content().placement().bold());
            boolean aloneBold = bold
                    && shown.stream()
                            .skip(1)
                            .noneMatch(it -> it.content().placement().bold());
            return sameText || first.kind() == Kind.HEADING || (title && !isBodyText && (inItsPlace || aloneBold))
                    ? Optional.of(draft)
                    : Optional.empty();
        }
        if (first.kind() == Kind.PLAIN && (sameText || rewords(text, paragraph, shown.size() > 1))) {
            blocks.set(0, new Block.Text(Kind.HEADING, Math.min(role.level(), 6), "", first.atoms()));
            return Optional.of(draft.withBlocks(blocks));
        }
        boolean opensWithSubheading = first.depth() > role.level()
                && !sameText
                && shown.size() > 1
                && shown.get(1).role().kind() == Kind.HEADING
                && Block.texts(blocks).filter(it -> it.kind() == Kind.HEADING).count()
                        < shown.stream()
                                .filter(it -> it.role().kind() == Kind.HEADING)
                                .count();
        return first.kind() == Kind.HEADING && !opensWithSubheading ? Optional.of(draft) : Optional.empty();
    }

    /** Some contracts make a heading of each clause, and a model sends that back as the prose that it is. */
    private static boolean rewords(String text, Paragraph heading, boolean hasBody) {
        String number = heading.role().number();
        return (number.matches(".*\\d\\.\\d.*") && Recount.isSame(text.split("\\h", 2)[0], number))
                || (heading.content().length() > LONGEST_HEADING
                        && (!hasBody || Likeness.of(text).to(Likeness.of(heading.text())) >= 0.5));
    }
}
