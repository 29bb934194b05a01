package org.deckle.document.edit;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a new paragraph has besides its kind and its model's format.
 *
 * @param style for one with no model; empty for the usual one of its kind
 * @param isTask whether it shows a box to tick, and so needs no bullet
 */
public record Finish(
        String style,
        Map<Measure, Integer> measures,
        Optional<FormatChange.Alignment> alignment,
        boolean keepsWithNext,
        boolean isTask) {
    public static final Finish NONE = new Finish("", Map.of(), Optional.empty(), false, false);

    public Finish inStyle(String name) {
        return new Finish(name, measures, alignment, keepsWithNext, isTask);
    }

    public Finish with(Measure measure, int value) {
        Map<Measure, Integer> more = new HashMap<>(measures);
        more.put(measure, value);
        return new Finish(style, more, alignment, keepsWithNext, isTask);
    }

    public Finish aligned(Optional<FormatChange.Alignment> side) {
        return new Finish(style, measures, side, keepsWithNext, isTask);
    }

    public Finish keptWithNext() {
        return new Finish(style, measures, alignment, true, isTask);
    }

    public Finish asTask() {
        return new Finish(style, measures, alignment, keepsWithNext, true);
    }
}
