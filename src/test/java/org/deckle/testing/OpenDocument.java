package org.deckle.testing;

import com.sun.star.beans.PropertyValue;
import com.sun.star.beans.XPropertySet;
import com.sun.star.document.XUndoManager;
import com.sun.star.document.XUndoManagerSupplier;
import com.sun.star.frame.XDispatchHelper;
import com.sun.star.frame.XDispatchProvider;
import com.sun.star.frame.XStorable;
import com.sun.star.lang.DisposedException;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextViewCursorSupplier;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.util.CloseVetoException;
import com.sun.star.util.XCloseable;
import com.sun.star.util.XModifiable;
import com.sun.star.util.XSearchDescriptor;
import com.sun.star.util.XSearchable;
import com.sun.star.view.XSelectionSupplier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.deckle.writer.uno.Uno;
import org.jodconverter.local.office.LocalOfficeUtils;

/** A document that is open in an {@link Office}. */
public final class OpenDocument implements AutoCloseable {
    private final Office office;
    private final XTextDocument model;

    OpenDocument(Office office, XTextDocument model) {
        this.office = office;
        this.model = model;
    }

    public XTextDocument model() {
        return model;
    }

    public <T> T as(Class<T> type) {
        return UnoRuntime.queryInterface(type, model);
    }

    /** Starts a new conversation with the installed extension. */
    public Assistant assistant() {
        return new Assistant(office, model);
    }

    /** The body as Writer gives it, with tracked deletions and hidden text. */
    public String text() {
        return model.getText().getString();
    }

    public boolean isModified() {
        return as(XModifiable.class).isModified();
    }

    public boolean isRecording() {
        return (Boolean) Uno.call(() -> as(XPropertySet.class).getPropertyValue("RecordChanges"));
    }

    public void setRecording(boolean on) {
        Uno.run(() -> as(XPropertySet.class).setPropertyValue("RecordChanges", on));
    }

    /** Writer lays out pages when it is idle. Counting them lays out all, and the count is returned. */
    public int finishLayout() {
        return (Integer) Uno.call(
                () -> Uno.as(XPropertySet.class, model.getCurrentController()).getPropertyValue("PageCount"));
    }

    public XUndoManager undoManager() {
        return as(XUndoManagerSupplier.class).getUndoManager();
    }

    public void undoAll() throws com.sun.star.uno.Exception {
        while (undoManager().isUndoPossible()) {
            undoManager().undo();
        }
    }

    /** The first occurrence of the text, by Writer's own search. */
    public XTextRange find(String text) {
        XSearchable searchable = as(XSearchable.class);
        XSearchDescriptor search = searchable.createSearchDescriptor();
        search.setSearchString(text);
        XTextRange found = UnoRuntime.queryInterface(XTextRange.class, searchable.findFirst(search));
        if (found == null) {
            throw new AssertionError("The document does not contain: " + text);
        }
        return found;
    }

    /** Selects a range; an empty one places the cursor. */
    public void select(XTextRange range) {
        UnoRuntime.queryInterface(XSelectionSupplier.class, model.getCurrentController())
                .select(range);
    }

    public String flatOdt() {
        Path file = office.scratchFile("export.fodt");
        export(file, "OpenDocument Text Flat XML");
        try {
            String flat = Files.readString(file);
            Files.delete(file);
            return flat;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a copy with a filter such as {@code writer8}, {@code MS Word 2007 XML} or {@code writer_pdf_Export}. */
    public void export(Path file, String filter) {
        try {
            as(XStorable.class)
                    .storeToURL(
                            file.toUri().toString(), LocalOfficeUtils.toUnoProperties(Map.of("FilterName", filter)));
        } catch (com.sun.star.io.IOException e) {
            throw new IllegalStateException("Writer could not write " + file, e);
        }
    }

    /** The text of its PDF, which has the numbers that the layout shows. */
    public String printed() throws IOException {
        try (PDDocument pdf = Loader.loadPDF(pdf().toFile())) {
            return new PDFTextStripper().getText(pdf);
        }
    }

    public Path pdf() {
        Path file = office.scratchFile("printed.pdf");
        export(file, "writer_pdf_Export");
        return file;
    }

    /** Save As, in ODT, with options such as {@code Password}. */
    public void saveAs(Path file, Map<String, Object> options) {
        Map<String, Object> all = new HashMap<>(options);
        all.put("FilterName", "writer8");
        try {
            as(XStorable.class).storeAsURL(file.toUri().toString(), LocalOfficeUtils.toUnoProperties(all));
        } catch (com.sun.star.io.IOException e) {
            throw new IllegalStateException("Writer could not write " + file, e);
        }
    }

    /** Runs one of Writer's own commands. */
    public void dispatch(String command) {
        office.service("com.sun.star.frame.DispatchHelper", XDispatchHelper.class)
                .executeDispatch(
                        UnoRuntime.queryInterface(
                                XDispatchProvider.class,
                                model.getCurrentController().getFrame()),
                        command,
                        "",
                        0,
                        new PropertyValue[0]);
    }

    public String selectedText() {
        return UnoRuntime.queryInterface(XTextViewCursorSupplier.class, model.getCurrentController())
                .getViewCursor()
                .getString();
    }

    /** Closes without saving. Closing twice does no harm. */
    @Override
    public void close() {
        office.forget(this);
        try {
            as(XCloseable.class).close(true);
        } catch (DisposedException alreadyClosed) {
            // That is the state that was asked for.
        } catch (CloseVetoException e) {
            throw new IllegalStateException("Writer would not close the document.", e);
        }
    }

    /** Writes a copy as "odt" or "docx". */
    public Path saved(String kind) {
        Path file = office.scratchFile("copy." + kind);
        export(file, kind.equals("odt") ? "writer8" : "MS Word 2007 XML");
        return file;
    }

    public OpenDocument reopened(String kind) {
        return office.open(saved(kind));
    }
}
