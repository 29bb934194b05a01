package org.deckle.tools.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.deckle.document.format.FormField;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.session.Session;

/**
 * One side of a comparison.
 *
 * @param marks what each paragraph holds besides its words, by its key
 */
public record Version(Snapshot text, Map<Long, List<Version.Mark>> marks) {
    /** A note's marker, a picture, the state of a box or a link's address, at an offset within its paragraph. */
    record Mark(int offset, String name) {}

    public static Version of(Session session) {
        Snapshot text = session.snapshot();
        Map<Long, List<Mark>> marks = new HashMap<>();
        BiConsumer<Paragraph, Mark> add =
                (paragraph, mark) -> marks.computeIfAbsent(paragraph.content().key(), unused -> new ArrayList<>())
                        .add(mark);
        for (Paragraph paragraph : text.paragraphs()) {
            paragraph.content().objectsByAtom().forEach((atom, object) -> {
                if (object.shown().isEmpty()) {
                    add.accept(
                            paragraph,
                            new Mark(paragraph.content().offsetOfAtom(atom), name(object, paragraph, session)));
                }
            });
        }
        session.document()
                .unshownInParagraphs()
                .forEach(it -> it.links().stream()
                        .filter(link -> !link.startsWith("#"))
                        .sorted()
                        .forEach(link -> add.accept(text.paragraphs().get(it.paragraph()), new Mark(0, link))));
        return new Version(text, marks);
    }

    /** A PDF or a text file has only words, and breaks its lines where it likes. */
    boolean isDocument() {
        return !PlainText.made(text);
    }

    List<Mark> marksOf(long paragraph) {
        return marks.getOrDefault(paragraph, List.of());
    }

    private static String name(InlineObject object, Paragraph paragraph, Session session) {
        String value = switch (object.type()) {
            case CONTROL ->
                Optional.ofNullable(session.formatting(paragraph).fields().get(object.key()))
                        .map(FormField::value)
                        .orElse("");
            case FORMULA -> session.formatting(paragraph).hints().getOrDefault(object.key(), "");
            case NOTE, FIELD, CITATION, IMAGE, FRAME, DRAWING -> "";
        };
        return value.isEmpty() ? "[" + object.type().name().toLowerCase(Locale.ROOT) + "]" : value;
    }
}
