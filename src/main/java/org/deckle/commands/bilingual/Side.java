package org.deckle.commands.bilingual;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.job.Segment;
import org.deckle.text.Excerpt;
import org.deckle.tools.job.JobRange;

/** The typed paragraphs of one document, each followed by its notes. */
record Side(Snapshot snapshot, List<Segment> segments, Optional<Locale> language) {
    private static final int PARAGRAPHS_TO_TELL_BY = 20;

    static Side of(JobRange whole) {
        List<Slice> slices = whole.start().slicesWithNotes(whole.range()).stream()
                .filter(slice -> slice.paragraph().lock() != Protection.GENERATED
                        && slice.typed().codePoints().anyMatch(Character::isLetterOrDigit))
                .toList();
        String sample = slices.stream()
                .map(Slice::typed)
                .sorted(Comparator.comparingInt(text -> -text.length()))
                .limit(PARAGRAPHS_TO_TELL_BY)
                .map(text -> Excerpt.opening(text, 200))
                .collect(Collectors.joining(" "));
        return new Side(
                whole.start(), whole.read(slices, true), whole.linguistics().languageOf(sample));
    }
}
