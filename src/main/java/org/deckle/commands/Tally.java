package org.deckle.commands;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.deckle.commands.check.Doubt;
import org.deckle.commands.check.WebAddresses;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.glossary.SettledTerms;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Unreachable;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.text.Words;
import org.deckle.tools.job.JobRange;

/** What has become of each slice of a job. */
final class Tally {
    static final int LONGEST_OPENING = 60;

    private final List<Slice> slices;
    private final Glossary glossary;
    private final Set<Slice> done = new HashSet<>();
    private final Set<Slice> changed = new HashSet<>();
    private final Set<Slice> reworded = new HashSet<>();
    private final Set<Slice> resumed = new HashSet<>();
    private final Set<Slice> remembered = new HashSet<>();
    private final Map<Slice, List<Doubt>> doubts =
            new TreeMap<>(Comparator.comparingInt(slice -> slice.range().start()));
    private final Map<Slice, Cause> left = new HashMap<>();
    private final Map<Glossary.Term, List<Slice>> missed = new HashMap<>();

    Tally(List<Slice> slices, Glossary glossary) {
        this.slices = slices;
        this.glossary = glossary;
    }

    void written(Slice slice, SegmentText words, boolean edited) {
        done.add(slice);
        if (edited) {
            changed.add(slice);
        }
        String text = words.text();
        if (edited && !Words.of(text).equals(Words.of(slice.typed()))) {
            reworded.add(slice);
        }
        glossary.in(WebAddresses.without(slice.typed())).stream()
                .filter(term -> !term.isFollowedIn(text))
                .forEach(term -> missed.computeIfAbsent(term, unused -> new ArrayList<>())
                        .add(slice));
    }

    void writtenEarlier(Slice slice) {
        done.add(slice);
        resumed.add(slice);
    }

    void answeredEarlier(Slice slice) {
        resumed.add(slice);
    }

    void remembered(Slice slice) {
        remembered.add(slice);
    }

    void doubt(Slice slice, List<Doubt> own) {
        doubts.put(slice, own);
    }

    /** In reading order. */
    Map<Slice, List<Doubt>> doubts() {
        return doubts;
    }

    boolean hasTranslated() {
        return !changed.isEmpty() || !resumed.isEmpty();
    }

    void leave(Slice slice, Cause cause) {
        doubts.remove(slice);
        done.remove(slice);
        changed.remove(slice);
        left.put(slice, cause);
    }

    /** Those that got other words. */
    List<Slice> reworded() {
        return List.copyOf(reworded);
    }

    int settled() {
        return done.size() + left.size();
    }

    int total() {
        return slices.size();
    }

    Report report(
            Optional<Cause> failure,
            JobRange site,
            Optional<JobRange.Position> position,
            List<Phrase> notes,
            Command command,
            Optional<SettledTerms> terms,
            List<Unreachable> unreachable) {
        Comparator<Slice> inOrder =
                Comparator.comparingInt(slice -> slice.range().start());
        return new Report(
                failure,
                new Report.Counts(
                        slices.size(),
                        done.size(),
                        changed.size(),
                        (int) resumed.stream().filter(done::contains).count(),
                        (int) remembered.stream().filter(done::contains).count()),
                slices.stream()
                        .filter(slice -> !done.contains(slice))
                        .sorted(inOrder)
                        .map(slice -> new Report.Left(
                                opening(slice),
                                site.whereIs(slice),
                                left.getOrDefault(slice, Cause.named("not_reached"))))
                        .toList(),
                missed.entrySet().stream()
                        .map(it -> new Report.TermMissed(
                                it.getKey(), it.getValue().size(), opening(Collections.min(it.getValue(), inOrder))))
                        .sorted(Comparator.comparing(it -> it.term().source()))
                        .toList(),
                notes,
                site.effect(),
                position,
                new Report.Review(
                        doubts.entrySet().stream()
                                .map(it -> new Report.Left(
                                        opening(it.getKey()), site.whereIs(it.getKey()), cause(it.getValue())))
                                .toList(),
                        terms,
                        unreachable),
                failure.isEmpty() && done.size() == slices.size()
                        ? Optional.empty()
                        : Optional.of(new Report.Rest(
                                command,
                                new Scope(
                                        "",
                                        "",
                                        Optional.of(new Scope.Unfinished(site, List.copyOf(done), reworded()))))));
    }

    static String opening(Slice slice) {
        return Excerpt.opening(slice.typed(), LONGEST_OPENING);
    }

    /** The code of the gravest, and the words of all. */
    private static Cause cause(List<Doubt> doubts) {
        return new Cause(
                doubts.get(0).code(),
                doubts.stream()
                        .map(Doubt::phrase)
                        .reduce((one, other) -> Phrase.of("doubt.both", one, other))
                        .orElseThrow());
    }
}
