package org.deckle.markdown.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.job.BadAnswer.Fault;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Elide;
import org.deckle.text.Excerpt;
import org.deckle.text.TagSyntax;

/** Checks that an answer has the blocks and the tags of the page that was sent. */
final class JobAnswer {
    private static final Pattern TYPED_MARKER = Pattern.compile("(\\d{1,9}[.)]|[-+*>#])\\s+");
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private JobAnswer() {}

    /** One block for each paragraph of the page, in its order. The insertions are the spans that mark other people's. */
    static List<Block.Text> paragraphs(
            MarkdownDocument sent,
            String answer,
            List<Paragraph> target,
            Set<String> insertions,
            boolean headingOptional)
            throws BadAnswer {
        MarkdownDocument page = parsed(answer, target);
        List<Block> main = Block.withoutBlanks(page.blocks());
        if (main.isEmpty() && page.asides().isEmpty()) {
            throw new BadAnswer(Fault.EMPTY_ANSWER, "It was empty.");
        }
        if (headingOptional && lacksOnlyHeading(sent.blocks(), main)) {
            main = Stream.concat(Stream.of(sent.blocks().get(0)), main.stream()).toList();
        }
        List<Block.Text> found = new ArrayList<>();
        pair(sent.blocks(), main, insertions, found);
        if (!names(page).sorted().toList().equals(names(sent).sorted().toList())) {
            throw new BadAnswer(
                    Fault.WRONG_BLOCKS,
                    sent.asides().isEmpty()
                            ? "It had a footnote's text, a frame, a header or a footer that the passage does not have."
                            : "It must have the text of each of these once, marked as in the passage: "
                                    + names(sent).collect(Collectors.joining(", ")) + ".");
        }
        Map<String, MarkdownDocument.Aside> asides =
                page.asides().stream().collect(Collectors.toMap(JobAnswer::name, aside -> aside));
        for (MarkdownDocument.Aside aside : sent.asides()) {
            pair(aside.blocks(), Objects.requireNonNull(asides.get(name(aside))).blocks(), insertions, found);
        }
        if (found.stream().flatMap(text -> text.atoms().stream()).anyMatch(atom -> isNoise(atom, target))) {
            throw new BadAnswer(Fault.GARBLED, "It had characters that are not text.");
        }
        return found;
    }

    private static MarkdownDocument parsed(String answer, List<Paragraph> target) throws BadAnswer {
        try {
            return ParsedMarkdown.parse(ParsedMarkdown.source(answer, target), target);
        } catch (Refusal unreadable) {
            throw new BadAnswer(Fault.GARBLED, "Its Markdown could not be read. " + unreadable.getMessage());
        }
    }

    private static boolean isNoise(Atom atom, List<Paragraph> target) {
        return !ParsedMarkdown.isText(atom, target)
                || (atom.point() == REPLACEMENT_CHARACTER
                        && !ParsedMarkdown.isInText(Character.toString(atom.point()), target));
    }

    /** A heading that only lost its marks is short and no sentence, and then it is the body that lacks a block. */
    private static boolean lacksOnlyHeading(List<Block> sent, List<Block> answer) {
        return !answer.isEmpty()
                && answer.size() == sent.size() - 1
                && sent.get(0) instanceof Block.Text heading
                && heading.kind() == Kind.HEADING
                && !(answer.get(0) instanceof Block.Text first
                        && (first.kind() == Kind.HEADING
                                || (first.kind() == Kind.PLAIN
                                        && first.atoms().size()
                                                <= 2 * heading.atoms().size() + 20
                                        && Atoms.text(first.atoms()).matches("(?s).*[^.!?。]"))));
    }

