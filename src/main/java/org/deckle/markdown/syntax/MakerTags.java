package org.deckle.markdown.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.NewObject;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.TagSyntax;

/** Reads the tags that make new objects. */
final class MakerTags {
    private static final Pattern LABEL = Pattern.compile("\\p{L}[\\p{L}\\p{M}]{0,29}");
    private static final Pattern BOOKMARK = Pattern.compile("\\p{L}[\\p{L}\\p{N}_ .-]{0,39}");

    private MakerTags() {}

    static List<Atom> atoms(TagSyntax.Token tag, Marks marks) {
        if (tag.closing()) {
            return List.of();
        }
        Map<String, String> attributes = tag.attributes();
        NewObject made = switch (tag.name()) {
            case "field" -> {
                InlineReader.requireOnly(tag, "type");
                yield choice(NewObject.Field.values(), "type", attributes.getOrDefault("type", ""));
            }
            case "bookmark" -> {
                InlineReader.requireOnly(tag, "name");
                yield new NewObject.Bookmark(
                        matching(
                                BOOKMARK,
                                attributes.getOrDefault("name", ""),
                                "<bookmark/> needs a name of up to 40 letters, digits and underscores that starts with a letter."),
                        NewObject.Cover.NOTHING);
            }
            case "caption" -> {
                InlineReader.requireOnly(tag, "label");
                yield new NewObject.Counter(matching(
                        LABEL,
                        attributes.getOrDefault("label", ""),
                        "<caption> needs a label of one word, as in label=\"Table\". Writer adds the number."));
            }
            case "ref" -> {
                InlineReader.requireOnly(tag, "to", "show");
                yield new NewObject.NamedReference(
                        attributes.getOrDefault("to", "").strip(),
                        Optional.ofNullable(attributes.get("show"))
                                .map(it -> choice(NewObject.Shown.values(), "show", it)));
            }
            default -> {
                InlineReader.requireOnly(tag);
                yield tag.name().equals("contents") ? NewObject.Divider.CONTENTS : NewObject.Divider.PAGE_BREAK;
            }
        };
        Atom object = Atom.of(Tag.of(made), marks);
        return made instanceof NewObject.Counter counter
                ? Stream.of(Atom.of(counter.label() + " ", marks), List.of(object), Atom.of(": ", marks))
                        .flatMap(List::stream)
                        .toList()
                : List.of(object);
    }

    private static String matching(Pattern pattern, String value, String otherwise) {
        if (!pattern.matcher(value.strip()).matches()) {
            throw InlineReader.bad(otherwise);
        }
        return value.strip();
    }

    private static <T extends Enum<T>> T choice(T[] choices, String attribute, String value) {
        return Stream.of(choices)
                .filter(it -> it.name().equalsIgnoreCase(value.strip()))
                .findFirst()
                .orElseThrow(() -> InlineReader.bad("\"" + attribute + "\" must be one of "
                        + Stream.of(choices)
                                .map(it -> it.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", "))
                        + "."));
    }
}
