package org.deckle.laws;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XNameAccess;
import com.sun.star.document.UndoFailedException;
import com.sun.star.document.XEmbeddedObjectSupplier2;
import com.sun.star.embed.Aspects;
import com.sun.star.text.XTextEmbeddedObjectsSupplier;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.util.XModifiable;
import com.sun.star.util.XRefreshable;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;

/** A fresh copy of a document, its export, and one conversation about it. */
final class Trial implements AutoCloseable {
    /** A check cannot go on. */
    static final class Stopped extends RuntimeException {
        Stopped(String message) {
            super(message);
        }
    }

    private static final Set<String> MATH_AND_CHART =
            Set.of("078b7aba-54fc-457f-8551-6147e776a997", "12dcae26-281f-416f-a234-c3086127382e");

    final OpenDocument document;
    final Export before;
    private final Assistant assistant;
    private final Set<String> bound;

    Trial(Office office, Path file, boolean tracked) {
        document = office.open(file);
        bound = WordFile.boundTexts(file);
        fitObjects();
        boolean recording = document.isRecording();
        if (recording && !tracked) {
            document.setRecording(false);
        }
        before = settledExport();
        // Where the document records changes, Deckle must track them even when told not to.
        assistant = document.assistant().with(Map.of("result_budget", 0, "track_changes", tracked && !recording));
    }

    JsonNode call(String command, Map<String, ?> arguments) {
        return assistant.call(command, arguments);
    }

    /** Adds to the settings. */
    void set(Map<String, ?> settings) {
        call("no_command", Map.of());
        assistant.with(settings);
    }

    JsonNode succeed(String command, Map<String, ?> arguments) {
        JsonNode result = call(command, arguments);
        if (!result.path("status").asText().equals("ok")) {
            throw new Stopped(command + " gave " + brief(result));
        }
        return result;
    }

    String readAll() {
        return succeed("get_markdown", Map.of("scope", "full")).path("markdown").asText();
    }

    /** Writer brings cross-references up to date when it likes, even after Undo, so they are updated first. */
    Export export() {
        UnoRuntime.queryInterface(
                        XRefreshable.class,
                        document.as(XTextFieldsSupplier.class).getTextFields())
                .refresh();
        try {
            return Export.of(document, bound);
        } catch (IllegalStateException e) {
            throw new Stopped("Writer cannot save the document: " + e.getCause());
        }
    }

    int undoSteps() {
        return document.undoManager().getAllUndoActionTitles().length;
    }

    void undo() {
        try {
            document.undoManager().undo();
        } catch (UndoFailedException
                | com.sun.star.document.EmptyUndoStackException
                | com.sun.star.document.UndoContextNotClosedException e) {
            throw new Stopped("Undo failed: " + e);
        }
    }

    void markUnmodified() {
        try {
            document.as(XModifiable.class).setModified(false);
        } catch (com.sun.star.beans.PropertyVetoException e) {
            throw new IllegalStateException("Writer would not clear the modified flag.", e);
        }
    }

    static String brief(JsonNode result) {
        String json = result.toString();
        return json.length() > 900 ? json.substring(0, 900) + "…" : json;
    }

    @Override
    public void close() {
        document.close();
    }

    /** The first export makes Writer finish loading: it lays out pages, updates fields and creates default styles. */
    private Export settledExport() {
        Export last = export();
        String diff = "";
        for (int tries = 0; tries < 3; tries++) {
            Export next = export();
            diff = last.diff(next);
            if (diff.isEmpty()) {
                return next;
            }
            last = next;
        }
        throw new Stopped("The judge cannot decide: the export changes with no edit.\n" + diff);
    }

    /**
     * Writer resizes an ill-fitting formula when it repaints it, and a chart when the text moves it. It puts that on
     * the undo stack above the edits.
     */
    private void fitObjects() {
        XNameAccess objects = document.as(XTextEmbeddedObjectsSupplier.class).getEmbeddedObjects();
        // Keeps Writer from laying out meanwhile, which deadlocks with a call to an embedded object.
        document.model().lockControllers();
        try {
            for (String name : objects.getElementNames()) {
                XPropertySet object = UnoRuntime.queryInterface(XPropertySet.class, objects.getByName(name));
                if (MATH_AND_CHART.contains(((String) object.getPropertyValue("CLSID")).toLowerCase(Locale.ROOT))) {
                    var supplier = UnoRuntime.queryInterface(XEmbeddedObjectSupplier2.class, object);
                    object.setPropertyValue(
                            "Size",
                            supplier.getExtendedControlOverEmbeddedObject().getVisualAreaSize(Aspects.MSOLE_CONTENT));
                }
            }
        } catch (com.sun.star.uno.Exception e) {
            throw new IllegalStateException("Writer would not fit a formula or chart.", e);
        } finally {
            document.model().unlockControllers();
        }
    }
}
