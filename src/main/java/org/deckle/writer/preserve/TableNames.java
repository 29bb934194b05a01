package org.deckle.writer.preserve;

import com.sun.star.container.XNameAccess;
import com.sun.star.container.XNamed;
import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTable;
import com.sun.star.text.XTextTablesSupplier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.uno.Uno;

/** Undo brings a deleted table back under a new name, which would break the references to it. */
public final class TableNames {
    private TableNames() {}

    public static void keepThroughUndo(XTextDocument document, List<XTextTable> going, UndoSteps undo) {
        if (going.isEmpty()) {
            return;
        }
        XNameAccess tables = Uno.as(XTextTablesSupplier.class, document).getTextTables();
        Set<String> known = Set.of(tables.getElementNames());
        Map<String, String> likenesses = new LinkedHashMap<>();
        going.forEach(table -> likenesses.computeIfAbsent(Uno.name(table), name -> likeness(table)));
        undo.add(() -> likenesses.forEach((name, likeness) -> rename(tables, known, name, likeness)), () -> {});
    }

    private static void rename(XNameAccess tables, Set<String> known, String name, String likeness) {
        if (!tables.hasByName(name)) {
            Stream.of(tables.getElementNames())
                    .filter(other -> !known.contains(other))
                    .map(other -> Uno.as(XTextTable.class, Uno.named(tables, other)))
                    .filter(table -> likeness(table).equals(likeness))
                    .findFirst()
                    .ifPresent(table -> Uno.as(XNamed.class, table).setName(name));
        }
    }

    private static String likeness(XTextTable table) {
        String[] cells = table.getCellNames();
        return cells.length + " "
                + Uno.as(XText.class, table.getCellByName(cells[0])).getString();
    }
}
