package org.deckle.writer.preserve;

import com.sun.star.container.XNameContainer;
import com.sun.star.text.XFormField;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.index.StoryReader;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** A field from Word keeps its command or its value in parameters, which Undo drops when it brings the field back. */
public final class FieldCommands {
    private FieldCommands() {}

    public static void keepThroughUndo(XTextDocument document, List<StoryReader.Content> stories, UndoSteps undo) {
        List<Map<String, Object>> kept = parameters(stories).stream()
                .map(own -> Stream.of(own.getElementNames())
                        .collect(Collectors.toMap(name -> name, name -> Uno.named(own, name))))
                .toList();
        if (kept.stream().anyMatch(own -> !own.isEmpty())) {
            undo.add(() -> restore(document, kept), () -> {});
        }
    }

    /** A table in the range is not looked into. */
    public static boolean mayBeIn(XTextRange range) {
        ProxyRelease.noteFragile();
        return Uno.elements(range).stream()
                .anyMatch(part -> Uno.maybe(XTextTable.class, part).isPresent()
                        || Uno.elements(part).stream().anyMatch(FieldCommands::startsField));
    }

    private static boolean startsField(Object portion) {
        return Portions.type(portion).matches("TextFieldStart(End)?");
    }

    /** The fields come back under new names, but in their old order. */
    private static void restore(XTextDocument document, List<Map<String, Object>> kept) {
        List<XNameContainer> fields = parameters(StoryReader.read(document, new Identities()));
        for (int i = 0; i < fields.size() && fields.size() == kept.size(); i++) {
            XNameContainer own = fields.get(i);
            if (!own.hasElements()) {
                kept.get(i).forEach((name, value) -> Uno.run(() -> own.insertByName(name, value)));
            }
        }
        ProxyRelease.releaseAfterCall();
    }

    private static List<XNameContainer> parameters(List<StoryReader.Content> stories) {
        ProxyRelease.noteFragile();
        return stories.stream()
                .flatMap(story -> IndexNode.writerParagraphs(story.parts()))
                .filter(physical -> !physical.content().objects().isEmpty()
                        || physical.content().placement().conceals())
                .flatMap(physical -> Uno.elements(physical.paragraph()).stream())
                .filter(FieldCommands::startsField)
                .map(portion ->
                        Uno.as(XFormField.class, Uno.get(portion, "Bookmark")).getParameters())
                .toList();
    }
}
