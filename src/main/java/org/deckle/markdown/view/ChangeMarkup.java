package org.deckle.markdown.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.syntax.Escaping;
import org.deckle.markdown.syntax.InlineWriter;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.text.TagSyntax;

/** Shows tracked changes in their places, as {@code <ins>} and {@code <del>}. No write takes such Markdown. */
public final class ChangeMarkup {
    /** Noncharacters, which hold the place of a tag while the Markdown is written. */
    private static final String OPEN = "\uFDD0";

    private static final String CLOSE = "\uFDD1";
    private static final Pattern STAND_IN = Pattern.compile(OPEN + "(\\d{1,9})" + CLOSE);

    /** @param order of the tags at one offset: an insertion ends, deletions stand, and the next one starts */
    private record Mark(int offset, int order, String markup) {}

    private final Snapshot snapshot;
    private final Map<Integer, List<Mark>> byParagraph = new HashMap<>();
    private final List<String> written = new ArrayList<>();

    /** Each change comes with the id of its row in the list, in reading order. */
    public ChangeMarkup(Snapshot snapshot, Map<Redline, String> changes) {
        this.snapshot = snapshot;
        changes.forEach((change, id) -> change.range().ifPresent(range -> {
            String attributes =
                    TagSyntax.attribute("id", id) + TagSyntax.attribute("by", Escaping.attribute(change.author()));
            if (change.type() == Redline.Type.DELETION) {
                addDeletion(change.text(), range.start(), attributes);
            } else if (change.type() == Redline.Type.INSERTION && !change.isBeneath()) {
                snapshot.slicesIn(range).stream()
                        .map(Slice::range)
                        .filter(it -> !it.isEmpty())
                        .forEach(words -> {
                            add(words.start(), 2, TagSyntax.change(false, attributes, false));
                            add(words.end(), 0, TagSyntax.change(false, "", true));
                        });
            }
        }));
    }

    public Viewer viewer(Viewer plain) {
        return plain.decorated(this::marked);
    }

    /** Puts the tags into the Markdown that such a viewer has led to. */
    public String finished(String markdown) {
        return STAND_IN.matcher(markdown).replaceAll(it -> {
            int index = Integer.parseInt(it.group(1));
            return Matcher.quoteReplacement(index < written.size() ? written.get(index) : it.group());
        });
    }

    /** Paragraphs that are deleted whole stand by themselves, after the one before them. */
    private void addDeletion(String text, int offset, String attributes) {
        Paragraph at = snapshot.paragraphAt(offset);
        boolean inCell = at.flow() != snapshot.storyAt(offset).flow().number();
        Paragraph before = snapshot.paragraphs().get(Math.max(0, at.index() - 1));
        boolean trails = text.startsWith("\n") && offset == at.end();
        boolean leads = !trails
                && text.endsWith("\n")
                && offset == at.start()
                && before.index() < at.index()
                && before.flow() == at.flow();
        if (inCell || text.isBlank() || !(trails || leads)) {
            add(offset, 1, deleted(text.replace("\n", "¶"), attributes));
        } else {
            add(
                    trails ? offset : before.end(),
                    1,
                    text.lines()
                            .filter(line -> !line.isBlank())
                            .map(line -> "\n\n" + deleted(line, attributes))
                            .collect(Collectors.joining()));
        }
    }

    private static String deleted(String words, String attributes) {
        return TagSyntax.change(true, attributes, false)
                + InlineWriter.write(Atom.of(words, Marks.NONE))
                + TagSyntax.change(true, "", true);
    }

    private void add(int offset, int order, String markup) {
        byParagraph
                .computeIfAbsent(snapshot.paragraphAt(offset).index(), index -> new ArrayList<>())
                .add(new Mark(offset, order, markup));
    }

    private ParagraphView marked(ParagraphView view) {
        Paragraph paragraph = view.paragraph();
        List<Mark> marks = byParagraph.getOrDefault(paragraph.index(), List.of());
        if (marks.isEmpty()) {
            return view;
        }
        List<Atom> old = view.block().atoms();
        Deque<Mark> left = marks.stream()
                .sorted(Comparator.comparingInt(Mark::offset).thenComparingInt(Mark::order))
                .collect(Collectors.toCollection(ArrayDeque::new));
        if (view.cutStart()) {
            dropBefore(offsetAt(view, view.window().start()), left);
        }
        List<Atom> atoms = new ArrayList<>();
        boolean inserted = false;
        for (int i = 0; i <= old.size(); i++) {
            int offset = i == old.size() && !view.cutEnd()
                    ? paragraph.end()
                    : offsetAt(view, view.window().start() + i);
            while (!left.isEmpty() && left.getFirst().offset <= offset) {
                Mark mark = left.removeFirst();
                inserted = mark.order == 1 ? inserted : mark.order == 2;
                atoms.addAll(standIn(
                        mark.markup,
                        old.isEmpty()
                                ? Marks.NONE
                                : old.get(Math.min(old.size() - 1, mark.order == 0 ? Math.max(0, i - 1) : i))
                                        .marks()));
            }
            if (i < old.size()) {
                atoms.add(old.get(i));
            }
        }
        if (inserted) {
            atoms.addAll(standIn(TagSyntax.change(false, "", true), Marks.NONE));
        }
        return view.shownAs(view.block().with(Atoms.normalise(atoms)));
    }

    /** Keeps the start of an insertion that reaches into the range. */
    private static void dropBefore(int offset, Deque<Mark> marks) {
        Mark open = null;
        while (!marks.isEmpty()
                && (marks.getFirst().offset < offset
                        || (marks.getFirst().offset == offset && marks.getFirst().order == 0))) {
            Mark dropped = marks.removeFirst();
            open = dropped.order == 1 ? open : dropped.order == 2 ? dropped : null;
        }
        Optional.ofNullable(open).ifPresent(marks::addFirst);
    }

    private static int offsetAt(ParagraphView view, int position) {
        return view.paragraph().start() + view.paragraph().content().offsetOfAtom(view.atomAt(position));
    }

    private List<Atom> standIn(String markup, Marks marks) {
        written.add(markup);
        return Atom.of(OPEN + (written.size() - 1) + CLOSE, marks);
    }
}
