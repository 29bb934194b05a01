package org.deckle.markdown.syntax;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;

/** How a kind of emphasis is written: with Markdown's sign, if it has one, or with one of HTML's tags. */
record EmphasisSyntax(String sign, List<String> tags) {
    static EmphasisSyntax of(Emphasis emphasis) {
        return switch (emphasis) {
            case BOLD -> new EmphasisSyntax("**", List.of("b", "strong"));
            case ITALIC -> new EmphasisSyntax("*", List.of("i", "em"));
            case STRIKE -> new EmphasisSyntax("~~", List.of("s", "del", "strike"));
            case CODE -> new EmphasisSyntax("`", List.of("code"));
            case UNDERLINE -> new EmphasisSyntax("", List.of("u", "ins"));
            case SUPERSCRIPT -> new EmphasisSyntax("", List.of("sup"));
            case SUBSCRIPT -> new EmphasisSyntax("", List.of("sub"));
        };
    }

    static Optional<Emphasis> byTag(String name) {
        return Stream.of(Emphasis.values())
                .filter(emphasis -> of(emphasis).tags.contains(name))
                .findFirst();
    }

    String tag() {
        return tags.get(0);
    }
}
