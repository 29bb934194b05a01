package org.deckle.tools.builtin;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditIntents;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.Write;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.diff.PlannedWrite;

/**
 * The plans of one call or one part of a job, checked together, and the way to write them. Every tool and every job writes
 * through it.
 *
 * @param <K> what each plan is for
 */
public final class CheckedWrite<K> {
    private final Document document;
    private final Snapshot snapshot;
    private final Map<K, List<Edit>> edits = new LinkedHashMap<>();
    private final List<Intent> intents = new ArrayList<>();
    private final List<Edit> further = new ArrayList<>();
    private Protection barred = Protection.NONE;
    private boolean keptALabel;

    /** Holds back what would break a caption, and refuses if what is held back cannot be done without. */
    public CheckedWrite(Document document, Snapshot snapshot, Map<K, PlannedWrite> plans) {
        this.document = document;
        this.snapshot = snapshot;
        var labels = new KeptLabels(
                document,
                snapshot,
                plans.values().stream()
                        .flatMap(it -> it.plan().edits().stream())
                        .toList());
        plans.forEach((key, planned) -> {
            List<Edit> allowed = labels.allowed(planned.plan().edits());
            boolean withheld = allowed.size() < planned.plan().edits().size();
            keptALabel |= withheld;
            barred = barred == Protection.NONE ? planned.plan().barred() : barred;
            if (allowed.isEmpty()) {
                return;
            }
            edits.put(key, allowed);
            if (planned.plan().barred() != Protection.NONE) {
                PartialWrite.requireIndependent(snapshot, planned, allowed);
            }
            intents.addAll(
                    withheld || planned.plan().barred() != Protection.NONE
                            ? EditIntents.of(snapshot, allowed)
                            : planned.intents());
        });
    }

    /** Writes edits that are their own request, as those of comments and formatting are. */
    public static Document.Receipt write(
            Document document, Snapshot snapshot, List<Edit> edits, Document.Tracking tracking) {
        return document.write(new Write(edits, EditIntents.of(snapshot, edits)), tracking);
    }

    /** Writes edits that no Markdown was planned into, as those of a move. */
    public static Document.Receipt write(
            Document document, List<Edit> edits, List<Intent> intents, Document.Tracking tracking) {
        return document.write(new Write(edits, intents), tracking);
    }

    /** Those of the plans that have any. */
    public Map<K, List<Edit>> edits() {
        return edits;
    }

    public List<Edit> allEdits() {
        return edits.values().stream().flatMap(List::stream).toList();
    }

    /** Why a part was left out, if any was. */
    public Protection barred() {
        return barred == Protection.NONE && keptALabel ? Protection.LABEL : barred;
    }

    public boolean keptALabel() {
        return keptALabel;
    }

    /** Adds an edit that changes no text. */
    public void add(Edit edit) {
        further.add(edit);
    }

    public boolean isEmpty() {
        return edits.isEmpty() && further.isEmpty();
    }

    public Document.Receipt write(Document.Tracking tracking) {
        return write(tracking, after -> List.of());
    }

    public Document.Receipt write(Document.Tracking tracking, Function<Snapshot, List<Edit>> sequel) {
        return document.write(
                new Write(
                        Stream.concat(allEdits().stream(), further.stream()).toList(),
                        Stream.concat(intents.stream(), EditIntents.of(snapshot, further).stream())
                                .toList(),
                        sequel),
                tracking);
    }
}
