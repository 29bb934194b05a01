package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.Passage;
import org.deckle.markdown.view.View;
import org.deckle.markdown.view.Viewer;
import org.deckle.proof.ParagraphFacts;

/** States what Markdown asks for, from the Markdown and the passage that it replaces. It owes nothing to the planner. */
public final class RequestIntents {
    /** Within a sentence these are text, though Markdown takes them for the start of a block. */
    private static final Pattern MARKER = Pattern.compile("\\s*((\\d{1,9}[.)]|[-+*#])(\\s+|$)|>\\s*)+|[-*_ ]+$");

    private static final int LONGEST_NUMBER = 40;

    private final Viewer viewer;
    private final Snapshot snapshot;
    private final ParsedMarkdown markdown;
    private final Set<Long> removed;
    private final Set<Long> named;
    private final Set<Long> floating = new HashSet<>();

    /** The ids in {@code remove} are those of objects that are to go. */
    public RequestIntents(Viewer viewer, ParsedMarkdown markdown, Set<String> remove) {
        this.viewer = viewer;
        this.snapshot = viewer.snapshot();
        this.markdown = markdown;
        this.removed =
                remove.stream().flatMap(id -> viewer.ids().key(id).stream()).collect(Collectors.toSet());
        this.named = markdown.objects(viewer.ids(), Set.of());
    }

    /** For new paragraphs beside a paragraph or a table. */
    public List<Intent> ofAddition(Node beside, boolean before) {
        return List.of(new Intent.Rewrite(
                snapshot.storyAt(beside.range().start()).key(),
                Range.at(before ? beside.range().start() : beside.range().end()),
                Intent.Fit.BETWEEN,
                sent(markdown.page().blocks(), false, Set.of()).toList(),
                new Intent.ObjectFates(
                        named,
                        Set.of(),
                        Set.of(),
                        newNotes(),
                        made(markdown.page().blocks())),
                Map.of(),
                false));
    }

    /** For a range, with the notes that it cites. What the Markdown does not mention among those stays. */
    public List<Intent> ofRange(Extent extent, Function<Paragraph, ShownFormatting> seen) {
        Passage passage = viewer.passage(extent);
        Story home = snapshot.storyAt(extent.range().start());
        List<Block> blocks = markdown.page().blocks();
        List<Intent> intents = new ArrayList<>();
        for (MarkdownDocument.Aside aside : markdown.page().asides()) {
            Optional<Passage.StoryView> view = viewer.ids()
                    .key(aside.id())
                    .flatMap(key -> passage.asides().stream()
                            .filter(it -> it.story().key() == key)
                            .findFirst());
            if (view.isPresent()) {
                Story story = view.get().story();
                boolean cited = View.paragraphs(passage.main())
                        .flatMap(it -> it.placed().stream())
                        .anyMatch(it -> it.item() != null && it.item().key() == story.key());
                intents.add(rewrite(
                        story,
                        cited ? story.range() : extent.range().within(story.range()),
                        view.get().views(),
                        aside.blocks(),
                        seen,
                        false,
                        false));
            } else {
                blocks = aside.blocks();
            }
        }
        if (!passage.main().isEmpty()
                && (!blocks.isEmpty() || markdown.page().asides().isEmpty())) {
            intents.add(rewrite(
                    home,
                    extent.range().within(home.range()),
                    passage.main(),
                    blocks,
                    seen,
                    true,
                    !extent.paragraphEdges()));
        }
        return intents;
    }

    /** For one slice, which stays one paragraph of its kind. */
    public Intent ofSlice(Slice slice, ParagraphView view) {
        return rewrite(
                snapshot.storyAt(slice.range().start()),
                slice.range(),
                List.of(view),
                markdown.page().blocks(),
                paragraph -> ShownFormatting.NOTHING,
                true,
                false);
    }

