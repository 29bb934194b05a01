package org.deckle.commands;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.commands.check.Doubt;
import org.deckle.commands.check.TranslationCheck;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.glossary.SettledTerms;
import org.deckle.commands.memory.TranslationMemory;
import org.deckle.commands.memory.Unit;
import org.deckle.document.Linguistics;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Slice;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Direction;
import org.deckle.text.Excerpt;
import org.deckle.text.Languages;
import org.deckle.text.Tokens;
import org.deckle.tools.job.JobRange;

/** What a translation goes by besides its text: the languages, the terms, the memory and the checks. */
final class Translation {
    private static final int PARAGRAPHS_TO_TELL_BY = 20;

    private final Command.Translate command;
    private final Optional<Locale> source;
    private final Function<String, JobRange.TargetLanguage> target;
    private final boolean wasRightToLeft;
    private final boolean rightToLeft;
    private final TranslationCheck check;
    private final Optional<TranslationMemory> memory;
    private volatile Glossary terms;
    private List<Glossary.Term> settled = List.of();

    Translation(Command.Translate asked, Linguistics linguistics, List<Slice> slices) throws UnusableFile {
        String sample = sample(slices);
        this.command = asked.with(
                asked.glossary().forText(() -> slices.stream().map(Slice::typed).collect(Collectors.joining("\n"))));
        this.source = linguistics.languageOf(sample);
        this.wasRightToLeft = Direction.isRightToLeft(sample);
        this.rightToLeft = Languages.isRightToLeft(asked.language());
        this.target = JobRange.TargetLanguage.of(asked.language(), wasRightToLeft != rightToLeft);
        this.check = new TranslationCheck(linguistics, source, Languages.named(asked.language()), command.glossary());
        this.memory =
                TranslationMemory.open(asked.memory(), asked.language()).map(it -> asked.anew() ? it.ofPeople() : it);
        this.terms = command.glossary();
    }

    /** Some words from all over the text, by which to tell its language. */
    static String sample(List<Slice> slices) {
        int step = 1 + slices.size() / PARAGRAPHS_TO_TELL_BY;
        return IntStream.iterate(slices.size() - 1, i -> i >= 0, i -> i - step)
                .mapToObj(i -> Excerpt.opening(slices.get(i).typed(), 200))
                .collect(Collectors.joining(" "));
    }

    /** With its glossary read from the language of the text. */
    Command.Translate command() {
        return command;
    }

    Optional<Locale> source() {
        return source;
    }

    boolean isRightToLeft() {
        return rightToLeft;
    }

    boolean turns() {
        return wasRightToLeft != rightToLeft;
    }

    JobRange.TargetLanguage languageOf(SegmentText words) {
        return target.apply(words.text());
    }

    /** Adds the terms that the model has chosen. They are sent with each part, and unlike the user's are not checked. */
    void settle(List<Glossary.Term> chosen) {
        settled = chosen;
        terms = command.glossary().with(chosen);
    }

    Optional<SettledTerms> settled() {
        return Optional.of(new SettledTerms(settled, command.glossary(), command.language()))
                .filter(it -> !it.chosen().isEmpty());
    }

    List<Glossary.Term> termsIn(List<Slice> slices) {
        return slices.stream()
                .flatMap(slice -> terms.in(slice.typed()).stream())
                .distinct()
                .toList();
    }

    /** Near matches from the memory, as many as fit so many tokens. */
    List<Unit> hints(List<Slice> slices, int tokens) {
        var used = new AtomicInteger();
        return memory.stream()
                .flatMap(it -> slices.stream().flatMap(slice -> it.hints(slice.typed()).stream()))
                .distinct()
                .takeWhile(unit -> used.addAndGet(
                                Tokens.in(unit.source().text() + unit.target().text()))
                        <= tokens)
                .toList();
    }

    List<Doubt> doubts(Segment segment, SegmentText words) {
        return segment.slice().paragraph().role().kind() == Kind.CODE
                ? List.of()
                : check.doubts(segment.unchanged().text(), words.text());
    }

    List<Doubt> doubts(Segment segment, TranslationMemory.Match match) {
        return match.byPerson()
                ? check.changedFigures(segment.unchanged().text(), match.words().text())
                : doubts(segment, match.words());
    }

    boolean mayRemember(Slice slice) {
        return memory.filter(it -> it.knows(slice.typed())).isPresent();
    }

    /** A model's translation must still pass the checks, since the glossary may have changed. */
    Optional<TranslationMemory.Match> remembered(Segment segment) {
        return memory.flatMap(it -> it.match(segment))
                .filter(match -> match.byPerson() || doubts(segment, match).isEmpty());
    }

    void remember(Segment segment, SegmentText words) {
        memory.ifPresent(it -> it.add(segment, words, false));
    }

    void saveMemory() throws UnusableFile {
        if (memory.isPresent()) {
            memory.get().save(source);
        }
    }
}
