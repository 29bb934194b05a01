package org.deckle.bench;

import com.sun.star.beans.NamedValue;
import com.sun.star.beans.XMultiPropertySet;
import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XEnumeration;
import com.sun.star.container.XEnumerationAccess;
import com.sun.star.lang.XSingleComponentFactory;
import com.sun.star.lib.uno.helper.Factory;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJob;
import com.sun.star.text.XText;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import com.sun.star.uno.UnoRuntime;

/**
 * The least that any Java code in the office must ask of Writer in order to know what a reader sees: each portion's kind, its
 * text and whether it is hidden, and each paragraph's style, level, number and section, in cells and notes too. It runs in the office, so it uses nothing but UNO.
 */
public final class Floor extends WeakBase implements XJob {
    private static final String[] OF_PARAGRAPH = {"ListLabelString", "OutlineLevel", "ParaStyleName", "TextSection"};
    private static final String[] OF_PORTION = {"CharHidden", "TextPortionType"};

    public static XSingleComponentFactory __getComponentFactory(String name) {
        return Factory.createComponentFactory(Floor.class, new String[] {name});
    }

    /** Takes a text, under the name "portions" or "string". Returns how many characters it has read. */
    @Override
    public Object execute(NamedValue[] arguments) throws com.sun.star.uno.Exception {
        XText text = UnoRuntime.queryInterface(XText.class, arguments[0].Value);
        if (arguments[0].Name.equals("string")) {
            return text.getString().length();
        }
        return read(text);
    }

    private static int read(XText text) throws com.sun.star.uno.Exception {
        int read = 0;
        for (XEnumeration parts = elements(text); parts.hasMoreElements(); ) {
            Object part = parts.nextElement();
            XEnumerationAccess portions = UnoRuntime.queryInterface(XEnumerationAccess.class, part);
            if (portions != null) {
                UnoRuntime.queryInterface(XMultiPropertySet.class, part).getPropertyValues(OF_PARAGRAPH);
                read += read(portions.createEnumeration());
                continue;
            }
            XTextTable table = UnoRuntime.queryInterface(XTextTable.class, part);
            for (String cell : table.getCellNames()) {
                read += read(UnoRuntime.queryInterface(XText.class, table.getCellByName(cell)));
            }
        }
        return read;
    }

    private static int read(XEnumeration portions) throws com.sun.star.uno.Exception {
        int read = 0;
        while (portions.hasMoreElements()) {
            Object portion = portions.nextElement();
            Object[] values =
                    UnoRuntime.queryInterface(XMultiPropertySet.class, portion).getPropertyValues(OF_PORTION);
            read += values[1].equals("Footnote")
                    ? read(UnoRuntime.queryInterface(
                            XText.class,
                            UnoRuntime.queryInterface(XPropertySet.class, portion)
                                    .getPropertyValue("Footnote")))
                    : UnoRuntime.queryInterface(XTextRange.class, portion)
                            .getString()
                            .length();
        }
        return read;
    }

    private static XEnumeration elements(XText text) {
        return UnoRuntime.queryInterface(XEnumerationAccess.class, text).createEnumeration();
    }
}
