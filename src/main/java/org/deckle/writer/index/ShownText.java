package org.deckle.writer.index;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextSection;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Reads any place in Writer without what is hidden there. Unlike the index, it keeps what is tracked as deleted. */
public final class ShownText {
    private static final Values.Names PORTION = new Values.Names("TextPortionType", "CharHidden");

    private final Map<Object, Boolean> hiddenParagraphs = new HashMap<>();

    /** With a line feed between paragraphs. */
    public String of(XTextCursor stretch) {
        List<String> lines = new ArrayList<>();
        addLines(stretch, lines);
        return String.join("\n", lines);
    }

    /** Whether the character before a place is hidden, by itself or with its paragraph if that shows no words. */
    public boolean hidesCharacterBefore(XTextCursor place, boolean showsWords) {
        XTextCursor character = Cursors.over(place);
        return (!showsWords && isHidden(Cursors.paragraph(place)))
                || (Cursors.tryPrevious(character, true) && Uno.flag(character, "CharHidden"));
    }

    private void addLines(Object text, List<String> lines) {
        for (Object element : Uno.elements(text)) {
            Optional<XTextTable> table = Uno.maybe(XTextTable.class, element);
            if (table.isPresent()) {
                Stream.of(table.get().getCellNames())
                        .forEach(name -> addLines(table.get().getCellByName(name), lines));
            } else if (!isHidden(
                    Cursors.paragraph(Uno.as(XTextRange.class, element).getStart()))) {
                lines.add(words(element));
            }
        }
    }

    private static String words(Object paragraph) {
        var words = new StringBuilder();
        for (Object portion : portions(paragraph)) {
            Values values = PORTION.of(portion);
            String type = values.string("TextPortionType");
            if (type.equals("ContentControl") || type.equals("InContentMetadata")) {
                ProxyRelease.noteFragile();
                words.append(words(Uno.get(portion, type)));
            } else if (!values.flag("CharHidden") && type.matches("Text|TextField|Footnote|LineBreak")) {
                words.append(Uno.as(XTextRange.class, portion).getString());
            }
        }
        return words.toString();
    }

    private boolean isHidden(Object paragraph) {
        return hiddenParagraphs.computeIfAbsent(
                paragraph,
                unused -> Uno.maybe(XTextSection.class, Uno.get(paragraph, "TextSection"))
                                .filter(section -> !RoleReader.isVisible(section))
                                .isPresent()
                        || portions(paragraph).stream().anyMatch(ShownText::hidesItsParagraph));
    }

    private static boolean hidesItsParagraph(Object portion) {
        if (!Uno.string(portion, "TextPortionType").equals("TextField")
                || !Uno.as(XTextRange.class, portion).getString().isEmpty()) {
            return false;
        }
        ProxyRelease.noteFragile();
        return InlineObjects.hidesParagraph(Uno.get(portion, "TextField"));
    }

    private static List<Object> portions(Object paragraph) {
        List<Object> portions = Uno.elements(paragraph);
        ProxyRelease.notePortions(portions.size());
        return portions;
    }
}
