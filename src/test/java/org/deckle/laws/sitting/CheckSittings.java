package org.deckle.laws.sitting;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.deckle.laws.GuardedOffice;
import org.deckle.laws.sitting.Report.Made;
import org.deckle.testing.Office;

/** The program behind {@code scripts/check-documents --sittings}, which has read and checked the options. */
public final class CheckSittings {
    private final GuardedOffice office;
    private final Set<Ending> endings;
    private final boolean printsCalls;
    private final String toShrink;
    private final List<Report> reports = new ArrayList<>();

    private CheckSittings(GuardedOffice office, Set<Ending> endings, boolean printsCalls, String toShrink) {
        this.office = office;
        this.endings = endings;
        this.printsCalls = printsCalls;
        this.toShrink = toShrink;
    }

    /** Arguments: sittings a file, first seed, timeout, endings, whether to print calls, fault to shrink, whether to take detours, files. */
    public static void main(String[] arguments) throws InterruptedException {
        Set<Ending> endings = EnumSet.noneOf(Ending.class);
        Arrays.stream(arguments[3].split(",", -1))
                .forEach(name -> endings.add(Ending.valueOf(name.toUpperCase(Locale.ROOT))));
        long first = Long.parseLong(arguments[1]);
        boolean passed;
        try (var office = new GuardedOffice(Integer.parseInt(arguments[2]))) {
            var check = new CheckSittings(office, endings, Boolean.parseBoolean(arguments[4]), arguments[5]);
            for (String name : List.of(arguments).subList(7, arguments.length)) {
                var sittings = new Sittings(Path.of(name));
                for (long seed = first; seed < first + Integer.parseInt(arguments[0]); seed++) {
                    check.sit(Path.of(name), sittings, seed, Boolean.parseBoolean(arguments[6]));
                }
            }
            passed = check.summarise();
        }
        System.exit(passed ? 0 : 1);
    }

    private void sit(Path file, Sittings sittings, long seed, boolean detours) throws InterruptedException {
        office.ready();
        long start = System.nanoTime();
        Report report = guarded((running, into) -> sittings.invent(running, seed, detours, endings, into));
        reports.add(report);
        System.out.printf(
                Locale.ROOT,
                "%s %s  seed %d  %d calls  %.1f s%n",
                report.failures().findAny().isEmpty() ? "ok  " : "FAIL",
                file.getFileName(),
                seed,
                report.made.size(),
                (System.nanoTime() - start) / 1e9);
        if (printsCalls) {
            print("calls", "\n" + report.calls());
        } else {
            report.refused().forEach(made -> print("refused", made.toString()));
        }
        report.faults.forEach(CheckSittings::print);
        Optional<String> fault = toShrink.equals("any")
                ? report.failures().findFirst()
                : Optional.of(toShrink).filter(report::has);
        if (fault.isPresent()) {
            shrink(sittings, report, fault.get());
        }
    }

    /** Only the fault's own ending is played, unless the fault needs the others before it. */
    private void shrink(Sittings sittings, Report report, String fault) throws InterruptedException {
        Set<Ending> own = EnumSet.copyOf(endings);
        own.removeIf(ending -> !fault.split("-", 2)[0].equals(ending.toString()));
        Set<Ending> needed = replay(sittings, report.steps(), own).has(fault) ? own : endings;
        Report least = Shrinker.shrink(report, fault, steps -> replay(sittings, steps, needed));
        print(
                "shrunk for " + fault + ", with the endings " + needed,
                "\n" + least.calls() + "\n" + least.faults.getOrDefault(fault, ""));
    }

    private Report replay(Sittings sittings, List<Step> steps, Set<Ending> chosen) throws InterruptedException {
        return guarded((running, into) -> sittings.replay(running, steps, chosen, into));
    }

    private Report guarded(BiConsumer<Office, Report> sitting) throws InterruptedException {
        var report = new Report();
        office.run(running -> sitting.accept(running, report))
                .ifPresent(fault -> report.faults.put(Report.CRASH, fault));
        return report;
    }

    private boolean summarise() {
        System.out.printf("%n%d sittings; %d crashed or hung.%n", reports.size(), count(Report.CRASH));
        for (Ending ending : endings) {
            long judged = reports.stream()
                    .filter(report -> report.judged.contains(ending))
                    .count();
            System.out.printf(
                    "%-6s  %d judged, %d wrong, %d more differ in how words look, %d more in other formatting%n",
                    ending,
                    judged,
                    count(ending.toString()),
                    count(ending + Report.LOOKS),
                    count(ending + Report.FORMATTING));
        }
        int calls = reports.stream().mapToInt(report -> report.made.size()).sum();
        List<Made> refused = reports.stream().flatMap(Report::refused).toList();
        System.out.printf(
                Locale.ROOT,
                "%d of %d calls were refused (%.1f%%).%n",
                refused.size(),
                calls,
                100.0 * refused.size() / Math.max(1, calls));
        Map<String, Long> reasons = refused.stream()
                .collect(Collectors.groupingBy(
                        made -> made.refusal().orElseThrow() + ": "
                                + made.message()
                                        .replaceAll("\"[^\"]*\"|“[^”]*”", "…")
                                        .replaceAll("\\d+", "N"),
                        TreeMap::new,
                        Collectors.counting()));
        reasons.forEach((reason, times) -> System.out.printf("%5d  %s%n", times, reason));
        return reports.stream().flatMap(Report::failures).findAny().isEmpty();
    }

    private long count(String fault) {
        return reports.stream().filter(report -> report.has(fault)).count();
    }

    private static void print(String name, String detail) {
        System.out.println("  " + name + ": " + detail.stripTrailing().replace("\n", "\n      "));
    }
}
