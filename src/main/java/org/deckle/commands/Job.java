package org.deckle.commands;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.deckle.commands.files.UnusableFile;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Slice;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.text.Languages;
import org.deckle.text.Phrase;
import org.deckle.tools.Toolbox;
import org.deckle.tools.job.JobRange;

/** Carries out a command on a paragraph or on a book. */
public final class Job {
    /**
     * What a job works with.
     *
     * @param signature tells one model and its standing instructions from another
     * @param window the model's context window, in tokens
     * @param parallel how many requests may be under way at once
     * @param instructed whether there are standing instructions
     */
    public record Setup(
            ChatModel model,
            String signature,
            int window,
            int parallel,
            AnswerStore store,
            ModelProfile profile,
            boolean instructed) {}

    /** What is about to be sent, if every answer is good the first time. */
    public record Size(int words, int tokens, int requests) {
        private static final int LARGE = 5_000;

        /** Whether it takes enough time or money to ask first. */
        public boolean isLarge() {
            return words >= LARGE;
        }
    }

    /** How far a job has got, in paragraphs. The time left is known once some have been answered. */
    public record Progress(int settled, int total, Optional<Duration> left) {}

    /** Hears of a job, on the thread that runs it. */
    public interface Watcher {
        Watcher NONE = new Watcher() {};

        /** Asked before anything is sent. */
        default boolean allows(Size size) {
            return true;
        }

        default void progressed(Progress progress) {}

        /** Words for a comment in the document. */
        default String word(Phrase phrase) {
            return phrase.inEnglish();
        }
    }

    private Job() {}

    /** Blocks. It writes within the turn that is open. */
    public static Report run(
            Toolbox tools, Command command, Scope scope, Setup setup, Watcher watcher, Cancellation stop) {
        if (command instanceof Command.Translate translate
                && translate.language().isBlank()) {
            return Report.unstarted(new Cause("bad_arguments", Phrase.of("failure.no_language")));
        }
        if (command instanceof Command.Rewrite rewrite && rewrite.instruction().isBlank()) {
            return Report.unstarted(new Cause("bad_arguments", Phrase.of("failure.no_instruction")));
        }
        if (setup.profile().onlyTranslates() && !(command instanceof Command.Translate)) {
            return Report.unstarted(Cause.named("translates_only"));
        }
        JobRange site;
        try {
            site = scope.earlier()
                    .map(Scope.Unfinished::again)
                    .orElseGet(() -> tools.jobRange(scope.kind(), scope.section()));
        } catch (Refusal refusal) {
            return Report.unstarted(Cause.of(refusal));
        }
        Map<Protection, List<Slice>> byLock = Parts.slices(site.start(), site.range()).stream()
                .collect(Collectors.groupingBy(slice -> slice.paragraph().lock(), TreeMap::new, Collectors.toList()));
        List<Slice> free = Objects.requireNonNullElse(byLock.remove(Protection.NONE), List.of());
        if (free.isEmpty()) {
            return Report.unstarted(byLock.keySet().stream()
                    .findFirst()
                    .map(lock ->
                            new Cause(name(lock), Phrase.of("activity.refused", Phrase.of("refusal." + name(lock)))))
                    .orElse(Cause.named("empty_passage")));
        }
        Optional<Translation> translation;
        try {
            translation = command instanceof Command.Translate it
                    ? Optional.of(new Translation(it, site.linguistics(), free))
                    : Optional.empty();
        } catch (UnusableFile e) {
            return Report.unstarted(new Cause(e.code(), e.phrase()));
        }
        List<Phrase> notes = new ArrayList<>();
        byLock.forEach((lock, slices) -> {
            // A whole translation brings the tables of contents up to date, and lists what else is generated.
            if (lock != Protection.GENERATED || translation.isEmpty() || !site.isWhole()) {
                notes.add(Phrase.of(
                        "job.barred", slices.size(), Tally.opening(slices.get(0)), Phrase.of("refusal." + name(lock))));
            }
        });
        if (command instanceof Command.Translate translate
                && Languages.named(translate.language()).isEmpty()) {
            notes.add(Phrase.of("job.unknown_language", translate.language().strip()));
        }
        if (setup.profile().onlyTranslates() && setup.instructed()) {
            notes.add(Phrase.of("job.no_instructions"));
        }
        return new JobRun(
                        site,
                        translation.<Command>map(Translation::command).orElse(command),
                        translation,
                        free,
                        setup,
                        watcher,
                        stop)
                .run(notes);
    }

    /** Whether a comment is one with which a job marks a doubtful translation, in English or in the watcher's words. */
    public static boolean marksADoubt(String comment, Function<Phrase, String> words) {
        Phrase opening = Phrase.of("doubt.comment", "");
        return comment.startsWith(opening.inEnglish()) || comment.startsWith(words.apply(opening));
    }

    private static String name(Protection lock) {
        return lock == Protection.GENERATED ? "generated" : "protected";
    }
}
