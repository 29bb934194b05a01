package org.deckle.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.deckle.commands.check.WebAddresses;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Tokens;

/** Divides a job's text into the parts that are sent, at the ends of sections where it can, and else of paragraphs. */
final class Parts {
    /** Models lose their place in longer passages, and servers limit an answer whatever the window. */
    private static final int MOST_TOKENS = 1500;

    private static final int FEWEST_TOKENS = 100;
    private static final int TOKENS_OF_INSTRUCTIONS = 700;
    private static final int TOKENS_OF_MARKUP = 6;
    private static final int MOST_CONTEXT = 300;

    private Parts() {}

    /** The slices of a range that have words, each followed by those of the notes that it cites. */
    static List<Slice> slices(Snapshot snapshot, Range range) {
        return snapshot.slicesWithNotes(range).stream()
                .filter(slice -> slice.typed().codePoints().anyMatch(Character::isLetterOrDigit))
                .toList();
    }

    /** Whether it has anything to translate or to reword, besides figures and addresses. */
    static boolean hasWords(Slice slice) {
        return WebAddresses.without(slice.typed()).codePoints().anyMatch(Character::isLetter);
    }

    /** A model that is made for translating gets one paragraph at a time. */
    static List<List<Slice>> of(Snapshot snapshot, List<Slice> slices, Job.Setup setup) {
        return setup.profile().onlyTranslates()
                ? slices.stream().map(List::of).toList()
                : of(snapshot, slices, setup.window());
    }

    /** An answer can take three times the tokens of its passage, in a script that the model knows less well. */
    static List<List<Slice>> of(Snapshot snapshot, List<Slice> slices, int window) {
        int budget = Math.max(FEWEST_TOKENS, Math.min(MOST_TOKENS, (window - TOKENS_OF_INSTRUCTIONS) / 4));
        List<List<Slice>> parts = new ArrayList<>();
        List<Slice> part = new ArrayList<>();
        int used = 0;
        for (List<Slice> section : runs(slices, slice -> opensSection(snapshot, slice))) {
            boolean fresh = used + tokens(section) > budget && used > budget / 3;
            for (List<Slice> run : pieces(snapshot, section, budget)) {
                if (!part.isEmpty() && (fresh || used + tokens(run) > budget)) {
                    parts.add(part);
                    part = new ArrayList<>();
                    used = 0;
                }
                fresh = false;
                part.addAll(run);
                used += tokens(run);
            }
        }
        if (!part.isEmpty()) {
            parts.add(part);
        }
        return parts;
    }

    /** Whether the window has room for the slice and an answer as long. */
    static boolean fits(Slice slice, int window) {
        return tokens(List.of(slice)) <= Math.max(FEWEST_TOKENS, window / 2);
    }

    /** The text on either side of some slices, as far as it belongs to the job or to their own paragraphs. */
    static Instructions.Surroundings around(Snapshot snapshot, Range job, List<Slice> slices, int window) {
        Story story = snapshot.storyAt(
                slices.stream().mapToInt(slice -> slice.range().start()).min().orElseThrow());
        List<Slice> own = slices.stream()
                .filter(slice -> story.range().contains(slice.range()))
                .toList();
        int start = own.stream().mapToInt(slice -> slice.range().start()).min().orElseThrow();
        int end = own.stream().mapToInt(slice -> slice.range().end()).max().orElseThrow();
        int reach = Math.min(MOST_CONTEXT, window / 12);
        Range bounds = job.within(story.range());
        int from = Math.max(
                start - reach,
                bounds.isEmpty()
                        ? start
                        : Math.min(bounds.start(), snapshot.paragraphAt(start).start()));
        int to = Math.min(
                end + reach, Math.max(bounds.end(), snapshot.paragraphAt(end).end()));
        return new Instructions.Surroundings(
                snapshot.text(new Range(Math.min(from, start), start)),
                snapshot.text(new Range(end, Math.max(end, to))));
    }

    /** A paragraph stays with its notes and a heading with its first paragraph, unless they do not fit together. */
    private static List<List<Slice>> pieces(Snapshot snapshot, List<Slice> section, int budget) {
        List<List<Slice>> runs =
                runs(section, slice -> snapshot.storyAt(slice.range().start()).type() != Story.Type.NOTE);
        if (runs.size() > 1 && opensSection(snapshot, section.get(0))) {
            runs.get(0).addAll(runs.remove(1));
        }
        return runs.stream()
                .flatMap(run ->
                        tokens(run) <= budget ? Stream.of(run) : run.stream().map(List::of))
                .toList();
    }

    private static boolean opensSection(Snapshot snapshot, Slice slice) {
        return snapshot.outline()
                .heading(slice.paragraph())
                .filter(Outline.Heading::listed)
                .isPresent();
    }

    private static List<List<Slice>> runs(List<Slice> slices, Predicate<Slice> opens) {
        List<List<Slice>> runs = new ArrayList<>();
        for (Slice slice : slices) {
            if (runs.isEmpty() || opens.test(slice)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(slice);
        }
        return runs;
    }

    private static int tokens(List<Slice> slices) {
        return slices.stream()
                .mapToInt(slice -> Tokens.in(slice.typed())
                        + TOKENS_OF_MARKUP
                                * (1 + slice.paragraph().content().objects().size()))
                .sum();
    }
}
