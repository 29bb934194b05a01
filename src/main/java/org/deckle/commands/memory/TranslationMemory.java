package org.deckle.commands.memory;

import java.nio.file.Files;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Digest;
import org.deckle.text.Folding;
import org.deckle.text.Languages;
import org.jspecify.annotations.Nullable;

/** Earlier translations into one language. What is added is kept for the file, and serves the next job. */
public final class TranslationMemory {
    /** A translation that can stand as it is. */
    public record Match(SegmentText words, boolean byPerson) {}

    private final TmxFile file;
    private final List<Unit> units;
    private final Map<String, List<Unit>> bySource = new HashMap<>();
    private final List<Unit> added = new ArrayList<>();
    private @Nullable NearMatches near;

    private TranslationMemory(TmxFile file, List<Unit> units) {
        this.file = file;
        this.units = units;
        units.forEach(unit -> bySource.computeIfAbsent(key(unit.source().text()), unused -> new ArrayList<>())
                .add(0, unit));
        bySource.values().forEach(alike -> alike.sort(Comparator.comparing(unit -> !unit.byPerson())));
    }

    /** Empty if the place is. The file need not exist yet. */
    public static Optional<TranslationMemory> open(String place, String language) throws UnusableFile {
        if (place.isBlank()) {
            return Optional.empty();
        }
        var file = new TmxFile(
                new UserFile("memory", place),
                Languages.named(language)
                        .map(Locale::toLanguageTag)
                        .orElse("x-" + Digest.of(Folding.name(language)).substring(0, 8)));
        return Optional.of(new TranslationMemory(file, file.read()));
    }

    /** The same, without what a model has translated. */
    public TranslationMemory ofPeople() {
        return new TranslationMemory(file, units.stream().filter(Unit::byPerson).toList());
    }

    /** Whether {@link #match} is likely to have one. It needs no formatting. */
    public boolean knows(String text) {
        return usable(text).findAny().isPresent() || bySentences(text).isPresent();
    }

    /** A person's comes first, and then the latest. */
    public Optional<Match> match(Segment segment) {
        Unit.Side source = Unit.Side.of(segment.unchanged());
        return usable(source.text())
                .flatMap(unit -> words(unit, source, segment).map(words -> new Match(words, unit.byPerson())).stream())
                .findFirst()
                .or(() -> bySentences(source.text())
                        .flatMap(it -> segment.dressed(it.words.text()).map(words -> new Match(words, it.byPerson))));
    }

    /** Every translation of just this text. */
    public List<String> translations(String text) {
        return bySource.getOrDefault(key(text), List.of()).stream()
                .map(unit -> unit.target().text())
                .toList();
    }

    /** Whether a text is known as the translation of another source, and not of this one. */
    public Predicate<Map.Entry<String, String>> belongsElsewhere() {
        Map<String, Set<String>> sources = new HashMap<>();
        units.forEach(unit -> sources.computeIfAbsent(key(unit.target().text()), unused -> new HashSet<>())
                .add(key(unit.source().text())));
        return pair -> Optional.ofNullable(sources.get(key(pair.getValue())))
                .filter(known -> !known.contains(key(pair.getKey())))
                .isPresent();
    }

    /** The nearest match for a paragraph, or else that for each of its sentences. Any thread may ask. */
    public synchronized List<Unit> hints(String text) {
        NearMatches matches = near == null ? new NearMatches(units) : near;
        near = matches;
        return matches.of(text)
                .map(List::of)
                .orElseGet(() -> sentences(text).stream()
                        .flatMap(sentence -> matches.of(sentence).stream())
                        .distinct()
                        .toList());
    }

    public void add(Segment source, SegmentText target, boolean byPerson) {
        added.add(new Unit(Unit.Side.of(source.unchanged()), Unit.Side.of(target), byPerson, true));
    }

    /** Makes the file if it is missing. */
    public void save(Optional<Locale> sourceLanguage) throws UnusableFile {
        if (!added.isEmpty() || !Files.exists(file.file().path())) {
            file.add(added, sourceLanguage.map(Locale::toLanguageTag).orElse("und"));
        }
    }

    private Stream<Unit> usable(String text) {
        return bySource.getOrDefault(key(text), List.of()).stream().filter(Unit::sameVariant);
    }

    /** Another program may have changed the words and left the Markdown. */
    private static Optional<SegmentText> words(Unit unit, Unit.Side source, Segment segment) {
        Unit.Side target = unit.target();
        return Optional.of(
                        target.markdown().isEmpty()
                                ? SegmentText.plain(target.text())
                                : new SegmentText(target.markdown()))
                .filter(words -> key(unit.source().markdown()).equals(key(source.markdown()))
                        && key(words.text()).equals(key(target.text()))
                        && segment.fits(words))
                .or(() -> segment.dressed(target.text().strip()));
    }

    /** Translators' tools store sentences. */
    private Optional<Match> bySentences(String text) {
        List<String> sentences = sentences(text);
        List<Unit> found = sentences.stream()
                .flatMap(sentence -> usable(sentence).limit(1))
                .toList();
        if (sentences.size() < 2 || found.size() < sentences.size()) {
            return Optional.empty();
        }
        String joined = found.stream().map(unit -> unit.target().text().strip()).collect(Collectors.joining(" "));
        return Optional.of(new Match(
                SegmentText.plain(joined.replaceAll("(?<=[。！？]) ", "")),
                found.stream().allMatch(Unit::byPerson)));
    }

    private static List<String> sentences(String text) {
        BreakIterator breaks = BreakIterator.getSentenceInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> sentences = new ArrayList<>();
        for (int start = breaks.first(), end = breaks.next();
                end != BreakIterator.DONE;
                start = end, end = breaks.next()) {
            sentences.add(text.substring(start, end));
        }
        return sentences;
    }

    /** Kinds of space and quote make no difference. */
    public static String key(String text) {
        return Folding.fold(text).strip().replaceAll(" +", " ");
    }
}
