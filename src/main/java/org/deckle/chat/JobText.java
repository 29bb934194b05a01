package org.deckle.chat;

import java.util.ArrayList;
import java.util.List;
import org.deckle.commands.Cause;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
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

    static List<Entry> of(Report report, Mode mode) {
        List<Entry> lines = new ArrayList<>();
        if (report.cause().isEmpty() || report.counts().changed() > 0) {
            lines.addAll(EffectText.of(report.effect()));
        }
        if (report.counts().resumed() > 0) {
            lines.add(Entry.activity("job.resumed", report.counts().resumed()));
        }
        // The deed has told of what is not tracked.
        report.notes().stream()
                .filter(note -> !note.key().equals("job.untracked"))
                .forEach(note -> lines.add(new Entry(Entry.Kind.ACTIVITY, Strings.get(note))));
        list(
                report.termsMissed().stream()
                        .map(it -> Entry.activity(
                                "job.term_missed",
                                it.term().source(),
                                String.join(" / ", it.term().targets()),
                                it.paragraphs(),
                                it.firstOpening()))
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
