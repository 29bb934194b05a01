package org.deckle.writer.maths;

import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XNameAccess;
import com.sun.star.document.XEmbeddedObjectSupplier2;
import com.sun.star.text.TextContentAnchorType;
import com.sun.star.text.VertOrientation;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextEmbeddedObjectsSupplier;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.NewObject;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.uno.InlineInsertion;
import org.deckle.writer.uno.Uno;

/** Makes formulas, and reads and changes their source. */
public final class Formulas {
    private static final String CLASS = "078B7ABA-54FC-457F-8551-6147e776a997";
    private static final String SOURCE = "Formula";

    private Formulas() {}

    public static boolean areAvailable(XComponentContext context) {
        return Uno.service(context, "com.sun.star.frame.ModuleManager", XNameAccess.class)
                .hasByName("com.sun.star.formula.FormulaProperties");
    }

    public static boolean isOne(Object content) {
        return Uno.is(content, "com.sun.star.text.TextEmbeddedObject")
                && Uno.string(content, "CLSID").equalsIgnoreCase(CLASS);
    }

    public static List<Object> all(XTextDocument document) {
        return Uno.indexed(Uno.as(XTextEmbeddedObjectsSupplier.class, document).getEmbeddedObjects()).stream()
                .filter(Formulas::isOne)
                .toList();
    }

    /** Empty without LibreOffice Math. */
    public static String source(Object formula) {
        return Uno.maybe(XPropertySet.class, Uno.get(formula, "Model"))
                .map(model -> Uno.string(model, SOURCE))
                .orElse("");
    }

    public static void insert(XTextCursor place, NewObject.Formula wanted, XTextDocument document) {
        XTextContent formula = Uno.create(document, "com.sun.star.text.TextEmbeddedObject", XTextContent.class);
        Uno.set(formula, "CLSID", CLASS);
        Uno.set(formula, "AnchorType", TextContentAnchorType.AS_CHARACTER);
        Uno.set(formula, "LeftMargin", 0);
        Uno.set(formula, "RightMargin", 0);
        float size = ((Number) Uno.get(place, "CharHeight")).floatValue();
        InlineInsertion.withinText(place, formula);
        Object model = Uno.get(formula, "Model");
        setSize(model, (short) Math.round(size));
        Uno.set(model, "IsTextMode", !wanted.displayed());
        set(formula, wanted.source());
        // Writer puts it on the baseline only when it is next resized, and records that as a step of the user's.
        Uno.set(formula, "VertOrient", VertOrientation.NONE);
        Uno.set(formula, "VertOrientPosition", -((Number) Uno.get(model, "BaseLine")).intValue());
    }

    /** 25.2 gives the size only to the fonts that have been named, and forgets the bold and italic that have not. */
    private static void setSize(Object model, short points) {
        Stream.of(Uno.as(XPropertySet.class, model).getPropertySetInfo().getProperties())
                .map(property -> property.Name)
                .filter(name -> name.matches("(Custom)?Font.*"))
                .collect(Collectors.toMap(name -> name, name -> Uno.get(model, name)))
                .forEach((name, value) -> Uno.set(model, name, value));
        Uno.set(model, "BaseFontHeight", points);
    }

    /** Writer itself does not undo it. A formula goes by its name, which it keeps when Undo brings it back. */
    public static void change(XTextDocument document, Object formula, String source) {
        String name = Uno.name(formula);
        String was = source(formula);
        Consumer<String> put = text ->
                all(document).stream().filter(it -> Uno.name(it).equals(name)).forEach(it -> set(it, text));
        UndoSteps.add(document, () -> put.accept(was), () -> {});
        set(formula, source);
        UndoSteps.add(document, () -> {}, () -> put.accept(source));
    }

    private static void set(Object formula, String source) {
        Uno.set(Uno.get(formula, "Model"), SOURCE, source);
        Uno.run(Uno.as(XEmbeddedObjectSupplier2.class, formula).getExtendedControlOverEmbeddedObject()::update);
        if (!source(formula).equals(source)) {
            throw new Uno.Failure("The formula did not come out as it was written");
        }
    }
}
