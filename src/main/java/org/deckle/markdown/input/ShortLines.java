package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Slice;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Folding;

/** Decides what a line end within a paragraph of Markdown means. Short lines stay lines, and wrapped prose is joined. */
final class ShortLines {
    /** Columns. Nobody wraps prose outside these, though a sentence that plainly runs on is joined from half the least. */
    private static final int NARROWEST = 60;

    private static final int WIDEST = 130;
    private static final Pattern LABEL = Pattern.compile("\\p{Lu}[\\p{L}\\p{N}]{0,20}(?: \\S{1,20})?:\\s");

    private final Set<String> paragraphs;
    private final boolean lineForParagraph;

    private ShortLines(List<Block> blocks, List<Slice> passage) {
        List<String> texts = passage.stream()
                .map(it -> Folding.name(it.typed()))
                .filter(it -> !it.isEmpty())
                .toList();
        this.paragraphs = texts.size() > 1 ? Set.copyOf(texts) : Set.of();
        this.lineForParagraph = texts.size() > 1
                && passage.stream().noneMatch(it -> it.typed().contains("\n"))
                && Block.texts(blocks).mapToInt(text -> lines(text).size()).sum() == texts.size();
    }

    static MarkdownDocument read(MarkdownDocument page, List<Slice> passage) {
        if (page.texts().flatMap(text -> text.atoms().stream()).noneMatch(atom -> atom.point() == Atom.SOFT_BREAK)
                || passage.stream().anyMatch(it -> it.paragraph().text().indexOf(Atom.SOFT_BREAK) >= 0)) {
            return page;
        }
        var lines = new ShortLines(page.blocks(), passage);
        List<Block> blocks = page.blocks().stream().flatMap(lines::parted).toList();
        return new MarkdownDocument(blocks, page.asides()).map(ShortLines::withBreaks);
    }

    /** Lines that are paragraphs of the passage stay paragraphs, though the blank line between them is gone. */
    private Stream<Block> parted(Block block) {
        if (!(block instanceof Block.Text text) || text.kind() != Kind.PLAIN) {
            return Stream.of(block);
        }
        List<AtomRange> lines = lines(text);
        List<Block> parts = new ArrayList<>();
        int start = 0;
        for (int i = 1; i < lines.size(); i++) {
            AtomRange before = lines.get(i - 1);
            if (isParagraph(text, before)
                    || isParagraph(text, lines.get(i))
                    || (lineForParagraph && !runsOn(part(text, before), part(text, lines.get(i))))) {
                parts.add(text.with(text.atoms().subList(start, before.end())));
                start = lines.get(i).start();
            }
        }
        parts.add(text.with(text.atoms().subList(start, text.atoms().size())));
        return parts.stream();
    }

    private boolean isParagraph(Block.Text text, AtomRange line) {
        return paragraphs.contains(Folding.name(Atoms.text(text.atoms().subList(line.start(), line.end()))));
    }

    private static Block.Text withBreaks(Block.Text text) {
        List<AtomRange> ranges = lines(text);
        if (ranges.size() < 2) {
            return text;
        }
        List<String> lines = ranges.stream().map(range -> part(text, range)).toList();
        int width = lines.subList(0, lines.size() - 1).stream()
                .mapToInt(ShortLines::columns)
                .max()
                .orElseThrow();
        boolean prose = width >= NARROWEST
                || IntStream.range(1, lines.size()).anyMatch(i -> runsOn(lines.get(i - 1), lines.get(i)));
        List<Atom> atoms = new ArrayList<>(text.atoms());
        for (int i = lines.size() - 1; i > 0; i--) {
            int at = ranges.get(i).start() - 1;
            if (!prose || !isWrapped(lines.get(i - 1), lines.get(i), width)) {
                atoms.set(at, Atom.of('\n', atoms.get(at).marks()));
            } else if (isWide(atoms.get(at - 1).point())
                    && isWide(atoms.get(at + 1).point())) {
                atoms.remove(at);
            }
        }
        return text.with(atoms);
    }

    private static boolean isWrapped(String line, String next, int width) {
        if (runsOn(line, next)) {
            return true;
        }
        boolean full = columns(line) + 1 + next.split(" ", 2)[0].length() >= 0.7 * width;
        boolean ended = columns(line) > WIDEST && line.matches("(?s).*[.!?:。]");
        return full && !ended && !LABEL.matcher(next).lookingAt();
    }

    /** Whether a sentence plainly goes on in the next line. */
    private static boolean runsOn(String line, String next) {
        return columns(line) >= NARROWEST / 2
                && line.matches("(?s)(?:\\S++\\s++){4}.*[\\p{L}\\p{N},]")
                && next.matches("(?s)\\p{Ll}++(?:[\\s,;].*|\\.(?:\\s.*)?)?");
    }

    private static List<AtomRange> lines(Block.Text text) {
        return Atoms.stretches(text.atoms().size(), i -> text.atoms().get(i).point() == Atom.SOFT_BREAK ? null : true);
    }

    private static String part(Block.Text text, AtomRange range) {
        return Atoms.text(text.atoms().subList(range.start(), range.end()), Tag::hint)
                .strip();
    }

    private static int columns(String line) {
        return line.substring(line.lastIndexOf('\n') + 1)
                .codePoints()
                .map(point -> isWide(point) ? 2 : 1)
                .sum();
    }

    /** Chinese and Japanese, with their punctuation. */
    private static boolean isWide(int point) {
        return Character.isIdeographic(point)
                || (point >= 0x3001 && point <= 0x30FF)
                || (point >= 0xFF01 && point <= 0xFF60);
    }
}
