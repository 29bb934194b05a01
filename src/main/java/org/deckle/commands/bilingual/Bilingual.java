package org.deckle.commands.bilingual;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.commands.Job;
import org.deckle.commands.check.Doubt;
import org.deckle.commands.check.TranslationCheck;
import org.deckle.commands.check.WebAddresses;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.memory.TranslationMemory;
import org.deckle.document.Linguistics;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Range;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.tools.Toolbox;
import org.deckle.tools.job.JobRange;

/** A document and its translation, as they are now. Reading them throws a refusal if one has been closed. */
public final class Bilingual {
    /**
     * What a memory has learned, in paragraphs.
     *
     * @param corrected those that are new to it or worded otherwise
     * @param confirmed those that it had already, and now knows a person has seen
     * @param unpaired the openings of those that it has not learned
     */
    public record Lesson(int corrected, int confirmed, List<String> unpaired) {
        public Phrase phrase() {
            return Phrase.of("learn.done", corrected, confirmed);
        }

        public ObjectNode json() {
            ObjectNode json =
                    JsonNodeFactory.instance.objectNode().put("status", corrected + confirmed > 0 ? "ok" : "unchanged");
            json.put("summary", phrase().inEnglish());
            json.putObject("counts")
                    .put("corrected", corrected)
                    .put("confirmed", confirmed)
                    .put("left", unpaired.size());
            ArrayNode rows = json.putArray("left");
            unpaired.forEach(text -> rows.addObject().put("text", text).put("code", "unpaired"));
            return json;
        }
    }

    private static final int LONGEST_OPENING = 60;

    private final Side source;
    private final Side target;
    private final Linguistics linguistics;
    private final List<Comment> comments;

    public Bilingual(Toolbox original, Toolbox translation) {
        JobRange whole = translation.whole();
        this.source = Side.of(original.whole());
        this.target = Side.of(whole);
        this.linguistics = whole.linguistics();
        this.comments = whole.extras().threads();
    }

    /** Adds each pair to the memory as a person's work. */
    public Lesson teach(TranslationMemory memory, Function<Phrase, String> wording) throws UnusableFile {
        Predicate<Map.Entry<String, String>> belongsElsewhere = memory.belongsElsewhere();
        TranslationCheck check = check();
        List<Range> marked = comments.stream()
                .filter(it -> !it.resolved() && Job.marksADoubt(it.text(), wording))
                .flatMap(it -> it.range().stream())
                .toList();
        Map<Segment, SegmentText> corrected = new LinkedHashMap<>();
        Map<Segment, SegmentText> confirmed = new LinkedHashMap<>();
        List<String> unpaired = new ArrayList<>();
        for (Aligner.Row row : Aligner.align(source, target, memory::translations)) {
            String was = text(row.source());
            String now = text(row.target());
            if (WebAddresses.without(was + " " + now).codePoints().noneMatch(Character::isLetter)) {
                continue;
            }
            // The original may have changed since, and a job may have left a paragraph as it was.
            if (!row.sure()
                    || belongsElsewhere.test(Map.entry(was, now))
                    || isUnsettled(row.target().orElseThrow(), check.doubts(was, now), marked)) {
                unpaired.add(Excerpt.opening(now.isEmpty() ? was : now, LONGEST_OPENING));
                continue;
            }
            Segment original = row.source().orElseThrow();
            Optional<SegmentText> known = memory.match(original).map(TranslationMemory.Match::words);
            SegmentText words = original.inOwnIds(row.target().orElseThrow(), known.orElse(original.unchanged()));
            boolean same = known.filter(it -> TranslationMemory.key(it.text()).equals(TranslationMemory.key(now)))
                    .isPresent();
            (same ? confirmed : corrected).put(original, same && !original.fits(words) ? known.orElseThrow() : words);
        }
        // Of a paragraph that comes twice and was corrected once, the correction lasts.
        Stream.of(confirmed, corrected)
                .forEach(some -> some.forEach((original, words) -> memory.add(original, words, true)));
        memory.save(source.language());
        return new Lesson(corrected.size(), confirmed.size(), unpaired);
    }

    /** A flat ODT with the two side by side. A memory, if there is one, helps to pair them. */
    public byte[] table(Optional<TranslationMemory> memory, Function<Phrase, String> words) {
        TranslationCheck check = check();
        var table = new BilingualTable(source.language(), target.language(), words);
        for (Aligner.Row row : Aligner.align(
                source, target, text -> memory.map(it -> it.translations(text)).orElse(List.of()))) {
            Stream<Phrase> remarks = row.source().isEmpty() || row.target().isEmpty()
                    ? Stream.of(Phrase.of("bilingual.alone"))
                    : check.doubts(text(row.source()), text(row.target())).stream()
                            .map(Doubt::phrase);
            table.add(
                    row.source().map(Segment::slice),
                    row.target().map(Segment::slice),
                    remarks.map(words).collect(Collectors.joining(" ")));
        }
        return table.bytes();
    }

    /** A person who deletes or resolves the comment on a doubtful paragraph vouches for it. */
    private static boolean isUnsettled(Segment translation, List<Doubt> doubts, List<Range> marked) {
        return doubts.stream().anyMatch(Doubt::isUntranslated)
                || (!doubts.isEmpty()
                        && marked.stream()
                                .anyMatch(translation.slice().paragraph().range()::contains));
    }

    private TranslationCheck check() {
        return new TranslationCheck(linguistics, source.language(), target.language(), Glossary.NONE);
    }

    private static String text(Optional<Segment> segment) {
        return segment.map(it -> it.unchanged().text()).orElse("");
    }
}
