package org.deckle.writer.index;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.uno.Values;

/** The properties of a paragraph that its role and its look as a heading depend on, as Writer gave them. */
public record ParagraphStamp(boolean inList, List<Object> values) {
    private static final List<String> OF_ANY =
            List.of("CharHeight", "CharWeight", "ListId", "OutlineLevel", "ParaStyleName");

    static final List<String> PROPERTIES = Stream.concat(
                    OF_ANY.stream(), Stream.of("ListLabelString", "NumberingIsNumber", "NumberingLevel"))
            .toList();
    static final ParagraphStamp NONE = new ParagraphStamp(false, List.of());

    private static final Values.Names OUTSIDE_LISTS = new Values.Names(OF_ANY);
    private static final Values.Names IN_LISTS = new Values.Names(PROPERTIES);

    static ParagraphStamp of(Values values) {
        boolean inList = !values.string("ListId").isEmpty();
        return new ParagraphStamp(inList, (inList ? IN_LISTS : OUTSIDE_LISTS).in(values));
    }

    /** It takes one call to Writer, where reading the paragraph takes a dozen. */
    boolean stillFits(Object paragraph) {
        try {
            return values.isEmpty() || (inList ? IN_LISTS : OUTSIDE_LISTS).areStill(values, paragraph);
        } catch (com.sun.star.uno.RuntimeException deleted) {
            return false;
        }
    }
}
