package org.deckle.writer.forms;

import com.sun.star.beans.PropertyValue;
import com.sun.star.container.XContentEnumerationAccess;
import com.sun.star.drawing.XControlShape;
import com.sun.star.lang.XServiceInfo;
import com.sun.star.text.XFormField;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextField;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.text.Elide;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** Finds form fields. */
public final class Fillables {
    private static final String TITLE = ".*:coreProperties.*:title(\\[1])?";

    private Fillables() {}

    /** The form field that one of Writer's objects is, if it is one. The place is in its paragraph. */
    public static Optional<Fillable> of(Object holder, XTextRange place) {
        Optional<XFormField> word = Uno.maybe(XFormField.class, holder);
        if (word.isPresent()) {
            return word.filter(WordField::isOne).map(it -> new WordField(it, place));
        }
        if (Uno.maybe(XTextField.class, holder).isPresent()) {
            return InputField.of(holder);
        }
        if (Uno.maybe(XServiceInfo.class, holder)
                .filter(it -> it.supportsService("com.sun.star.text.ContentControl"))
                .isPresent()) {
            return Optional.of(new ContentControl(holder));
        }
        return Uno.maybe(XControlShape.class, holder).flatMap(DrawnControl::of);
    }

    /** All in a paragraph, in an order that lasts. */
    public static List<Fillable> in(Object paragraph) {
        ProxyRelease.noteFragile();
        List<Fillable> found = new ArrayList<>();
        add(paragraph, found);
        addAnchored(Uno.as(XTextRange.class, paragraph), found);
        return found;
    }

    /** Whether it is bound to the document's title, which it takes again when a DOCX is opened. */
    public static boolean showsTitle(Fillable field) {
        Object holder = field.holder();
        if (field instanceof ContentControl) {
            return Uno.string(holder, "DataBindingXpath").matches(TITLE);
        }
        return field instanceof InputField
                && Uno.has(holder, "InteropGrabBag")
                && holdsTitle(Uno.get(holder, "InteropGrabBag"));
    }

    private static boolean holdsTitle(Object value) {
        return value instanceof PropertyValue[] inner
                ? Stream.of(inner).anyMatch(it -> holdsTitle(it.Value))
                : String.valueOf(value).matches(TITLE);
    }

    /** The new words go in after the old, which keeps them inside the field and gives them its look. */
    static void retype(XTextCursor old, String text) {
        XTextCursor start = Cursors.startOf(old);
        XTextCursor end = Cursors.endOf(old);
        boolean wasEmpty = old.isCollapsed();
        end.getText().insertString(end, text, false);
        if (!wasEmpty) {
            Cursors.between(start, OffsetService.move(end, -Elide.length(text), false))
                    .setString("");
        }
    }

    private static void add(Object portions, List<Fillable> found) {
        for (Object element : Uno.elements(portions)) {
            XTextRange portion = Uno.as(XTextRange.class, element);
            String type = Portions.type(portion);
            switch (type) {
                case "TextFieldStart", "TextFieldStartEnd" ->
                    of(Uno.get(portion, "Bookmark"), portion).ifPresent(found::add);
                case "TextField" -> of(Uno.get(portion, type), portion).ifPresent(found::add);
                case "ContentControl" -> {
                    found.add(new ContentControl(Uno.get(portion, type)));
                    add(Uno.get(portion, type), found);
                }
                case "InContentMetadata" -> add(Uno.get(portion, type), found);
                case "Frame" -> addAnchored(portion, found);
                default -> {}
            }
        }
    }

    private static void addAnchored(XTextRange anchor, List<Fillable> found) {
        Uno.drain(Uno.as(XContentEnumerationAccess.class, anchor)
                        .createContentEnumeration("com.sun.star.text.TextContent"))
                .forEach(content -> of(content, anchor).ifPresent(found::add));
    }
}
