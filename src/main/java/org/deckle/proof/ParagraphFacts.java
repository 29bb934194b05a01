package org.deckle.proof;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;

/**
 * What the proof knows of a paragraph beyond its text. Names are worded for a message.
 *
 * @param layout empty in a drawing
 * @param anchors its bookmarks and comments
 * @param objects the kind of each of its objects, in order
 * @param rejected its words and its end as they would be if Deckle's changes were rejected
 */
public record ParagraphFacts(
        Optional<Layout> layout, List<String> anchors, List<String> objects, List<Span> spans, String rejected) {
    public static final String ENDNOTE = "an endnote";
    private static final String CHANGE = "the tracked change";

    /**
     * A paragraph's style, and its place in the outline, in a list and on the line.
     *
     * @param indents left, right and of the first line
     */
    public record Layout(
            String style,
            Kind kind,
            int level,
            String list,
            FormatChange.Alignment alignment,
            boolean rightToLeft,
            List<Integer> indents) {
        Layout mirrored() {
            FormatChange.Alignment other = switch (alignment) {
                case LEFT -> FormatChange.Alignment.RIGHT;
                case RIGHT -> FormatChange.Alignment.LEFT;
                case CENTER, JUSTIFY -> alignment;
            };
            return new Layout(style, kind, level, list, other, !rightToLeft, indents);
        }

        /** A translation may change the direction. */
        boolean isLike(Layout other) {
            return equals(new Layout(
                    other.style, other.kind, other.level, other.list, other.alignment, rightToLeft, other.indents));
        }
    }

    /**
     * Atoms under an emphasis, a link or another person's change.
     *
     * @param unseen the words of a deletion, which has no atoms
     */
    public record Span(String mark, int from, int to, String unseen) {
        boolean isChange() {
            return mark.startsWith(CHANGE);
        }
    }

    public static String bookmark(String name) {
        return "the bookmark \"" + name + "\"";
    }

    public static String comment(String text) {
        return "the comment \"" + Excerpt.opening(Folding.name(text.replaceAll("\\s+", " ")), 60) + "\"";
    }

    public static String change(String type, String author) {
        return CHANGE + " (" + type + ") by " + author;
    }

    public static String nameOf(InlineObject.Type type) {
        return type == InlineObject.Type.NOTE
                ? "a footnote"
                : "an object (" + type.name().toLowerCase(Locale.ROOT) + ")";
    }

    /** Only the emphasis that Markdown has a sign for. */
    public static List<String> marksOf(Set<Emphasis> emphasis, String link) {
        return Stream.concat(
                        emphasis.stream()
                                .filter(Emphasis::inMarkdown)
                                .map(it -> "the " + it.name().toLowerCase(Locale.ROOT) + " type"),
                        Stream.of(link).filter(it -> !it.isEmpty()).map(it -> "the link to " + it))
                .toList();
    }
}
