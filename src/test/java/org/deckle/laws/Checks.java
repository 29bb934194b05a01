package org.deckle.laws;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;

/** The six checks on one document. */
final class Checks {
    record Options(Set<Integer> checks, List<Boolean> tracking, long seed, int trackedParagraphs, Optional<Path> keep) {
        static final Options ALL =
                new Options(Set.of(1, 2, 3, 4, 5, 6), List.of(false, true), 1, Integer.MAX_VALUE, Optional.empty());

        /** Check 4 undoes 2 and 3, and check 5 saves 3. */
        boolean runs(int check) {
            boolean undoesBoth = checks.contains(4) && !checks.contains(2) && !checks.contains(3);
            return checks.contains(check)
                    || ((check == 2 || check == 3) && undoesBoth)
                    || (check == 3 && checks.contains(5));
        }
    }

    /** Check 1, 2, 3 or 6 in one mode, with the checks that follow from it. */
    record Step(int check, boolean tracked) {
        @Override
        public String toString() {
            return check + (tracked ? " tracked" : " untracked");
        }
    }

    /** Saving as ODT rearranges tracked changes from Word in the open document, so it comes last. */
    private static final List<String> FORMATS = List.of("docx", "odt");

    private static final Map<String, String> FILTERS = Map.of("odt", "writer8", "docx", "MS Word 2007 XML");

    private final Path file;
    private final Options options;
    private final List<String> failures = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final Map<Boolean, List<Export>> savedOriginals = new HashMap<>();
    private OptionalDouble tagShare = OptionalDouble.empty();
    private List<Sample> samples = List.of();
    private Office office;
    private Step step;
    private Trial trial;

    Checks(Path file, Options options) {
        this.file = file;
        this.options = options;
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (int check : List.of(1, 2, 3, 6)) {
            for (boolean tracked : options.tracking) {
                if (options.runs(check)) {
                    steps.add(new Step(check, tracked));
                }
            }
        }
        return steps;
    }

    List<String> failures() {
        return List.copyOf(failures);
    }

    List<String> remarks() {
        return remarks.stream().distinct().toList();
    }

    OptionalDouble tagShare() {
        return tagShare;
    }

    List<Sample> samples() {
        return samples;
    }

    void fail(String check, String fault) {
        if (!fault.isEmpty()) {
            failures.add("check " + check + ": " + fault);
        }
    }

    void run(Office running, Step next) {
        office = running;
        step = next;
        try {
            trial = new Trial(office, file, step.tracked);
            keep("before.txt", trial.before);
            switch (step.check) {
                case 1 -> writeBack();
                case 2 -> sampledWords();
                case 3 -> everyWord();
                default -> markup();
            }
        } catch (Trial.Stopped e) {
            fail(step.toString(), e.getMessage());
        }
        office.closeDocuments();
    }

    private void writeBack() {
        trial.markUnmodified();
        int steps = trial.undoSteps();
        String markdown = trial.readAll();
        tagShare = OptionalDouble.of(TagShare.of(markdown));
        keep("sent.md", markdown);
        JsonNode result = trial.call("apply_markdown", Map.of("target", "full", "markdown", markdown));
        String check = step.toString();
        fail(check, result.path("status").asText().equals("unchanged") ? "" : "the call gave " + Trial.brief(result));
        fail(check, trial.undoSteps() == steps ? "" : "there is a new undo entry");
        fail(check, trial.document.isModified() ? "the document is marked as modified" : "");
        compare(check, "after.txt");
    }

    private void markup() {
        List<String> faults = new ArrayList<>(Markup.listingFaults(trial));
        for (String way : step.tracked ? List.of("Undo", "reject") : List.of("Undo")) {
            if (Markup.commentAndStyle(trial, faults) == 0) {
                remarks.add("check 6 made no edit");
            } else if (way.equals("Undo")) {
                trial.undo();
            } else {
                trial.succeed("reject", Map.of());
            }
            String diff = trial.before.diff(trial.export().withoutStylesNewSince(trial.before));
            faults.add(diff.isEmpty() ? "" : "after " + way + " the export differs\n" + diff);
        }
        faults.forEach(fault -> fail(step.toString(), fault));
    }

    private void sampledWords() {
        samples = Sample.choose(trial.before, options.seed);
        keep(
                "samples.txt",
                samples.stream()
                        .map(sample -> sample + " -> " + sample.fresh() + "\n")
                        .reduce("", String::concat));
        if (samples.isEmpty()) {
            remarks.add("check 2 found no word to sample");
            return;
        }
        var scenario = new SampledWords(samples);
        editAndJudge(scenario);
        restore(scenario);
    }

