package org.deckle.laws.sitting;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.document.XUndoManager;
import com.sun.star.util.XModifiable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.deckle.laws.Reading;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.writer.uno.Uno;

/** Plays sittings on one file, and judges their endings against its original. */
final class Sittings {
    private static final Map<String, Object> HIDDEN = Map.of("Hidden", true);

    private final Path file;
    /** The unedited document, by the filter that it was saved with. */
    private final Map<String, Reading> originals = new HashMap<>();

    Sittings(Path file) {
        this.file = file;
    }

    void invent(Office office, long seed, boolean detours, Set<Ending> endings, Report report) {
        var random = new Random(
                new Random(seed).nextLong() ^ file.getFileName().toString().hashCode());
        play(office, conversation -> conversation.invent(random, detours, report.made), endings, report);
    }

    void replay(Office office, List<Step> steps, Set<Ending> endings, Report report) {
        play(office, conversation -> conversation.replay(steps, report.made), endings, report);
    }

    /** Saving changes the tracked changes of the open document, so each saved ending gets the edits afresh. */
    private void play(Office office, Consumer<Conversation> first, Set<Ending> endings, Report report) {
        Consumer<Conversation> edits = first;
        Consumer<Conversation> again = conversation -> conversation.replay(report.steps(), new ArrayList<>());
        if (endings.isEmpty() || !endings.stream().allMatch(Ending::saves)) {
            endOpen(office, edits, endings, report);
            edits = again;
        }
        for (Ending ending : endings.stream().filter(Ending::saves).toList()) {
            try (OpenDocument reopened = office.open(saved(office, ending, editing(office, edits)), HIDDEN)) {
                succeeded(ending, new Conversation(office, reopened).assistant.call("reject", Map.of()), report);
                judge(office, ending, reopened, report);
            }
            edits = again;
        }
    }

    private void endOpen(Office office, Consumer<Conversation> edits, Set<Ending> endings, Report report) {
        try (OpenDocument document = office.open(file, HIDDEN)) {
            var conversation = new Conversation(office, document);
            edits.accept(conversation);
            int depth = depth(document);
            if (endings.contains(Ending.REJECT)) {
                succeeded(Ending.REJECT, conversation.assistant.call("reject", Map.of()), report);
                judge(office, Ending.REJECT, document, report);
                undo(document, depth, report);
            }
            if (endings.contains(Ending.ACCEPT)) {
                accept(conversation, report);
                undo(document, depth, report);
            }
            if (endings.contains(Ending.UNDO)) {
                undo(document, 0, report);
                judge(office, Ending.UNDO, document, report);
            }
        }
    }

    /** Accepting must leave the blocks that were to be read before it. */
    private static void accept(Conversation conversation, Report report) {
        List<String> promised = Phrases.blocks(conversation.reader.all());
        succeeded(Ending.ACCEPT, conversation.assistant.call("accept", Map.of()), report);
        note(Ending.ACCEPT.toString(), Reading.diff(promised, Phrases.blocks(conversation.reader.all())), report);
        report.judged.add(Ending.ACCEPT);
    }

    private void judge(Office office, Ending ending, OpenDocument document, Report report) {
        Reading found = Reading.of(office, document);
        Reading original = originals.computeIfAbsent(ending.filter, filter -> {
            Path source = ending.saves() ? saved(office, ending, Sittings::touch) : file;
            try (OpenDocument unedited = office.open(source, HIDDEN)) {
                return Reading.of(office, unedited);
            }
        });
        note(ending.toString(), original.substanceDiff(found), report);
        if (!report.faults.containsKey(ending.toString())) {
            String looks = original.looksDiff(found);
            note(ending + Report.LOOKS, looks, report);
            note(ending + Report.FORMATTING, looks.isEmpty() ? original.formattingDiff(found) : "", report);
        }
        report.judged.add(ending);
    }

    private static Consumer<OpenDocument> editing(Office office, Consumer<Conversation> edits) {
        return document -> edits.accept(new Conversation(office, document));
    }

    /** Writer sets the date of the last change, which a field may show, only when it saves a modified document. */
    private static void touch(OpenDocument document) {
        Uno.run(() -> document.as(XModifiable.class).setModified(true));
    }

    private Path saved(Office office, Ending ending, Consumer<OpenDocument> work) {
        Path copy = office.scratchFile("saved." + ending);
        try (OpenDocument document = office.open(file, HIDDEN)) {
            work.accept(document);
            document.export(copy, ending.filter);
        }
        return copy;
    }

    private static void undo(OpenDocument document, int depth, Report report) {
        XUndoManager manager = document.undoManager();
        try {
            while (depth(document) > depth) {
                manager.undo();
            }
        } catch (com.sun.star.uno.Exception e) {
            note(Ending.UNDO.toString(), "Undo failed: " + e, report);
        }
    }

    private static int depth(OpenDocument document) {
        return document.undoManager().getAllUndoActionTitles().length;
    }

    private static void succeeded(Ending ending, JsonNode result, Report report) {
        note(ending.toString(), result.has("code") ? result.toString() : "", report);
    }

    private static void note(String fault, String detail, Report report) {
        if (!detail.isEmpty()) {
            report.faults.putIfAbsent(fault, detail);
        }
    }
}
