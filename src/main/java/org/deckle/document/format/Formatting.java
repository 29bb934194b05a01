package org.deckle.document.format;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The formatting of one paragraph.
 *
 * @param runs cover its atoms in order
 * @param ambient the emphasis that comes from its style, and so needs no Markdown
 * @param contestedEnd whether a tracked change of formatting covers the paragraph end before or after it
 * @param setApart whether it is shaded, boxed, or the further text of a list's item, and so no running text
 * @param hints the source of each formula and the whole alternative text of other objects, by their keys
 * @param fields its form fields, by the keys of their objects and of their controls
 */
public record Formatting(
        List<Run> runs,
        Set<Emphasis> ambient,
        boolean contestedEnd,
        boolean setApart,
        Map<Long, String> hints,
        Map<Long, FormField> fields,
        List<Referent> referents) {
    /**
     * Atoms with one format.
     *
     * @param seam whether something unseen stands before it, such as a bookmark's end or hidden text
     * @param marked whether it lies under a bookmark, a reference mark, an index mark or another's insertion
     * @param contested whether a tracked change of formatting covers it
     * @param pinned whether its paragraph holds something that a copy would lose, and so is best not moved
     * @param ruby which of the paragraph's rubies stands over it, from 1, or 0
     * @param insertedBy the author whose pending insertion it is, unless that is Deckle's; else empty
     */
    public record Run(
            int atoms,
            Format format,
            boolean seam,
            boolean marked,
            boolean contested,
            boolean pinned,
            int ruby,
            String insertedBy) {
        private Run withInsertionAsTrait() {
            if (insertedBy.isEmpty()) {
                return this;
            }
            SpanStyle look = format.look();
            Map<String, Object> traits = new HashMap<>(look.traits());
            traits.put(SpanStyle.INSERTED_BY, insertedBy);
            var shown = new Format(
                    format.emphasis(),
                    format.link(),
                    new SpanStyle(traits, look.comments(), look.control()),
                    format.template());
            return new Run(atoms, shown, seam, marked, contested, pinned, ruby, insertedBy);
        }
    }

    public record Atoms(int from, int to) {}

    /** The words of each content control that holds typed text, by its key. */
    public Map<Long, Atoms> controls() {
        Map<Long, Atoms> found = new LinkedHashMap<>();
        int from = 0;
        for (Run run : runs) {
            if (run.format.look().control() != 0) {
                found.merge(
                        run.format.look().control(),
                        new Atoms(from, from + run.atoms),
                        (first, next) -> new Atoms(first.from, next.to));
            }
            from += run.atoms;
        }
        return found;
    }

    /** The same, with other people's pending insertions set apart as spans. */
    public Formatting withInsertionsAsSpans() {
        return new Formatting(
                runs.stream().map(Run::withInsertionAsTrait).toList(),
                ambient,
                contestedEnd,
                setApart,
                hints,
                fields,
                referents);
    }
}
