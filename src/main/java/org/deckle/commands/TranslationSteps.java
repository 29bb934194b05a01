package org.deckle.commands;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.commands.check.Doubt;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.glossary.RecurringTerms;
import org.deckle.document.snapshot.SideText;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Unreachable;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.tools.job.JobExtras;
import org.deckle.tools.job.JobRange;

/** The steps of a translation before and after its paragraphs, on the job's own thread. */
final class TranslationSteps {
    private static final int WORDS_THAT_NEED_TERMS = 3_000;
    private static final int MOST_TOKENS_OF_TERMS = 2_500;
    private static final int MOST_NAMED = 3;
    private static final Pattern FILE_NAME =
            Pattern.compile("(?i).*\\.(png|jpe?g|gif|svg|emf|wmf|tiff?|bmp|docx?|odt)");

    private final Translation translation;
    private final JobRange site;
    private final JobExtras extras;
    private final Job.Setup setup;
    private final Job.Watcher watcher;
    private final Asker asker;
    private final List<Phrase> notes = new ArrayList<>();
    private final List<KeptAnswers> kept = new ArrayList<>();
    private List<Unreachable> unreachable = List.of();

    TranslationSteps(Translation translation, JobRange site, Job.Setup setup, Job.Watcher watcher, Asker asker) {
        this.translation = translation;
        this.site = site;
        this.extras = site.extras();
        this.setup = setup;
        this.watcher = watcher;
        this.asker = asker;
    }

    /** Notes what is out of reach, and has the model settle a long text's terms. A job that resumes keeps those that it began with. */
    void begin(List<List<Slice>> parts, Job.Size size) throws Halt {
        if (site.isWhole()) {
            unreachable = extras.unreachable();
        }
        TextsApart question = TextsApart.of(List.of("terms"));
        Segment segment = Segment.plain(question.slices().get(0));
        KeptAnswers answers = keep("\nterms", question);
        Optional<List<Glossary.Term>> earlier = answers.answer(segment).map(it -> RecurringTerms.parse(it.text()));
        if (earlier.isPresent()) {
            translation.settle(earlier.get());
        } else if (size.words() >= WORDS_THAT_NEED_TERMS && !setup.profile().onlyTranslates()) {
            var recurring = new RecurringTerms(
                    parts.stream()
                            .map(part -> part.stream().map(Slice::typed).toList())
                            .toList(),
                    translation.command().glossary(),
                    Math.min(MOST_TOKENS_OF_TERMS, setup.window() / 3));
            Optional<String> answer = recurring.isEmpty()
                    ? Optional.of("")
                    : asker.askOnce(Instructions.forTerms(translation.command()), recurring.list());
            if (answer.isEmpty()) {
                notes.add(Phrase.of("job.no_terms"));
            }
            List<Glossary.Term> chosen = recurring.read(answer.orElse(""));
            translation.settle(chosen);
            answers.keep(Map.of(segment, SegmentText.plain(RecurringTerms.format(chosen))));
        }
    }

    /** Translates what stands in no paragraph, and brings the tables in line. */
    void complete() throws Halt {
        List<SideText> texts = new ArrayList<>(site.isWhole() ? extras.sideTexts() : List.of());
        if (translation.command().comments()) {
            extras.comments().stream()
                    .filter(it -> !Job.marksADoubt(it.text(), watcher::word))
                    .forEach(texts::add);
        }
        translate(texts);
        if ((translation.turns() || translation.isRightToLeft()) && !extras.turn(translation.isRightToLeft())) {
            notes.add(Phrase.of("job.tables_not_turned"));
        }
        if (texts.stream().anyMatch(it -> it.kind() == SideText.Kind.CONTENTS_TITLE)) {
            if (!extras.updateContents(translation.isRightToLeft())) {
                notes.add(Phrase.of("job.contents_not_updated"));
            } else if (extras.isTracked()) {
                notes.add(Phrase.of("job.contents_on_accept"));
            }
        }
        unreachable.stream()
                .collect(Collectors.groupingBy(
                        Unreachable::key, TreeMap::new, Collectors.mapping(Unreachable::name, Collectors.toList())))
                .forEach((kind, names) -> notes.add(Phrase.of(
                        "unreachable." + kind,
                        names.size(),
                        names.stream()
                                        .filter(name -> !name.isBlank())
                                        .limit(MOST_NAMED)
                                        .collect(Collectors.joining(", "))
                                + (names.size() > MOST_NAMED ? ", …" : ""))));
    }

