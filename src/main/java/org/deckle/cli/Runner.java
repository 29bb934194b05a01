package org.deckle.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.deckle.eval.Task;

/** Has orders carried out in an office of their own, and delivers what they make. Each method returns the exit code. */
record Runner(Terminal terminal) {
    private interface Work {
        JsonNode in(HeadlessOffice office) throws IOException, Failure;
    }

    /** With a target, the document is saved there. */
    int run(Input input, Order order, Optional<Output.Target> target) throws Failure {
        Path file = input.file();
        return report(input.office(), office -> {
            ObjectNode sent = order.on(file, office);
            Path saved = office.scratch("output");
            target.ifPresent(it -> sent.put("output", saved.toUri().toString())
                    .put("filter", it.filter())
                    .put("outputBase", it.file().toUri().toString()));
            JsonNode outcome = office.carryOut(sent, terminal::progress);
            ObjectNode result = (ObjectNode) outcome.path("result");
            if (outcome.has("saved") && target.isPresent()) {
                if (!outcome.path("saved").asBoolean()) {
                    throw new Failure(
                            Exit.OFFICE,
                            "not_saved",
                            "Writer could not save the result. Check that the temporary folder has room.");
                }
                if (target.get().isWord()) {
                    WordLinks.rebase(saved, target.get().file());
                }
                FlatLinks.rebase(saved, saved, target.get().file());
                office.workspace().deliver(saved, target.get().file(), file);
                result.put("output", target.get().file().toString());
            }
            return result;
        });
    }

    /** For a file that is no document, and so is read as the source of an empty one. */
    int runOnNothing(Input input, Order order) throws Failure {
        return report(
                input.office(),
                office -> office.carryOut(
                                order.on(input.file(), office).put("input", "private:factory/swriter"),
                                terminal::progress)
                        .path("result"));
    }

    /** For a command that writes a new file of its own. */
    int make(Input input, Order order, Path target) throws Failure {
        return report(input.office(), office -> {
            Path made =
                    office.scratch("made" + String.valueOf(target.getFileName()).replaceFirst(".*\\.", "."));
            order.arguments().put("output", made.toUri().toString());
            ObjectNode result = (ObjectNode) office.carryOut(order.on(input.file(), office), terminal::progress)
                    .path("result");
            if (result.has("output")) {
                office.workspace().deliver(made, target, input.file());
                result.put("output", target.toString());
            }
            return result;
        });
    }

    int runOnEach(Common common, Order order, CheckTable table) throws Failure {
        return report(common.office(), office -> {
            ObjectNode all = JsonNodeFactory.instance.objectNode();
            for (Path file : table.files()) {
                all.withArrayProperty("each").add(order.on(file, office));
            }
            return table.written(office.carryOut(all, terminal::progress).at("/result/files"), office);
        });
    }

    int evaluate(Common common, List<Task> tasks, ObjectNode settings) throws Failure {
        return report(common.office(), office -> new Evaluation(office, terminal, tasks).run(settings));
    }

    private int report(String program, Work work) throws Failure {
        try (var office = new HeadlessOffice(program)) {
            return terminal.report(work.in(office));
        } catch (IOException | UncheckedIOException e) {
            throw new Failure(
                    Exit.NOTHING_DONE,
                    "io_error",
                    "A file could not be read or written (" + e
                            + "). Check the permissions, and that the disk has room.");
        }
    }
}