    private static void pair(List<Block> sent, List<Block> parsed, Set<String> insertions, List<Block.Text> found)
            throws BadAnswer {
        List<Block> answer = Block.withoutBlanks(parsed);
        if (answer.size() != sent.size()) {
            throw new BadAnswer(
                    Fault.WRONG_BLOCKS,
                    "It had " + answer.size()
                            + " blocks (paragraphs, headings, list items or tables) where the passage has "
                            + sent.size() + ". Give one for each, in order, and nothing else.");
        }
        for (int i = 0; i < sent.size(); i++) {
            if (sent.get(i) instanceof Block.Text was && answer.get(i) instanceof Block.Text now) {
                found.add(withSameTags(was, inFormOf(was, now), insertions));
            } else if (sent.get(i) instanceof Block.Grid was
                    && answer.get(i) instanceof Block.Grid now
                    && shape(was).equals(shape(now))) {
                List<Block.Cell> before =
                        was.rows().stream().flatMap(List::stream).toList();
                List<Block.Cell> after =
                        now.rows().stream().flatMap(List::stream).toList();
                for (int cell = 0; cell < before.size(); cell++) {
                    pair(before.get(cell).blocks(), after.get(cell).blocks(), insertions, found);
                }
            } else {
                throw new BadAnswer(
                        Fault.WRONG_BLOCKS, "A table did not have the rows and cells that it has in the passage.");
            }
        }
    }

    private static List<Integer> shape(Block.Grid grid) {
        return grid.rows().stream().map(List::size).toList();
    }

    /** Only the words are written, so a block may lose its marks. One that gains some is out of step, or began with text. */
    private static Block.Text inFormOf(Block.Text was, Block.Text now) throws BadAnswer {
        if (now.atoms().isEmpty()) {
            throw new BadAnswer(Fault.WRONG_BLOCKS, "It had a rule (---) in place of a paragraph.");
        }
        if (now.kind() == was.kind()
                || now.kind() == Kind.PLAIN
                || (now.kind().isListItem() && was.kind().isListItem())) {
            return withoutTypedNumber(was, now);
        }
        String text = Atoms.text(was.atoms());
        Matcher typed = TYPED_MARKER.matcher(text);
        // Models drop the backslash of "1\. Scope", and "3 May" is "3. Mai" in German.
        String marker = typed.lookingAt()
                ? typed.group()
                : now.ordinal().isPresent()
                                && text.contains(String.valueOf(now.ordinal().getAsInt()))
                        ? now.number() + " "
                        : "";
        if (marker.isEmpty()) {
            throw new BadAnswer(
                    Fault.WRONG_BLOCKS,
                    "\"" + opening(was) + "\" came back as another kind of block. Keep each block's kind.");
        }
        return now.with(Stream.concat(Atom.of(marker, was.atoms().get(0).marks()).stream(), now.atoms().stream())
                .toList());
    }

    private static Block.Text withoutTypedNumber(Block.Text was, Block.Text now) {
        String number = was.number() + " ";
        boolean typed = !was.number().isEmpty()
                && now.number().isEmpty()
                && Atoms.text(now.atoms(), Tag::id).startsWith(number)
                && !Atoms.text(was.atoms()).startsWith(number);
        return typed
                ? now.with(now.atoms().subList(Elide.length(number), now.atoms().size()))
                : now;
    }

    private static Block.Text withSameTags(Block.Text was, Block.Text now, Set<String> insertions) throws BadAnswer {
        if (!Tags.agree(was.atoms(), now.atoms(), insertions)) {
            List<String> tags = Tags.of(was.atoms());
            throw new BadAnswer(
                    Fault.WRONG_TAGS,
                    "The block \"" + opening(was) + "\" must have "
                            + (tags.isEmpty()
                                    ? "no tag and no link"
                                    : "just these tags and links: " + String.join(", ", tags))
                            + ".");
        }
        return now;
    }

    private static Stream<String> names(MarkdownDocument page) {
        return page.asides().stream().map(JobAnswer::name);
    }

    private static String name(MarkdownDocument.Aside aside) {
        return TagSyntax.storyOpening(aside.type(), aside.id());
    }

    private static String opening(Block.Text text) {
        return Excerpt.opening(Atoms.text(text.atoms()), 40);
    }
}
