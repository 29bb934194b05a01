package org.deckle.writer.extras;

import com.sun.star.container.XNamed;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.uno.Uno;

/** Lists a document's pictures, frames, embedded objects and drawings, with the members of groups. */
final class Shapes {
    private Shapes() {}

    static List<Object> of(XTextDocument document) {
        return within(Uno.as(XDrawPageSupplier.class, document).getDrawPage()).toList();
    }

    static String name(Object shape) {
        return Uno.maybe(XNamed.class, shape).map(XNamed::getName).orElse("");
    }

    private static Stream<Object> within(Object group) {
        return Uno.indexed(group).stream()
                .flatMap(shape -> Uno.is(shape, "com.sun.star.drawing.GroupShape")
                        ? Stream.concat(Stream.of(shape), within(shape))
                        : Stream.of(shape));
    }
}
