package org.deckle.chat.transcript;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.deckle.commands.reading.Finding;
import org.deckle.text.Phrase;
import org.deckle.tools.Attempt;
import org.deckle.tools.call.Spot;

/**
 * One item of a transcript.
 *
 * @param was for a sample, the words that its text replaced; for a citation or a review, its number; for a finding, its verdict
 * @param spot the place in the document that it is about
 * @param detail for a citation, its source; for a review, its request; for a finding, its rule
 */
public record Entry(Kind kind, String text, String was, Optional<Spot> spot, String detail) {
    /** The names are stored. */
    public enum Kind {
        /** What the user typed. */
        REQUEST,
        /** A menu command. */
        COMMAND,
        /** The model's words, in Markdown. */
        REPLY,
        /** A tool call, or a remark of Deckle's own. */
        ACTIVITY,
        /** The before and after of an edit. */
        SAMPLE,
        /** A quotation that the document or a source has. */
        CITATION,
        PROBLEM,
        /** What a check or a reading job found. */
        FINDING,
        /** What has become of a reply's edits. Its text is the name of an {@code Attempt.Fate}. */
        REVIEW
    }

    public Entry(Kind kind, String text, String was) {
        this(kind, text, was, Optional.empty(), "");
    }

    public Entry(Kind kind, String text) {
        this(kind, text, "");
    }

    public static Entry activity(String key, Object... arguments) {
        return new Entry(Kind.ACTIVITY, Strings.get(key, arguments));
    }

    public static Entry problem(String key, Object... arguments) {
        return problem(Phrase.of(key, arguments));
    }

    public static Entry problem(Phrase phrase) {
        return new Entry(Kind.PROBLEM, Strings.get(phrase));
    }

    public Entry at(Spot place) {
        return new Entry(kind, text, was, Optional.of(place), detail);
    }

    public Entry about(String more) {
        return new Entry(kind, text, was, spot, more);
    }

    public boolean isUsers() {
        return kind == Kind.REQUEST || kind == Kind.COMMAND;
    }

    public boolean isEdit() {
        return kind == Kind.ACTIVITY && spot.isPresent();
    }

    public boolean has(Attempt.Fate fate) {
        return kind == Kind.REVIEW && text.equals(fate.name());
    }

    /** Whether it is a rule that the document does not meet, or may not. */
    public boolean needsWork() {
        return kind == Kind.FINDING && !detail.isEmpty() && !was.equals(Finding.Verdict.MET.key());
    }

    /** Those of the last request. */
    public static List<Entry> latest(List<Entry> all) {
        return all.subList(
                IntStream.range(0, all.size())
                        .filter(i -> all.get(i).isUsers())
                        .max()
                        .orElse(0),
                all.size());
    }
}
