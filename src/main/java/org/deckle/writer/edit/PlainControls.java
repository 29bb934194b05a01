package org.deckle.writer.edit;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.NewInline;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.uno.Uno;

/** Like Word, 25.2 and later give all of a plain-text control the formatting that is set on any of it. */
final class PlainControls {
    static final String ONE_FORMATTING =
            "Those words are in a plain-text control, which has one formatting throughout. Leave the formatting out, "
                    + "or give format_text all of the control's words.";

    private PlainControls() {}

    static boolean wouldSpread(OffsetService offsets, Edit.Replace edit) {
        return edit.inside().control() != 0
                && edit.content().stream()
                        .anyMatch(it -> it instanceof NewInline.Text text
                                && !(text.added().isEmpty() && text.removed().isEmpty()))
                && isPlain(offsets.locate(edit.paragraph()), edit.inside().control());
    }

    static boolean wouldSpread(OffsetService offsets, Edit.Emphasise edit) {
        return cutsOne(offsets.locate(edit.paragraph()), edit.from(), edit.to());
    }

    static boolean wouldSpread(OffsetService offsets, Edit.Restyle edit) {
        return !edit.slice().isWhole()
                && reachesWords(edit.change())
                && cutsOne(
                        offsets.locate(edit.slice().paragraph().index()),
                        edit.slice().atoms().start(),
                        edit.slice().atoms().end());
    }

    private static boolean reachesWords(FormatChange change) {
        return change.clear()
                || !change.emphasis().isEmpty()
                || change.style().filter(it -> !it.ofParagraphs()).isPresent()
                || Stream.of(change.colour(), change.highlight(), change.font(), change.size(), change.language())
                        .anyMatch(Optional::isPresent);
    }

    private static boolean cutsOne(ParagraphPortions line, int from, int to) {
        return IntStream.of(from, to)
                .filter(edge -> edge > 0 && edge < line.node().content().atomCount())
                .anyMatch(edge -> {
                    long control = line.portionAt(edge).control();
                    return control != 0 && control == line.portionAt(edge - 1).control() && isPlain(line, control);
                });
    }

    private static boolean isPlain(ParagraphPortions line, long control) {
        return line.portions().stream()
                .filter(it -> it.type() == Portion.Type.CONTROL_START && it.enclosure() == control)
                .map(it -> Uno.get(it.first(), "ContentControl"))
                .anyMatch(it -> Uno.has(it, "PlainText") && Uno.flag(it, "PlainText"));
    }
}