    private Intent rewrite(
            Story story,
            Range range,
            List<View> views,
            List<Block> blocks,
            Function<Paragraph, ShownFormatting> seen,
            boolean main,
            boolean bySearch) {
        List<ParagraphView> old = View.paragraphs(views).toList();
        old.stream()
                .flatMap(view -> view.paragraph().content().objects().stream())
                .filter(object -> object.mobility() == InlineObject.Mobility.FLOATING)
                .forEach(object -> floating.add(object.key()));
        Set<String> numbers = old.stream()
                .flatMap(view ->
                        Stream.of(view.block().number(), view.paragraph().role().number()))
                .map(number -> number.replaceFirst("\\.$", ""))
                .filter(number -> !number.isEmpty())
                .collect(Collectors.toSet());
        List<Intent.Sent> sent = new ArrayList<>(sent(blocks, false, numbers).toList());
        boolean oneLine = main && markdown.source().indexOf('\n') < 0;
        boolean inOneParagraph =
                old.size() == 1 && range.end() <= old.get(0).paragraph().end();
        if (main && inOneParagraph && sent.size() == 1) {
            sent.set(0, withMarker(sent.get(0)));
        }
        boolean inline = oneLine
                && inOneParagraph
                && !range.isEmpty()
                && sent.size() <= 1
                && sent.stream()
                        .allMatch(it -> it.form()
                                .filter(form -> form.kind() == Kind.PLAIN)
                                .isPresent());
        boolean allPlain = sent.stream()
                .allMatch(it ->
                        it.form().filter(form -> form.kind() != Kind.PLAIN).isEmpty());
        boolean unseen =
                old.stream().anyMatch(view -> !seen.apply(view.paragraph()).kind());
        Set<Long> spelled = old.stream()
                .flatMap(view -> view.placed().stream())
                .filter(atom -> bySearch && !atom.locked())
                .flatMap(atom -> Stream.ofNullable(atom.item()))
                .filter(object -> !object.shown().isBlank() && !named.contains(object.key()))
                .map(InlineObject::key)
                .collect(Collectors.toSet());
        return new Intent.Rewrite(
                story.key(),
                range,
                inline ? Intent.Fit.INLINE : Intent.Fit.OPEN,
                sent,
                new Intent.ObjectFates(named, removed, spelled, main ? newNotes() : List.of(), made(blocks)),
                old.stream().collect(Collectors.toMap(view -> view.paragraph().index(), RequestIntents::formOf)),
                (allPlain && sent.size() == 1) || (unseen && (allPlain || old.size() == 1)));
    }

    /** A piece of a paragraph is shown as plain text, but stays of the paragraph's kind. */
    private static Intent.Form formOf(ParagraphView view) {
        Block.Text shown = view.block();
        return new Intent.Form(
                shown.kind() == Kind.PLAIN ? view.paragraph().role().kind() : shown.kind(), shown.depth());
    }

    /** In a piece of a paragraph, what looks like the start of a block  may be text. */
    private Intent.Sent withMarker(Intent.Sent sent) {
        Matcher marker = MARKER.matcher(markdown.source().lines().findFirst().orElse(""));
        if (!marker.lookingAt()) {
            return sent;
        }
        List<String> readings = new ArrayList<>(sent.readings());
        readings.add(marker.group() + readings.get(0));
        return new Intent.Sent(readings, sent.form(), sent.inTable(), sent.marked());
    }

    private Stream<Intent.Sent> sent(List<Block> blocks, boolean inTable, Set<String> numbers) {
        return blocks.stream()
                .flatMap(block -> block instanceof Block.Grid grid
                        ? grid.rows().stream().flatMap(List::stream).flatMap(cell -> sent(cell.blocks(), true, numbers))
                        : Stream.of(sent((Block.Text) block, inTable, numbers)));
    }

    private Intent.Sent sent(Block.Text block, boolean inTable, Set<String> numbers) {
        String text = Atoms.text(block.atoms(), this::placeholder);
        List<String> readings = new ArrayList<>(List.of(text));
        // An automatic number that was typed out is no part of the text.
        for (int end = 1; end < Math.min(LONGEST_NUMBER, text.length()) && !numbers.isEmpty(); end++) {
            if (Character.isWhitespace(text.charAt(end))
                    && numbers.contains(text.substring(0, end).strip().replaceFirst("\\.$", ""))) {
                readings.add(text.substring(end));
            }
        }
        Map<String, String> marked = new HashMap<>();
        int skipped = text.length() - readings.get(readings.size() - 1).length();
        List<Atom> atoms = block.atoms().stream()
                .filter(atom -> atom.tag() == null || !placeholder(atom.tag()).isEmpty())
                .skip(text.codePointCount(0, skipped))
                .toList();
        for (AtomRange run : Atoms.stretches(atoms.size(), i -> atoms.get(i).marks())) {
            Marks marks = atoms.get(run.start()).marks();
            ParagraphFacts.marksOf(marks.emphasis(), marks.link())
                    .forEach(mark ->
                            marked.merge(mark, Atoms.text(atoms.subList(run.start(), run.end())), String::concat));
        }
        // A caption and a displayed formula take a form of their own.
        boolean shaped = block.made()
                .anyMatch(it -> it instanceof NewObject.Counter
                        || (it instanceof NewObject.Formula formula && formula.displayed()));
        return new Intent.Sent(
                readings,
                Optional.of(new Intent.Form(block.kind(), block.depth()))
                        .filter(form -> !shaped || form.kind() != Kind.PLAIN),
                inTable,
                marked);
    }

    /** What floats on the page has no place among the words. */
    private String placeholder(Tag tag) {
        NewObject made = tag.made();
        return (made != null && made.type().isEmpty())
                        || viewer.ids().key(tag.id()).filter(floating::contains).isPresent()
                ? ""
                : String.valueOf(InlineObject.PLACEHOLDER);
    }

    private static List<NewObject> made(List<Block> blocks) {
        return Block.texts(blocks).flatMap(Block.Text::made).toList();
    }

    private List<String> newNotes() {
        return markdown.newNotes().values().stream()
                .map(blocks -> Block.texts(blocks)
                        .map(text -> Atoms.text(text.atoms()))
                        .collect(Collectors.joining("\n")))
                .toList();
    }
}
