package org.deckle.testing.memory;

import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.Kind;

/**
 * A paragraph's style and what was set on it by hand.
 *
 * @param first the number from which its list counts
 */
record ParagraphStyle(
        String name,
        Kind kind,
        int level,
        String list,
        int first,
        FormatChange.Alignment alignment,
        boolean rightToLeft) {
    static final ParagraphStyle STANDARD = named("Standard");

    private static final String HEADING = "Heading ";
    private static final String QUOTE = "Quotations";
    private static final String CODE = "Preformatted Text";
    private static final String RULE = "Horizontal Line";

    /** The paragraph styles that every document has. */
    static Stream<String> names() {
        return Stream.concat(
                Stream.of("Standard", "Text body", "Title", "Footnote", QUOTE, CODE, RULE),
                IntStream.rangeClosed(1, 6).mapToObj(level -> HEADING + level));
    }

    static ParagraphStyle named(String name) {
        int level = name.startsWith(HEADING) ? Integer.parseInt(name.substring(HEADING.length())) : 0;
        Kind kind = switch (name) {
            case QUOTE -> Kind.QUOTE;
            case CODE -> Kind.CODE;
            case RULE -> Kind.RULE;
            default -> level > 0 ? Kind.HEADING : Kind.PLAIN;
        };
        return new ParagraphStyle(name, kind, level, "", 1, FormatChange.Alignment.LEFT, false);
    }

    static ParagraphStyle of(Kind kind, int level) {
        return switch (kind) {
            case HEADING -> named(HEADING + level);
            case QUOTE -> named(QUOTE);
            case CODE -> named(CODE);
            case RULE -> named(RULE);
            case PLAIN, BULLET, NUMBERED -> STANDARD;
        };
    }

    ParagraphStyle inList(Kind itemKind, int depth, String id, int from) {
        return new ParagraphStyle(name, itemKind, depth, id, from, alignment, rightToLeft);
    }

    ParagraphStyle directed(boolean mirrored) {
        return new ParagraphStyle(name, kind, level, list, first, alignment, mirrored);
    }

    ParagraphStyle restyled(FormatChange change) {
        ParagraphStyle base = change.style()
                .filter(it -> it.ofParagraphs() && !it.name().equals(name))
                .map(it -> named(it.name()))
                .orElse(this);
        return new ParagraphStyle(
                base.name,
                base.kind,
                base.level,
                base.list,
                base.first,
                change.alignment().orElse(change.clear() ? FormatChange.Alignment.LEFT : alignment),
                rightToLeft);
    }

    Set<Emphasis> ambient() {
        return kind == Kind.HEADING ? Set.of(Emphasis.BOLD) : Set.of();
    }

    float size() {
        return kind == Kind.HEADING ? Math.max(12, 20 - 2 * level) : 12;
    }
}
