package org.deckle.writer.move;

import com.sun.star.container.XNamed;
import com.sun.star.text.XTextDocument;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.read.CommentThreads;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Uno;

/**
 * Gives a paragraph's comments other names while it is copied. A pending move has both copies, and Writer finds a
 * comment's words by its name, so with one name each copy would take the other's words with it when it goes.
 */
final class CommentAliases {
    private CommentAliases() {}

    static <T> T during(XTextDocument document, ParagraphPortions line, Supplier<T> copying) {
        List<XNamed> marks = line.portions().stream()
                .flatMap(piece -> piece.commentMark().stream())
                .toList();
        Map<String, String> aliases = new HashMap<>();
        Stream.concat(
                        marks.stream().map(XNamed::getName),
                        line.portions().stream()
                                .filter(piece -> piece.type() == Portion.Type.UNSEEN)
                                .map(Portion::subject)
                                .filter(Comments::isComment)
                                .map(Comments::name))
                .filter(name -> !name.isEmpty())
                .forEach(name -> aliases.put(
                        name, "__Annotation__" + UUID.randomUUID().toString().replace("-", "")));
        if (aliases.isEmpty()) {
            return copying.get();
        }
        rename(document, marks, aliases);
        try {
            return copying.get();
        } finally {
            rename(document, marks, aliases.keySet().stream().collect(Collectors.toMap(aliases::get, name -> name)));
        }
    }

    private static void rename(XTextDocument document, List<XNamed> marks, Map<String, String> names) {
        UndoSteps.without(document, () -> {
            for (Object comment : Comments.all(document)) {
                for (String property : List.of("Name", CommentThreads.PARENT)) {
                    String name = Uno.has(comment, property) ? names.get(Uno.string(comment, property)) : null;
                    if (name != null) {
                        Uno.set(comment, property, name);
                    }
                }
            }
            marks.forEach(mark -> mark.setName(names.getOrDefault(mark.getName(), mark.getName())));
        });
    }
}
