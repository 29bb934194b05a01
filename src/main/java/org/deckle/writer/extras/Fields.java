package org.deckle.writer.extras;

import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XNameAccess;
import com.sun.star.document.XDocumentPropertiesSupplier;
import com.sun.star.i18n.NumberFormatIndex;
import com.sun.star.style.NumberingType;
import com.sun.star.text.PageNumberType;
import com.sun.star.text.ReferenceFieldPart;
import com.sun.star.text.ReferenceFieldSource;
import com.sun.star.text.SetVariableType;
import com.sun.star.text.XDependentTextField;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.util.XNumberFormatTypes;
import com.sun.star.util.XNumberFormatsSupplier;
import com.sun.star.util.XRefreshable;
import java.util.Map;
import org.deckle.document.edit.NewObject;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** Makes fields. */
public final class Fields {
    private static final String FIELD = "com.sun.star.text.textfield.";
    private static final String COUNTER = "com.sun.star.text.fieldmaster.SetExpression";

    private Fields() {}

    public static boolean lacksTitle(XTextDocument document) {
        return Uno.as(XDocumentPropertiesSupplier.class, document)
                .getDocumentProperties()
                .getTitle()
                .isBlank();
    }

    public static XTextContent of(NewObject.Field kind, XTextDocument document) {
        return switch (kind) {
            case PAGE ->
                field(
                        document,
                        "PageNumber",
                        Map.of("NumberingType", NumberingType.PAGE_DESCRIPTOR, "SubType", PageNumberType.CURRENT));
            case PAGES -> field(document, "PageCount", Map.of("NumberingType", NumberingType.ARABIC));
            case TITLE -> field(document, "docinfo.Title", Map.of());
            case DATE -> {
                XNumberFormatTypes formats = Uno.as(
                        XNumberFormatTypes.class,
                        Uno.as(XNumberFormatsSupplier.class, document).getNumberFormats());
                var language = (com.sun.star.lang.Locale)
                        Uno.get(Uno.named(Uno.styles(document, "ParagraphStyles"), "Standard"), "CharLocale");
                yield field(
                        document,
                        "DateTime",
                        Map.of(
                                "IsDate",
                                true,
                                "IsFixed",
                                false,
                                "NumberFormat",
                                formats.getFormatIndex(NumberFormatIndex.DATE_SYS_DDMMYYYY, language)));
            }
        };
    }

    public static XTextContent counter(String label, XTextDocument document) {
        XNameAccess masters = Uno.as(XTextFieldsSupplier.class, document).getTextFieldMasters();
        XPropertySet master;
        if (masters.hasByName(COUNTER + "." + label)) {
            master = Uno.as(XPropertySet.class, Uno.named(masters, COUNTER + "." + label));
        } else {
            master = Uno.create(document, COUNTER, XPropertySet.class);
            Uno.set(master, "Name", label);
            Uno.set(master, "SubType", SetVariableType.SEQUENCE);
        }
        XTextContent field = field(
                document,
                "SetExpression",
                Map.of(
                        "SubType",
                        SetVariableType.SEQUENCE,
                        "NumberingType",
                        NumberingType.ARABIC,
                        "Content",
                        label + "+1"));
        Uno.run(() -> Uno.as(XDependentTextField.class, field).attachTextFieldMaster(master));
        return field;
    }

    /** One straight to a caption's number would lack its target in DOCX, so all go to bookmarks. */
    public static XTextContent reference(NewObject.Reference reference, XTextDocument document) {
        short part = switch (reference.shown()) {
            case NUMBER -> ReferenceFieldPart.NUMBER_FULL_CONTEXT;
            case TEXT -> ReferenceFieldPart.TEXT;
            case PAGE -> ReferenceFieldPart.PAGE;
        };
        return field(
                document,
                "GetReference",
                Map.of(
                        "ReferenceFieldSource",
                        ReferenceFieldSource.BOOKMARK,
                        "ReferenceFieldPart",
                        part,
                        "SourceName",
                        reference.bookmark()));
    }

    /** In a window, a reference that is drawn while its bookmark is on the move shows an error, and keeps it. */
    public static void mendReferences(XTextDocument document) {
        ProxyRelease.noteFragile();
        if (Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields()).stream()
                .filter(it -> Uno.is(it, "com.sun.star.text.textfield.GetReference"))
                .anyMatch(it -> Uno.string(it, "CurrentPresentation").matches("\\p{L}+ ?[:：].*"))) {
            refresh(document);
        }
        ProxyRelease.releaseAfterCall();
    }

    public static void refresh(XTextDocument document) {
        Uno.as(XRefreshable.class, Uno.as(XTextFieldsSupplier.class, document).getTextFields())
                .refresh();
    }

    private static XTextContent field(XTextDocument document, String kind, Map<String, Object> properties) {
        ProxyRelease.noteFragile();
        XTextContent field = Uno.create(document, FIELD + kind, XTextContent.class);
        properties.forEach((name, value) -> Uno.set(field, name, value));
        return field;
    }
}
