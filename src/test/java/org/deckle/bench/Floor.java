package org.deckle.bench;

import com.sun.star.beans.NamedValue;
import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XEnumeration;
import com.sun.star.container.XEnumerationAccess;
import com.sun.star.lang.XSingleComponentFactory;
import com.sun.star.lib.uno.helper.Factory;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJob;
import com.sun.star.text.XText;
import com.sun.star.text.XTextRange;
import com.sun.star.uno.UnoRuntime;

/**
 * The least that any Java code in the office must ask of Writer in order to know what a reader sees: each portion's kind
 * and text, and each paragraph's style. It runs in the office, so it uses nothing but UNO.
 */
public final class Floor extends WeakBase implements XJob {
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
        int read = 0;
        for (XEnumeration paragraphs = elements(text); paragraphs.hasMoreElements(); ) {
            Object paragraph = paragraphs.nextElement();
            XEnumerationAccess portions = UnoRuntime.queryInterface(XEnumerationAccess.class, paragraph);
            if (portions != null) {
                UnoRuntime.queryInterface(XPropertySet.class, paragraph).getPropertyValue("ParaStyleName");
                for (XEnumeration each = portions.createEnumeration(); each.hasMoreElements(); ) {
                    Object portion = each.nextElement();
                    UnoRuntime.queryInterface(XPropertySet.class, portion).getPropertyValue("TextPortionType");
                    read += UnoRuntime.queryInterface(XTextRange.class, portion)
                            .getString()
                            .length();
                }
            }
        }
        return read;
    }

    private static XEnumeration elements(XText text) {
        return UnoRuntime.queryInterface(XEnumerationAccess.class, text).createEnumeration();
    }
}