    /** Marks each doubtful paragraph with a comment. */
    void mark(Map<Slice, List<Doubt>> doubts) {
        Map<Slice, String> comments = new LinkedHashMap<>();
        doubts.forEach((slice, own) -> comments.put(
                slice,
                watcher.word(Phrase.of(
                        "doubt.comment",
                        own.stream().map(Doubt::phrase).map(watcher::word).collect(Collectors.joining(" "))))));
        extras.comment(comments).forEach(slice -> notes.add(Phrase.of("job.not_marked", Tally.opening(slice))));
    }

    void saveMemory() {
        try {
            translation.saveMemory();
        } catch (UnusableFile e) {
            notes.add(e.phrase());
        }
    }

    /** Forgets what was kept for resuming. */
    void forget() {
        kept.forEach(answers -> answers.finish(true));
    }

    List<Phrase> notes() {
        return notes;
    }

    List<Unreachable> unreachable() {
        return unreachable;
    }

    /** Line by line, since an answer must have as many paragraphs as its passage. */
    private void translate(List<SideText> texts) throws Halt {
        List<String> lines = texts.stream()
                .flatMap(it -> it.text().lines())
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !FILE_NAME.matcher(line).matches())
                .distinct()
                .toList();
        if (lines.isEmpty()) {
            return;
        }
        Map<String, String> translated = translate(TextsApart.of(lines));
        Map<SideText, String> changes = new LinkedHashMap<>();
        for (SideText text : texts) {
            String now = text.text()
                    .lines()
                    .map(line -> translated.getOrDefault(line.strip(), line))
                    .collect(Collectors.joining("\n"));
            if (!now.equals(text.text().lines().collect(Collectors.joining("\n")))) {
                changes.put(text, now);
            }
        }
        extras.relabel(changes)
                .forEach(text -> notes.add(
                        Phrase.of("job.side_text_left", Excerpt.opening(text.text(), Tally.LONGEST_OPENING), "")));
    }

    /** No comment can mark these, so a doubtful one stays as it was. */
    private Map<String, String> translate(TextsApart texts) throws Halt {
        KeptAnswers answers = keep("\nside texts", texts);
        Map<String, String> translated = new HashMap<>();
        var sink = new Asker.Sink() {
            @Override
            public void answered(Map<Segment, SegmentText> fresh) {
                answers.keep(fresh);
                fresh.forEach(this::take);
            }

            @Override
            public void failed(Segment segment, Cause cause) {
                notes.add(Phrase.of("job.side_text_left", Tally.opening(segment.slice()), cause.phrase()));
            }

            void take(Segment segment, SegmentText words) {
                translation.doubts(segment, words).stream()
                        .findFirst()
                        .ifPresentOrElse(doubt -> failed(segment, new Cause(doubt.code(), doubt.phrase())), () -> {
                            translated.put(segment.slice().typed(), words.text());
                            translation.remember(segment, words);
                        });
            }
        };
        List<Slice> open = new ArrayList<>();
        for (Slice slice : texts.slices().stream()
                .filter(it -> Parts.hasWords(it) && !answers.isWritten(it))
                .toList()) {
            Segment segment = Segment.plain(slice);
            translation
                    .remembered(segment)
                    .ifPresentOrElse(
                            match -> translated.put(slice.typed(), match.words().text()),
                            () -> answers.answer(segment)
                                    .ifPresentOrElse(words -> sink.take(segment, words), () -> open.add(slice)));
        }
        for (List<Slice> part : Parts.of(texts.snapshot(), open, setup)) {
            asker.ask(
                    new Asker.Source(texts.snapshot(), texts.snapshot().everything(), sink),
                    part.stream().map(Segment::plain).toList());
        }
        return translated;
    }

    private KeptAnswers keep(String name, TextsApart texts) {
        var answers = new KeptAnswers(setup.store(), translation.command(), name, setup.signature(), texts.slices());
        kept.add(answers);
        return answers;
    }
}
