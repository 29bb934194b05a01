package org.deckle.commands;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.glossary.SettledTerms;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Unreachable;
import org.deckle.text.Phrase;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.job.JobRange;

/**
 * How a job ended.
 *
 * @param failure what ended it early, or kept it from starting
 * @param left the paragraphs that stay as they were, in reading order
 * @param review what a translation leaves for a person
 * @param rest how to go on, if it began and is not complete
 * @param position where its text is now; empty if the document could not be read
 */
public record Report(
        Optional<Cause> failure,
        Counts counts,
        List<Left> left,
        List<TermMissed> termsMissed,
        List<Phrase> notes,
        ToolEffect effect,
        Optional<JobRange.Position> position,
        Review review,
        Optional<Rest> rest) {
    /**
     * Counts of paragraphs.
     *
     * @param done those that have their answer, of which some were {@code changed} by it
     * @param resumed those done without asking, with the answers of an earlier run
     * @param remembered those done without asking, from the translation memory
     */
    public record Counts(int total, int done, int changed, int resumed, int remembered) {}

    /**
     * For a person to look at.
     *
     * @param toCheck the paragraphs that were written in spite of a doubt, in reading order
     * @param terms those that the model settled on
     */
    public record Review(List<Left> toCheck, Optional<SettledTerms> terms, List<Unreachable> unreachable) {
        static final Review NONE = new Review(List.of(), Optional.empty(), List.of());
    }

    public record Rest(Command command, Scope scope) {}

    /** A paragraph that was not done, or is doubtful. Its range is empty if it has been deleted. */
    public record Left(String opening, Optional<Range> range, Cause cause) {}

    /** A glossary term, and the paragraphs whose translation lacks it. */
    public record TermMissed(Glossary.Term term, int paragraphs, String firstOpening) {}

    static Report unstarted(Cause cause) {
        return new Report(
                Optional.of(cause),
                new Counts(0, 0, 0, 0, 0),
                List.of(),
                List.of(),
                List.of(),
                ToolEffect.NONE,
                Optional.empty(),
                Review.NONE,
                Optional.empty());
    }

    /** Why the job is not complete: what ended it, or what all that is left has in common, or else "incomplete". */
    public Optional<Cause> cause() {
        return failure.or(() -> left.stream()
                .map(Left::cause)
                .reduce((a, b) -> a.code().equals(b.code()) ? a : Cause.named("incomplete")));
    }

    /** What was and was not done, for a job that is not complete. A refusal to start says that itself. */
    public Optional<Phrase> account() {
        return counts.total == 0 && failure.filter(Cause::isRefusal).isPresent()
                ? Optional.empty()
                : Optional.of(
                        counts.done == 0
                                ? Phrase.of("account.edits", 0)
                                : Phrase.of("job.account", counts.done, counts.total, left.size()));
    }

    /** For macros, the command line and models. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("status", cause().isPresent() ? "error" : counts.changed > 0 ? "ok" : "unchanged");
        cause().ifPresent(cause -> json.put("code", cause.code())
                .put(
                        "message",
                        cause.phrase().inEnglish()
                                + account().map(it -> " " + it.inEnglish()).orElse("")));
        json.put("replacements", Math.min(1, counts.changed));
        position.ifPresent(it -> json.put("start", it.range().start())
                .put("end", it.range().end())
                .put("revision", it.revision()));
        json.putObject("counts")
                .put("total", counts.total)
                .put("done", counts.done)
                .put("changed", counts.changed)
                .put("resumed", counts.resumed)
                .put("remembered", counts.remembered)
                .put("left", left.size());
        ArrayNode rows = json.putArray("left");
        left.forEach(paragraph -> row(rows, paragraph));
        ArrayNode doubts = json.putArray("to_check");
        review.toCheck.forEach(paragraph ->
                row(doubts, paragraph).put("message", paragraph.cause.phrase().inEnglish()));
        ArrayNode settled = json.putArray("terms");
        review.terms.stream()
                .flatMap(it -> it.chosen().stream())
                .forEach(it -> settled.addObject()
                        .put("term", it.source())
                        .put("translation", it.targets().get(0)));
        ArrayNode unreached = json.putArray("unreachable");
        review.unreachable.forEach(
                it -> unreached.addObject().put("kind", it.key()).put("name", it.name()));
        ArrayNode terms = json.putArray("terms_not_followed");
        termsMissed.forEach(it -> terms.addObject()
                .put("term", it.term.source())
                .put("translation", String.join(" | ", it.term.targets()))
                .put("paragraphs", it.paragraphs)
                .put("text", it.firstOpening));
        ArrayNode lines = json.putArray("notes");
        notes.forEach(note -> lines.add(note.inEnglish()));
        return json;
    }

    private static ObjectNode row(ArrayNode rows, Left paragraph) {
        ObjectNode row = rows.addObject().put("text", paragraph.opening).put("code", paragraph.cause.code());
        paragraph.range.ifPresent(range -> row.put("start", range.start()).put("end", range.end()));
        return row;
    }
}