    private void everyWord() {
        var scenario = new EveryWord(step.tracked ? options.trackedParagraphs : Integer.MAX_VALUE);
        Export before = trial.before;
        Export after;
        try {
            after = editAndJudge(scenario);
        } finally {
            keep("sent.md", scenario.sent().markdown());
        }
        if (!scenario.sent().whole()) {
            remarks.add("check " + step + " changed only the first "
                    + scenario.sent().paragraphs() + " paragraphs");
        }
        if (options.keep.isPresent()) {
            trial.document.export(kept("after.pdf"), "writer_pdf_Export");
            try (OpenDocument original = office.open(file)) {
                original.export(kept("before.pdf"), "writer_pdf_Export");
            }
        }
        if (options.checks.contains(5)) {
            // What check 3 found would only be found again.
            if (Skeleton.diff(before, after).isEmpty()) {
                saveAndReopen(before, after);

            } else {
                remarks.add("check 5 was left out, because " + step + " failed");
            }
        }
        restore(scenario);
    }

    private Export editAndJudge(Scenario scenario) {
        List<String> faults = new ArrayList<>();
        int calls = scenario.edit(trial, faults);
        faults.forEach(fault -> fail(step.toString(), fault));
        if (step.tracked && calls > 0) {
            Export pending = trial.export();
            keep("pending.txt", pending);
            if (scenario.isTrackable() && !pending.toString().contains("<dc:creator>\"Deckle\"")) {
                fail(step.toString(), "no change is tracked under Deckle's name");
            }
            trial.succeed("accept", Map.of());
        }
        Export after = trial.export();
        keep("after.txt", after);
        scenario.judge(trial.before, after).forEach(fault -> fail(step.toString(), fault));
        return after;
    }

    /** Check 4, each time on a fresh copy, since accepting and saving leave traces of their own. */
    private void restore(Scenario scenario) {
        if (!options.checks.contains(4)) {
            return;
        }
        restore("Undo", scenario, calls -> {
            int steps = trial.undoSteps();
            for (int left = Math.min(steps, calls); left > 0; left--) {
                trial.undo();
            }
            return steps == calls ? "" : calls + " edits made " + steps + " undo steps";
        });
        if (step.tracked) {
            restore("reject", scenario, calls -> {
                if (calls > 0) {
                    trial.succeed("reject", Map.of());
                }
                return "";
            });
        }
    }

    private void restore(String how, Scenario scenario, Function<Integer, String> takeBack) {
        String check = "4, " + how + " after " + step;
        trial.close();
        trial = new Trial(office, file, step.tracked);
        trial.document.undoManager().reset();
        try {
            fail(check, takeBack.apply(scenario.edit(trial, new ArrayList<>())));
            compare(check, "after-" + how + ".txt");
        } catch (Trial.Stopped e) {
            fail(check, e.getMessage());
        }
    }

    /**
     * Check 5. A format loses things by itself, and saving leaves traces in the open document, so the measure is the
     * unedited document saved in the same ways, in the same order.
     */
    private void saveAndReopen(Export before, Export after) {
        List<Export> originals = savedOriginals.computeIfAbsent(step.tracked, tracked -> {
            try (var unedited = new Trial(office, file, tracked)) {
                return FORMATS.stream()
                        .map(format -> reopened(unedited.document, format))
                        .toList();
            }
        });
        for (String format : FORMATS) {
            Export original = originals.get(FORMATS.indexOf(format));
            Export edited = reopened(trial.document, format);
            keep(format + "-before.txt", original);
            keep(format + "-after.txt", edited);
            if (format.equals("docx")) {
                // Which of two overlapping changes Writer saves depends on how many changes the document has.
                Set<Integer> byChance = Stream.of(original, edited)
                        .flatMap(Export::paragraphsWithOverlappingChanges)
                        .collect(Collectors.toSet());
                original = Skeleton.withoutRunningHeads(original.withoutParagraphs(byChance), before);
                edited = Skeleton.withoutRunningHeads(edited.withoutParagraphs(byChance), before);
                if (!byChance.isEmpty()) {
                    remarks.add("check 5 left " + byChance.size()
                            + " paragraphs with overlapping tracked changes out of the DOCX");
                }
            }
            String diff = format.equals("docx")
                    ? Skeleton.diffReopened(Skeleton.withFramesFirst(original), Skeleton.withFramesFirst(edited))
                    : Skeleton.diffReopened(original, edited);
            fail(
                    "5, " + format + " after " + step,
                    diff.isEmpty() ? Wording.diffSaved(before, after, original, edited) : "(w is a word)\n" + diff);
        }
    }

    private Export reopened(OpenDocument document, String format) {
        Path saved = office.scratchFile("saved." + format);
        document.export(saved, FILTERS.get(format));
        try (OpenDocument again = office.open(saved)) {
            return Export.of(again);
        }
    }

    private void compare(String check, String name) {
        Export now = trial.export();
        keep(name, now);
        String diff = trial.before.diff(now);
        fail(check, diff.isEmpty() ? "" : "the export differs\n" + diff);
    }

    private void keep(String name, Object content) {
        try {
            if (options.keep.isPresent()) {
                Files.writeString(kept(name), content.toString());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path kept(String name) {
        try {
            return Files.createDirectories(options.keep.orElseThrow().resolve(file.getFileName()))
                    .resolve(step.toString().replace(' ', '-') + "-" + name)
                    .toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
