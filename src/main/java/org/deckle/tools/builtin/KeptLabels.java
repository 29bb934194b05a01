package org.deckle.tools.builtin;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditContent;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.Splice;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Phrase;

/**
 * Holds back the edits that would take its label from a caption that is referred to. Writer looks for the name of the
 * counter among the caption's words. Without it "see Table 2" becomes "see 2", and in DOCX the reference has no target.
 */
public final class KeptLabels {
    public static final Phrase NOTE = Phrase.of("activity.partly", Phrase.of("refusal.label"));

    private final Set<Edit> withheld = new HashSet<>();

    KeptLabels(Document document, Snapshot snapshot, List<Edit> edits) {
        Map<Integer, List<Edit>> besideFields = edits.stream()
                .filter(edit -> Footprint.of(snapshot, edit).reach() == Footprint.Reach.WORDS)
                .collect(Collectors.groupingBy(edit -> snapshot.paragraphAt(
                                Footprint.of(snapshot, edit).range().start())
                        .index()));
        besideFields
                .keySet()
                .removeIf(index -> snapshot.paragraphs().get(index).content().objects().stream()
                        .noneMatch(item -> item.type() == InlineObject.Type.FIELD));
        if (!besideFields.isEmpty()) {
            document.captionLabels(besideFields.keySet().stream()
                            .map(snapshot.paragraphs()::get)
                            .toList())
                    .forEach((index, label) -> keep(
                            label,
                            snapshot.paragraphs().get(index),
                            besideFields.getOrDefault(index, List.of()),
                            snapshot));
        }
    }

    List<Edit> allowed(List<Edit> edits) {
        return withheld.isEmpty()
                ? edits
                : edits.stream().filter(edit -> !withheld.contains(edit)).toList();
    }

    private void keep(String label, Paragraph caption, List<Edit> edits, Snapshot snapshot) {
        ParagraphContent line = caption.content();
        String after = Splice.apply(
                List.of(caption),
                edits.stream().map(edit -> Splice.of(snapshot, edit)).toList());
        boolean keepsAnObject = after.indexOf(InlineObject.PLACEHOLDER) >= 0;
        if (!keepsAnObject || count(label, after) >= count(label, line.atoms())) {
            return;
        }
        int from = line.atoms().codePointCount(0, line.atoms().indexOf(label));
        Range words = caption.rangeOf(from, from + label.codePointCount(0, label.length()));
        for (Edit edit : edits) {
            if (Splice.of(snapshot, edit).range().overlaps(words)) {
                // Another edit may depend on one that does more than change words.
                if (EditContent.objectsGained(snapshot, edit) != 0
                        || !EditContent.of(edit).isPlainText()) {
                    throw new Refusal(
                            Refusal.Code.UNSUPPORTED,
                            "Cross-references need the word \"" + label + "\" in its caption. Keep it as it is.");
                }
                withheld.add(edit);
            }
        }
    }

    private static long count(String label, String text) {
        return Pattern.compile(label, Pattern.LITERAL).matcher(text).results().count();
    }
}
