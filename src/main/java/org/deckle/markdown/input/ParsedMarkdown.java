package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.syntax.MarkdownReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Tag;
import org.deckle.markdown.view.Ids;
import org.deckle.text.Elide;
import org.deckle.text.Folding;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;

/**
 * Markdown that a model has sent, read and checked.
 *
 * @param source the text, with line feeds for line ends and no fence around it
 * @param newNotes the footnotes that it adds, by the ids that their markers have been given
 * @param repairs what was put right
 */
public record ParsedMarkdown(
        String source, MarkdownDocument page, Map<String, List<Block>> newNotes, List<String> repairs) {
    /** The repair that explains why Markdown without its backslashes changed nothing. */
    public static final String SIGNS_KEPT = "Numbers and signs that the document has as text stay text. To make a list "
            + "or emphasis of them, first take them out, in a call of its own.";

    private static final Pattern FENCED = Pattern.compile(
            "\\s*(`{3,}+|~{3,}+)[ \\t]*(markdown|md|text|txt|plaintext|)[ \\t]*\\n(.*?)\\n?\\1\\s*",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);
    private static final Pattern NOT_TEXT =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x7F\\uFFF9-\\uFFFB\\uFFFE\\uFFFF\\p{Cs}]");
    private static final String NEW_NOTE = TagSyntax.noteId("+");

    /** Reads Markdown that is to replace a range. Ids count as known only if they were given out before. */
    public static ParsedMarkdown read(String markdown, Snapshot snapshot, Range range, Ids ids) {
        return read(markdown, snapshot, range, snapshot.paragraphsIn(range), ids);
    }

    /** Reads Markdown that replaces nothing, and goes between paragraphs at an offset. */
    public static ParsedMarkdown addition(String markdown, Snapshot snapshot, int offset, Ids ids) {
        return read(markdown, snapshot, Range.at(offset), List.of(), ids);
    }

    private static ParsedMarkdown read(
            String markdown, Snapshot snapshot, Range range, List<Paragraph> target, Ids ids) {
        List<Slice> passage = range.isEmpty() ? List.of() : snapshot.slicesIn(range);
        String sent = source(TagSyntax.undescribed(markdown, ids::description), target);
        if (TagSyntax.holdsChange(sent) && !isInText("<ins ", target) && !isInText("<del ", target)) {
            throw InlineReader.bad(
                    "<ins> and <del> are for reading only. Send the text as it is to read, without them and without deleted words. To accept or reject a change, use review_changes.");
        }
        String source = TypedMarkers.escaped(ForgottenBackslashes.literalSigns(sent, passage), snapshot, range);
        MarkdownDocument page =
                ShortLines.read(MarkdownReader.read(source, true, text -> isInText(text, target)), passage);
        Placeholders.refuse(sent, page, passage);
        refuseChangedAttributes(page, target, ids);
        Set<Long> present = new HashSet<>();
        for (Paragraph paragraph : target) {
            present.add(snapshot.storyAt(paragraph.start()).key());
            paragraph.content().objects().forEach(item -> present.add(item.key()));
        }
        Set<String> marked = tags(page).collect(Collectors.toSet());
        Set<String> added = page.asides().stream()
                .filter(aside -> aside.type() == Story.Type.NOTE && marked.contains(aside.id()))
                .map(MarkdownDocument.Aside::id)
                .filter(id -> ids.key(id).filter(present::contains).isEmpty())
                .collect(Collectors.toSet());
        Set<String> repairs = new LinkedHashSet<>();
        if (!source.equals(sent) && !passage.isEmpty()) {
            repairs.add(SIGNS_KEPT);
        }

        MarkdownDocument checked = page.map(text -> text.with(text.atoms().stream()
                .filter(atom -> isText(atom, target))
                .map(atom -> checked(atom, ids, added, repairs))
                .toList()));
        checked = Repeats.in(checked, snapshot, range, ids);
        refuseDoubles(checked);
        Map<String, List<Block>> newNotes = new HashMap<>();
        List<MarkdownDocument.Aside> asides = new ArrayList<>();
        for (MarkdownDocument.Aside aside : checked.asides()) {
            if (added.contains(aside.id())) {
                newNotes.put(NEW_NOTE + aside.id(), aside.blocks());
            } else if (ids.key(aside.id()).isPresent() || aside.id().isEmpty()) {
                asides.add(aside);
            } else {
                throw InlineReader.bad(
                        aside.type() == Story.Type.NOTE
                                ? "The footnote " + TagSyntax.written(aside.id())
                                        + " has no marker. Put one in the text."
                                : "There is no frame, header or footer with the id " + aside.id()
                                        + ". Read the document again for the ids, or leave the id out for a new header or footer.");
            }
        }
        return new ParsedMarkdown(
                source, new MarkdownDocument(checked.blocks(), asides), newNotes, List.copyOf(repairs));
    }

    /** The Markdown with line feeds for line ends, and no fence around it. */
    public static String source(String markdown, List<Paragraph> target) {
        if (Elide.hasMarker(markdown)) {
            throw new Refusal(
                    Refusal.Code.OMISSION_MARKER,
                    "The Markdown contains the marker for omitted text. Read that part with get_markdown and send it "
                            + "in full, or edit only the parts that you have read.");
        }
        String lines =
                ForgottenBackslashes.lineEnds(markdown.replace("\r\n", "\n").replace('\r', '\n'), target);
        return ForgottenBackslashes.leadingNumbers(ForgottenBackslashes.loneSigns(
                MissingGaps.filled(BareEquations.delimited(unfenced(lines, target), target), target), target));
    }

    public static MarkdownDocument parse(String source, List<Paragraph> target) {
        return MarkdownReader.read(source, text -> isInText(text, target));
    }

    /** The keys of the objects that it mentions. */
    public Set<Long> objects(Ids ids, Set<String> alsoNamed) {
        return Stream.concat(tags(page), alsoNamed.stream())
                .flatMap(id -> ids.key(id).stream())
                .collect(Collectors.toSet());
    }

    /** Whether it has no running text, which deletes what it replaces unless it is there only for its notes. */
    public boolean isEmpty() {
        return source.isBlank();
    }

    /** Lets the spans that it has put other words in keep their ids. */
    public void rememberSpans(Ids ids) {
        page.texts().map(text -> Atoms.normalise(text.atoms())).forEach(atoms -> {
            for (AtomRange span :
                    Atoms.stretches(atoms.size(), i -> atoms.get(i).marks().span())) {
                ids.reword(atoms.get(span.start()).marks().span(), Atoms.text(atoms.subList(span.start(), span.end())));
            }
        });
    }

    /** The same with each paragraph changed, those of its notes too. */
    public ParsedMarkdown map(UnaryOperator<Block.Text> change) {
        Map<String, List<Block>> notes = new HashMap<>(newNotes);
        notes.replaceAll((id, blocks) -> Block.map(blocks, change));
        return new ParsedMarkdown(source, page.map(change), notes, repairs);
    }

    public ParsedMarkdown withAsides(List<MarkdownDocument.Aside> asides) {
        return new ParsedMarkdown(source, new MarkdownDocument(page.blocks(), asides), newNotes, repairs);
    }

    /** Every paragraph, those of new notes too. */
    public Stream<Block.Text> texts() {
        return Stream.concat(page.texts(), newNotes.values().stream().flatMap(Block::texts));
    }

    public ParsedMarkdown withBlocks(List<Block> blocks) {
        return new ParsedMarkdown(source, new MarkdownDocument(blocks, page.asides()), newNotes, repairs);
    }

    public static Stream<String> tags(MarkdownDocument page) {
        return page.texts()
                .flatMap(text -> text.atoms().stream())
                .filter(atom -> atom.made() == null)
                .map(Atom::id)
                .filter(id -> !id.isEmpty());
    }

    private static String unfenced(String markdown, List<Paragraph> target) {
        Matcher fenced = FENCED.matcher(markdown);
        if (!fenced.matches()) {
            String unopened = markdown.replaceFirst("(?i)\\A\\s*```(?:markdown|md)\\h*\\n", "");
            return (unopened.contains("```") ? markdown : unopened).replaceFirst("^\uFEFF", "");
        }
        boolean saysMarkdown = fenced.group(2).toLowerCase(Locale.ROOT).startsWith("m");
        boolean isCode = target.stream().anyMatch(paragraph -> paragraph.role().kind() == Kind.CODE)
                && target.stream()
                        .allMatch(paragraph -> paragraph.role().kind() == Kind.CODE || Words.isBlank(paragraph.text()));
        return saysMarkdown || !(isCode || fenced.group(3).contains(fenced.group(1))) ? fenced.group(3) : markdown;
    }

    public static boolean isInText(String text, List<Paragraph> target) {
        return target.stream().anyMatch(paragraph -> paragraph.text().contains(text));
    }

    /** Writer uses control characters for its own marks, so none may be added. */
    public static boolean isText(Atom atom, List<Paragraph> target) {
        int point = atom.point();
        if (atom.tag() != null || (point >= ' ' && point < 0x7F)) {
            return true;
        }
        String character = Character.toString(point);
        return !NOT_TEXT.matcher(character).matches() || isInText(character, target);
    }

    private static Atom checked(Atom atom, Ids ids, Set<String> added, Set<String> repairs) {
        Atom checked = atom;
        String span = atom.marks().span();
        if (!span.isEmpty() && ids.span(span).isEmpty()) {
            repairs.add(
                    TagSyntax.written(span) + " is not a span of this document, so its words were written without it.");
            checked = atom.with(atom.marks().withSpan(""));
        }
        String id = atom.id();
        if (added.contains(id)) {
            return Atom.of(Tag.of(NEW_NOTE + id), checked.marks());
        }
        if (!id.isEmpty() && atom.made() == null && ids.key(id).isEmpty()) {
            throw InlineReader.bad(TagSyntax.written(id) + " is not an id that you were given for this document. "
                    + (TagSyntax.isNote(id)
                            ? "For a new footnote, add a line \"" + TagSyntax.written(id)
                                    + ": its text\". Otherwise read"
                            : "Objects cannot be made up: leave it out, or read")
                    + " the passage again with get_markdown.");
        }
        return checked;
    }

    /** A field may show something else by now, so whatever the model was once given for it will do. */
    private static void refuseChangedAttributes(MarkdownDocument page, List<Paragraph> target, Ids ids) {
        page.texts()
                .flatMap(text -> text.atoms().stream())
                .flatMap(atom -> Stream.ofNullable(atom.tag()))
                .filter(tag -> !tag.attribute().isEmpty()
                        && ids.key(tag.id()).isPresent()
                        && !ids.wasShownAs(tag.id(), tag.hint())
                        && !ObjectChanges.canChange(tag, ids)
                        && !ids.isField(tag.id()))
                .filter(tag -> target.stream()
                        .flatMap(paragraph -> paragraph.content().objects().stream())
                        .noneMatch(item -> ids.key(tag.id()).equals(Optional.of(item.key()))
                                && !item.shown().isEmpty()
                                && Folding.name(item.shown()).equals(Folding.name(tag.hint()))))
                .findFirst()
                .ifPresent(tag -> {
                    throw new Refusal(
                            Refusal.Code.UNSUPPORTED,
                            "The attribute \"" + tag.attribute() + "\" of " + TagSyntax.written(tag.id())
                                    + " only describes the object, and cannot be changed, so nothing was. Send "
                                    + TagSyntax.written(tag.id())
                                    + " to keep the object. To put plain words in its place, "
                                    + "write those without the tag, and name " + tag.id() + " in \"remove\".");
                });
    }

    private static void refuseDoubles(MarkdownDocument page) {
        Set<String> seen = new HashSet<>();
        tags(page).filter(id -> !seen.add(id)).findFirst().ifPresent(id -> {
            throw InlineReader.bad(
                    TagSyntax.written(id.replace(NEW_NOTE, "")) + " occurs twice. Keep it only where it belongs.");
        });
        Set<String> defined = new HashSet<>();
        for (MarkdownDocument.Aside aside : page.asides()) {
            if (!defined.add(aside.id().isEmpty() ? aside.type().name() : aside.id())) {
                throw InlineReader.bad("The text of \"" + aside.id() + "\" is given twice. Send it once.");
            }
        }
    }
}
