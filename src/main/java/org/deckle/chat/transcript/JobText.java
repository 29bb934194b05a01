package org.deckle.chat.transcript;

import java.util.ArrayList;
import java.util.List;
import org.deckle.commands.Cause;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.bilingual.Bilingual;
import org.deckle.llm.api.ErrorCode;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Mode;

/** Says in plain words how a job is going, and how it ended. */
public final class JobText {
    private static final int MOST_LISTED = 20;

    private JobText() {}

    public static Phrase of(Job.Size size) {
        return Phrase.of("job.size", size.words(), size.requests(), (size.tokens() + 99) / 100 * 100);
    }

    public static Phrase of(Job.Progress progress) {
        return progress.left()
                .map(left -> left.toSeconds() < 90
                        ? Phrase.of("job.seconds_left", progress.settled(), progress.total(), left.toSeconds() + 1)
                        : Phrase.of(
                                "job.minutes_left",
                                progress.settled(),
                                progress.total(),
                                left.plusSeconds(30).toMinutes()))
                .orElse(Phrase.of("job.progress", progress.settled(), progress.total()));
    }

    public static List<Entry> of(Report report, Mode mode) {
        List<Entry> lines = new ArrayList<>();
        if (report.cause().isEmpty() || report.counts().changed() > 0) {
            lines.addAll(EffectText.of(report.effect()));
        }
        if (report.counts().resumed() > 0) {
            lines.add(Entry.activity("job.resumed", report.counts().resumed()));
        }
        if (report.counts().remembered() > 0) {
            lines.add(Entry.activity("job.remembered", report.counts().remembered()));
        }
        report.review()
                .terms()
                .ifPresent(terms ->
                        lines.add(Entry.activity("job.terms", terms.chosen().size())));
        // The effect has told of what is not tracked.
        report.notes().stream()
                .filter(note -> !note.key().equals("job.untracked"))
                .forEach(note -> lines.add(new Entry(Entry.Kind.ACTIVITY, Strings.get(note))));
        if (!report.review().toCheck().isEmpty()) {
            lines.add(Entry.problem("doubt.some"));
        }
        list(
                report.review().toCheck().stream()
                        .map(it -> Entry.activity(
                                "job.to_check", it.opening(), it.cause().phrase()))
                        .toList(),
                lines);
        report.cause()
                .ifPresent(cause -> lines.add(new Entry(
                        cause.code().equals(ErrorCode.STOPPED.key()) ? Entry.Kind.ACTIVITY : Entry.Kind.PROBLEM,
                        Strings.get(forUser(cause, mode))
                                + report.account()
                                        .map(it -> " " + Strings.get(it))
                                        .orElse(""))));
        if (report.counts().total() > 1) {
            boolean mixed = report.failure().isPresent()
                    || report.cause()
                            .filter(it -> it.code().equals("incomplete"))
                            .isPresent();
            list(
                    report.left().stream()
                            .filter(left -> !left.cause().code().equals("not_reached"))
                            .map(left -> Entry.activity(
                                    "job.left", left.opening(), mixed ? forUser(left.cause(), mode) : ""))
                            .toList(),
                    lines);
        }
        return lines;
    }

    public static List<Entry> of(Bilingual.Lesson lesson) {
        List<Entry> lines = new ArrayList<>(List.of(new Entry(Entry.Kind.ACTIVITY, Strings.get(lesson.phrase()))));
        list(
                lesson.unpaired().stream()
                        .map(opening -> Entry.activity("learn.unpaired", opening))
                        .toList(),
                lines);
        return lines;
    }

    /** Whether a job has told of doubtful paragraphs since the last of them was settled. */
    public static boolean hasDoubts(List<Entry> transcript) {
        return transcript.lastIndexOf(Entry.problem("doubt.some"))
                > transcript.lastIndexOf(Entry.activity("doubt.none_left"));
    }

    private static void list(List<Entry> rows, List<Entry> lines) {
        lines.addAll(rows.subList(0, Math.min(MOST_LISTED, rows.size())));
        if (rows.size() > MOST_LISTED) {
            lines.add(Entry.activity("job.more", rows.size() - MOST_LISTED));
        }
    }

    private static Phrase forUser(Cause cause, Mode mode) {
        return cause.isRefusal()
                ? Phrase.of(
                        "activity.refused",
                        EffectText.refusal(cause.code(), cause.phrase().inEnglish(), mode))
                : cause.phrase();
    }
}
