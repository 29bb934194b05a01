package org.deckle.tools.builtin;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.Splice;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.diff.PlannedWrite;
import org.deckle.text.Folding;
import org.deckle.text.Words;

/** Decides whether the rest of a request can be made when a part of it is barred. */
final class PartialWrite {
    private PartialWrite() {}

    /**
     * Refuses half of a move. What is left undone must be a part of the request's own gains and losses of words: words that
     * the request only takes from one place to another would otherwise be lost, or be there twice.
     */
    static void requireIndependent(Snapshot snapshot, PlannedWrite planned, List<Edit> allowed) {
        Map<String, Integer> asked = new HashMap<>();
        for (Intent intent : planned.intents()) {
            if (intent instanceof Intent.Rewrite rewrite) {
                count(typed(snapshot, rewrite.range()), -1, asked);
                rewrite.paragraphs().forEach(sent -> count(sent.readings().get(0), 1, asked));
            }
        }
        Map<String, Integer> done = new HashMap<>();
        // Where a script has no spaces, an edit's edge would cut a word in two, so whole stories are compared.
        allowed.stream()
                .collect(Collectors.groupingBy(edit -> edit.story(snapshot).range()))
                .forEach((story, own) -> {
                    List<Paragraph> paragraphs = snapshot.paragraphsIn(story);
                    count(Splice.apply(paragraphs, List.of()), -1, done);
                    count(
                            Splice.apply(
                                    paragraphs,
                                    own.stream()
                                            .map(edit -> Splice.of(snapshot, edit))
                                            .toList()),
                            1,
                            done);
                });
        int unasked = 0;
        int undone = 0;
        for (String word :
                Stream.concat(asked.keySet().stream(), done.keySet().stream()).collect(Collectors.toSet())) {
            int wanted = asked.getOrDefault(word, 0);
            int made = done.getOrDefault(word, 0);
            undone += Math.abs(wanted - made);
            unasked += Math.max(0, made - Math.max(0, wanted)) + Math.max(0, Math.min(0, wanted) - made);
        }
        // A translation shares a few words between its paragraphs by chance.
        if (unasked > 0 && 2 * unasked >= undone) {
            throw WriteResults.barred(planned.plan().barred(), planned.plan().notes());
        }
    }

    private static String typed(Snapshot snapshot, Range range) {
        return snapshot.slicesIn(range).stream().map(Slice::typed).collect(Collectors.joining("\n"));
    }

    private static void count(String text, int step, Map<String, Integer> counts) {
        Words.of(Folding.name(text.replace(String.valueOf(InlineObject.PLACEHOLDER), "")))
                .forEach(word -> counts.merge(word, step, Integer::sum));
    }
}
