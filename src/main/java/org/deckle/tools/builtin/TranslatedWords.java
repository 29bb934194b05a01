package org.deckle.tools.builtin;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.deckle.document.Linguistics;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditContent;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.Splice;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Direction;
import org.deckle.text.Likeness;
import org.deckle.text.Words;

/** Finds the paragraphs that a write puts into another language, so that they get its proofing and its direction. */
public final class TranslatedWords {
    private static final double MOST_SHARED = 0.35;

    /** A translation leaves names and figures at a paragraph's ends as they are. */
    private static final double NEARLY_ALL = 0.6;

    private record Rewritten(Slice slice, String was, String now) {}

    private TranslatedWords() {}

    /** None unless every paragraph keeps its number. */
    public static List<Edit> languages(Snapshot snapshot, List<Edit> edits, Linguistics linguistics) {
        if (!edits.stream()
                .allMatch(edit -> Footprint.of(snapshot, edit).reach() == Footprint.Reach.WORDS
                        && EditContent.of(edit).inline().stream()
                                .noneMatch(it -> it instanceof NewInline.Break || it instanceof NewInline.Footnote))) {
            return List.of();
        }
        Map<Integer, List<Splice>> byParagraph = edits.stream()
                .map(edit -> Splice.of(snapshot, edit))
                .sorted(Comparator.comparingInt(splice -> splice.range().start()))
                .collect(Collectors.groupingBy(
                        splice -> snapshot.paragraphAt(splice.range().start()).index(),
                        TreeMap::new,
                        Collectors.toList()));
        List<Rewritten> all = byParagraph.entrySet().stream()
                .map(it -> rewritten(snapshot.paragraphs().get(it.getKey()), it.getValue()))
                .filter(it -> it.slice.paragraph().role().kind() != Kind.CODE
                        && !Words.isBlank(it.now)
                        && Likeness.of(it.was).to(Likeness.of(it.now)) <= MOST_SHARED)
                .toList();
        // A heading is too short to tell, and goes by the rest.
        Optional<Locale> from =
                linguistics.languageOf(all.stream().map(Rewritten::was).collect(Collectors.joining(" ")));
        Optional<Locale> to = from.flatMap(unused ->
                linguistics.languageOf(all.stream().map(Rewritten::now).collect(Collectors.joining(" "))));
        if (to.isEmpty() || to.equals(from)) {
            return List.of();
        }
        return all.stream()
                .filter(it -> !linguistics.languageOf(it.now).equals(from))
                .<Edit>map(it -> new Edit.SetLanguage(it.slice, to, Direction.isRightToLeft(it.now)))
                .toList();
    }

    private static Rewritten rewritten(Paragraph paragraph, List<Splice> splices) {
        var changed = new Range(
                splices.get(0).range().start(),
                splices.get(splices.size() - 1).range().end());
        Slice slice = Slice.of(
                paragraph, changed.length() >= NEARLY_ALL * paragraph.content().length() ? paragraph.range() : changed);
        String all = Splice.apply(List.of(paragraph), splices);
        String now = all.substring(
                all.offsetByCodePoints(0, slice.range().start() - paragraph.start()),
                all.offsetByCodePoints(
                        all.length(), slice.range().end() - paragraph.range().end()));
        return new Rewritten(slice, slice.typed(), now.replace(String.valueOf(InlineObject.PLACEHOLDER), ""));
    }
}
