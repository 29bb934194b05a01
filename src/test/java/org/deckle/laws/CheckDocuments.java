package org.deckle.laws;

import com.sun.star.lang.DisposedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.deckle.testing.Office;

/** The program behind {@code scripts/check-documents}, which has read and checked the options. */
public final class CheckDocuments {
    private final Checks.Options options;
    private final int timeoutSeconds;
    private final List<Double> tagShares = new ArrayList<>();
    private Office office;

    private CheckDocuments(Checks.Options options, int timeoutSeconds) {
        this.options = options;
        this.timeoutSeconds = timeoutSeconds;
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
        stopOffice();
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
            if (office == null) {
                office = Office.start();
            }
            long start = System.nanoTime();
            guarded(checks, step);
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

    /** A crash or a hang fails one step, and the next gets a new office. */
    private void guarded(Checks checks, Checks.Step step) throws InterruptedException {
        Office running = office;
        ProcessHandle process = running.process();
        var task = new FutureTask<Void>(() -> checks.run(running, step), null);
        var worker = new Thread(task, "check");
        worker.setDaemon(true);
        worker.start();
        String fault;
        try {
            task.get(timeoutSeconds, TimeUnit.SECONDS);
            return;
        } catch (TimeoutException e) {
            fault = "no end after " + timeoutSeconds + " s; --timeout allows more" + calls(worker.getStackTrace());
        } catch (ExecutionException e) {
            Throwable cause = e.getCause();
            fault = cause instanceof DisposedException || !process.isAlive()
                    ? "the office crashed: " + cause
                    : cause.toString();
            fault += calls(cause.getStackTrace());
        }
        process.destroyForcibly();
        worker.join(TimeUnit.SECONDS.toMillis(30));
        checks.fail(step.toString(), fault);
        stopOffice();
    }

    /** The calls of the checker that were under way. */
    private static String calls(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(frame -> frame.getClassName().startsWith("org.deckle."))
                .limit(5)
                .map(frame -> "\nat " + frame)
                .collect(Collectors.joining());
    }

    private void stopOffice() {
        if (office != null) {
            office.close();
            office = null;
        }
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
