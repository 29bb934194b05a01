package org.deckle.writer.index;

import com.sun.star.text.TextContentAnchorType;
import com.sun.star.text.XFormField;
import com.sun.star.text.XTextRange;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.format.Referent;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.text.Excerpt;
import org.deckle.writer.uno.CrossReferences;
import org.deckle.writer.uno.Uno;

/** Describes the objects in a paragraph. */
final class InlineObjects {
    private static final Pattern CITATION =
            Pattern.compile("(?is).*(ZOTERO_|JR_cite|JABREF_|Mendeley|CSL_CITATION|EN\\.CITE).*");
    private static final Pattern WORD_REFERENCE = Pattern.compile("\\s*(?:REF|PAGEREF|NOTEREF)\\s+\"?([^\\s\"]+)");
    private static final String COMMAND = "vnd.oasis.opendocument.field.code";
    private static final int LONGEST_HINT = 60;

    private InlineObjects() {}

    /** Whether a mark's name shows that a citation manager owns its text. */
    static boolean isCitation(String markName) {
        return CITATION.matcher(markName).matches();
    }

    static InlineObject field(long key, Object field, String shown) {
        InlineObject.Type type = Uno.is(field, "com.sun.star.text.textfield.Bibliography")
                ? InlineObject.Type.CITATION
                : InlineObject.Type.FIELD;
        // Writer 7.4 changes the length of a pasted variable that is typed into, and Undo then deletes other words.
        boolean typedInto = shown.isEmpty()
                && Uno.is(field, "com.sun.star.text.textfield.SetExpression")
                && Uno.flag(field, "IsInput");
        return new InlineObject(
                key,
                type,
                shown,
                "",
                typedInto ? InlineObject.Mobility.FIXED : InlineObject.Mobility.MOVABLE,
                CrossReferences.targetOf(field));
    }

    static InlineObject gathered(
            long key,
            InlineObject.Type type,
            String shown,
            Optional<XFormField> wordField,
            InlineObject.Mobility mobility) {
        String command = wordField
                .map(XFormField::getParameters)
                .filter(it -> it.hasByName(COMMAND))
                .map(it -> String.valueOf(Uno.named(it, COMMAND)))
                .orElse("");
        Matcher reference = WORD_REFERENCE.matcher(command);
        return new InlineObject(
                key,
                isCitation(command) ? InlineObject.Type.CITATION : type,
                shown,
                "",
                mobility,
                reference.lookingAt() ? Referent.bookmark(reference.group(1)) : "");
    }

    /** The Word field that a portion starts, if it starts one. */
    static Optional<XFormField> wordField(XTextRange portion) {
        return Uno.string(portion, "TextPortionType").equals("TextFieldStart")
                ? Uno.maybe(XFormField.class, Uno.get(portion, "Bookmark"))
                : Optional.empty();
    }

    static boolean hidesParagraph(Object field) {
        return Uno.is(field, "com.sun.star.text.textfield.HiddenParagraph") && Uno.flag(field, "IsHidden");
    }

    /** An image, formula, frame or drawing. */
    static InlineObject anchored(long key, Object content) {
        InlineObject.Mobility mobility = Uno.get(content, "AnchorType") == TextContentAnchorType.AS_CHARACTER
                ? InlineObject.Mobility.MOVABLE
                : InlineObject.Mobility.FLOATING;
        InlineObject.Type type = InlineObject.Type.DRAWING;
        String hint = Stream.of("Title", "Description")
                .filter(name -> Uno.has(content, name))
                .map(name -> Uno.string(content, name))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        if (Uno.is(content, "com.sun.star.text.TextGraphicObject")
                || Uno.is(content, "com.sun.star.drawing.GraphicObjectShape")) {
            type = InlineObject.Type.IMAGE;
        } else if (Uno.is(content, "com.sun.star.text.TextFrame")) {
            type = InlineObject.Type.FRAME;
        } else if (Uno.is(content, "com.sun.star.drawing.ControlShape")) {
            type = InlineObject.Type.CONTROL;
        } else if (Uno.is(content, "com.sun.star.text.TextEmbeddedObject")
                && Uno.string(content, "CLSID").equalsIgnoreCase("078B7ABA-54FC-457F-8551-6147e776a997")) {
            // Reading its source loads it, so that waits until its paragraph is shown.
            type = InlineObject.Type.FORMULA;
        }
        return new InlineObject(key, type, "", Excerpt.opening(hint, LONGEST_HINT), mobility);
    }

    /** Whether a content control holds a managed value. Bound text is filled in afresh when a DOCX is opened. */
    static boolean isChoice(Object control) {
        return Stream.of("Checkbox", "Date", "Picture").anyMatch(name -> Uno.flag(control, name))
                || !Uno.string(control, "DataBindingXpath").isEmpty()
                || (Uno.get(control, "ListItems") instanceof Object[] choices && choices.length > 0);
    }
}
