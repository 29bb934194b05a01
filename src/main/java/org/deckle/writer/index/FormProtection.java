package org.deckle.writer.index;

import com.sun.star.beans.XPropertySet;
import com.sun.star.table.XCell;
import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import org.deckle.document.snapshot.Protection;
import org.deckle.writer.uno.Uno;

/** A document that is protected as a form. Writer stops typing there, but not UNO. */
public final class FormProtection {
    private FormProtection() {}

    /** The lock that the body, the headers and the footers have from the document. */
    public static Protection of(XTextDocument document) {
        return Uno.flag(Uno.create(document, "com.sun.star.document.Settings", XPropertySet.class), "ProtectForm")
                ? Protection.PROTECTED
                : Protection.NONE;
    }

    /** The lock of a paragraph, from its section and the text around that. A form leaves its unprotected sections open. */
    static Protection lockIn(RoleReader.Section section, XText text, Protection outer, boolean inBody) {
        if (section.lock() != Protection.NONE) {
            return section.lock();
        }
        return outer == Protection.PROTECTED && inBody && section.key() != 0
                ? Uno.maybe(XCell.class, text)
                        .map(cell -> TextReader.lockOf(cell, Protection.NONE))
                        .orElse(Protection.NONE)
                : outer;
    }
}
