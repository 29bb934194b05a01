package org.deckle.laws;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The program behind {@code scripts/check-documents}, which has read and checked the options. */
public final class CheckDocuments {
    private final Checks.Options options;
    private final GuardedOffice office;
    private final List<Double> tagShares = new ArrayList<>();

    private CheckDocuments(Checks.Options options, int timeoutSeconds) {
        this.options = options;
        this.office = new GuardedOffice(timeoutSeconds);
    }

    /** Arguments: checks, mode, seed, timeout, most tracked paragraphs, folder to keep in (or nothing), files. */
    public static void main(String[] arguments) throws InterruptedException {
        var options = new Checks.Options(
                Arrays.stream(arguments[0].split(",")).map(Integer::valueOf).collect(Collectors.toSet()),
                arguments[1].equals("both") ? List.of(false, true) : List.of(arguments[1].equals("tracked")),
                Long.parseLong(arguments[2]),
                Integer.parseInt(arguments[4]),
                Optional.of(arguments[5]).filter(folder -> !folder.isEmpty()).map(Path::of));
        List<Path> files = Arrays.stream(arguments).skip(6).map(Path::of).toList();
        System.exit(new CheckDocuments(options, Integer.parseInt(arguments[3])).run(files) ? 0 : 1);
    }

    private boolean run(List<Path> files) throws InterruptedException {
        List<String> failed = new ArrayList<>();
        for (Path file : files) {
            if (!check(file)) {
                failed.add(file.getFileName().toString());
            }
        }
        office.close();
        System.out.printf("%n%d of %d documents pass.%n", files.size() - failed.size(), files.size());
        if (!failed.isEmpty()) {
            System.out.println("Failed: " + String.join(" ", failed));
        }
        if (!tagShares.isEmpty()) {
            tagShares.sort(null);
            double median = (tagShares.get((tagShares.size() - 1) / 2) + tagShares.get(tagShares.size() / 2)) / 2;
            System.out.println("Tags take " + percent(median) + " of the median document's Markdown.");
        }
        return failed.isEmpty();
    }

    private boolean check(Path file) throws InterruptedException {
        var checks = new Checks(file, options);
        long nanos = 0;
        for (Checks.Step step : checks.steps()) {
            office.ready();
            long start = System.nanoTime();
            office.run(running -> checks.run(running, step)).ifPresent(fault -> checks.fail(step.toString(), fault));
            nanos += System.nanoTime() - start;
        }
        List<String> failures = checks.failures();
        checks.tagShare().ifPresent(tagShares::add);
        System.out.printf(
                Locale.ROOT,
                "%s %s  %.1f s%s%s%n",
                failures.isEmpty() ? "ok  " : "FAIL",
                file.getFileName(),
                nanos / 1e9,
                checks.tagShare().isPresent()
                        ? "  tags " + percent(checks.tagShare().getAsDouble())
                        : "",
                checks.samples().isEmpty() ? "" : "  " + checks.samples().size() + " samples");
        checks.remarks().forEach(remark -> System.out.println("  note: " + remark));
        failures.forEach(failure -> System.out.println("  " + failure.replace("\n", "\n      ")));
        return failures.isEmpty();
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
