package org.deckle.chat.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.commands.reading.Finding;
import org.deckle.commands.reading.Findings;
import org.deckle.llm.api.ErrorCode;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Consent;
import org.deckle.tools.problems.Problem;
import org.deckle.tools.source.Comparison;

/** Lists what a check, a comparison or a reading job found. Each line leads to its place. */
public final class FindingText {
    private static final int MOST_LISTED = 100;
    private static final int LONGEST_QUOTE = 70;

    private FindingText() {}

    public static List<Entry> ofProblems(List<Problem> problems) {
        return listed(
                Entry.activity("check.count", problems.size()),
                problems.stream()
                        .map(it -> finding(Strings.get("check." + it.kind().key(), it.words()))
                                .at(it.spot())));
    }

    public static List<Entry> ofComparison(List<Comparison> changes, String source) {
        return listed(
                Entry.activity("compare.count", changes.size(), source),
                changes.stream()
                        .map(it -> (it.isMove()
                                        ? finding(Strings.get("compare.moved", brief(it.text())))
                                        : sample(it.was(), it.text()))
                                .at(it.spot())));
    }

    public static List<Entry> of(Consent.Proposal proposal) {
        String authors =
                proposal.items().stream().map(Consent.Item::author).distinct().collect(Collectors.joining(", "));
        return listed(
                finding(Strings.get(
                        proposal.accept() ? "settle.ask_accept" : "settle.ask_reject",
                        proposal.items().size(),
                        authors)),
                proposal.items().stream()
                        .map(it -> ((it.deleted() + it.inserted()).isBlank()
                                        ? finding(Strings.get("settle.spaces"))
                                        : sample(it.deleted(), it.inserted()))
                                .at(it.spot())));
    }

    /** The model goes on to say what an examination found, so only a playbook's findings are listed. */
    public static List<Entry> of(Findings findings) {
        List<Entry> lines = new ArrayList<>();
        List<Finding> judged =
                findings.all().stream().filter(it -> it.verdict().isPresent()).toList();
        if (findings.failure().isEmpty()) {
            lines.add(
                    judged.isEmpty()
                            ? Entry.activity(
                                    "reading.done",
                                    findings.source().isEmpty() ? Phrase.of("place.document") : findings.source(),
                                    findings.all().size())
                            : Entry.activity(
                                    "playbook.count",
                                    judged.stream()
                                            .filter(it -> it.verdict().get() == Finding.Verdict.MET)
                                            .count(),
                                    judged.size()));
        }
        judged.forEach(it -> lines.add(
                new Entry(Entry.Kind.FINDING, it.text(), it.verdict().get().key(), it.spot(), it.rule())));
        findings.notes().forEach(note -> lines.add(new Entry(Entry.Kind.ACTIVITY, Strings.get(note))));
        findings.failure()
                .ifPresent(cause -> lines.add(new Entry(
                        cause.code().equals(ErrorCode.STOPPED.key()) ? Entry.Kind.ACTIVITY : Entry.Kind.PROBLEM,
                        Strings.get(cause.phrase()))));
        return lines;
    }

    private static List<Entry> listed(Entry heading, Stream<Entry> found) {
        List<Entry> all = found.toList();
        List<Entry> lines = new ArrayList<>(List.of(heading));
        lines.addAll(all.subList(0, Math.min(MOST_LISTED, all.size())));
        if (all.size() > MOST_LISTED) {
            lines.add(Entry.activity("job.more", all.size() - MOST_LISTED));
        }
        return lines;
    }

    private static Entry finding(String text) {
        return new Entry(Entry.Kind.FINDING, text);
    }

    private static Entry sample(String was, String text) {
        return new Entry(Entry.Kind.SAMPLE, brief(text), brief(was));
    }

    private static String brief(String text) {
        return Excerpt.opening(text, LONGEST_QUOTE);
    }
}
