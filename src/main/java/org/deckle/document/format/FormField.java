package org.deckle.document.format;

import java.util.List;

/**
 * A place in a form that takes a value.
 *
 * @param choices those of a list
 * @param value for a box, {@link #TICKED} or {@link #UNTICKED}
 * @param isBlank whether nobody has filled it in. A box never is.
 */
public record FormField(Kind kind, String name, List<String> choices, String value, boolean isBlank) {
    public static final String TICKED = "☒";
    public static final String UNTICKED = "☐";

    public enum Kind {
        TEXT,
        BOX,
        /** It takes only one of its choices. */
        LIST,
        DATE,
        /** It gives way to what is typed over it. */
        PLACEHOLDER,
        /** Its author has locked what it holds. */
        LOCKED
    }

    public static FormField box(String name, boolean ticked) {
        return new FormField(Kind.BOX, name, List.of(), ticked ? TICKED : UNTICKED, false);
    }
}
