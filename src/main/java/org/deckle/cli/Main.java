package org.deckle.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.deckle.eval.Task;
import org.deckle.eval.Tasks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code deckle}. */
@Command(
        name = "deckle",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        description = "Translates, rewrites and reads ODT and DOCX files, and changes nothing else in them.",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:done",
            "1:nothing was done",
            "2:bad options, or a file that cannot be used",
            "3:partly done, and saved; run it again to do the rest",
            "4:the model server failed, and nothing was done",
            "5:LibreOffice is missing or failed"
        })
public final class Main {
    private static final String SECTION = "Only the section with this heading or number.";

    private static final String MEMORY = "A translation memory, which is made if it is missing.";
    private static final String SOURCE = "The document that FILE is a translation of.";

    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] arguments) {
        var terminal = new Terminal(List.of(arguments).contains("--json"));
        System.exit(new CommandLine(new Main(terminal))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((bad, all) -> terminal.fail(new Failure(
                        Exit.BAD_INPUT,
                        "bad_arguments",
                        bad.getMessage() + ". See: "
                                + bad.getCommandLine().getCommandSpec().qualifiedName() + " --help")))
                .setExecutionExceptionHandler((fault, line, parsed) -> {
                    if (fault instanceof Failure failure) {
                        return terminal.fail(failure);
                    }
                    throw fault;
                })
                .execute(arguments));
    }

    @Command(description = "Translates a document, into a new file beside it unless told otherwise.")
    int translate(
            @Mixin Input input,
            @Option(
                            names = {"-l", "--language", "--to"},
                            required = true,
                            paramLabel = "LANGUAGE",
                            description = "Any name, such as German.")
                    String language,
            @Option(
                            names = "--glossary",
                            paramLabel = "FILE",
                            defaultValue = "",
                            description = "Terms and their translations, as CSV, TSV, XLSX or ODS.")
                    String glossary,
            @Option(names = "--memory", paramLabel = "TMX", defaultValue = "", description = MEMORY) String memory,
            @Option(names = "--comments", description = "Translates the comments too.") boolean comments,
            @Option(
                            names = "--save-terms",
                            paramLabel = "CSV",
                            defaultValue = "",
                            description = "A new file for the terms that the model settles on.")
                    String terms,
            @Option(names = "--section", paramLabel = "NAME", defaultValue = "", description = SECTION) String section,
            @Mixin Output output,
            @Mixin Server server)
            throws Failure {
        ObjectNode arguments = scope(section)
                .put("language", language)
                .put("comments", comments)
                .put("memory", place(memory))
                .put("save_terms", place(terms));
        if (!glossary.isEmpty()) {
            arguments.put("glossary", Input.readable(glossary).toUri().toString());
        }
        return run(
                input,
                "translate",
                arguments,
                server.settings(output.tracks(false)),
                Optional.of(output.target(input.file(), language)));
    }

    @Command(description = "Reads a corrected translation into a translation memory. It needs no model.")
    int learn(
            @Mixin Input input,
            @Option(names = "--source", required = true, paramLabel = "ORIGINAL", description = SOURCE) String source,
            @Option(
                            names = {"-l", "--language"},
                            required = true,
                            paramLabel = "LANGUAGE",
                            description = "The translation's.")
                    String language,
            @Option(names = "--memory", required = true, paramLabel = "TMX", description = MEMORY) String memory)
            throws Failure {
        return run(
                input,
                "learn",
                original(source).put("language", language).put("memory", place(memory)),
                JsonNodeFactory.instance.objectNode(),
                Optional.empty());
    }

    @Command(description = "Writes a translation beside its original, as a table for a reviewer. It needs no model.")
    int bilingual(
            @Mixin Input input,
            @Option(names = "--source", required = true, paramLabel = "ORIGINAL", description = SOURCE) String source,
            @Mixin Output output)
            throws Failure {
        Output.Target target = output.target(input.file(), "bilingual");
        if (target.file().equals(input.file()) || target.is(Input.path(source))) {
            throw Failure.badFile("The table would overwrite " + target.file() + ". Give another --output.");
        }
        try (var office = new HeadlessOffice(input.office())) {
            Path table = office.scratch(
                    "table" + String.valueOf(target.file().getFileName()).replaceFirst(".*\\.", "."));
            ObjectNode order = order(
                    office,
                    input.file(),
                    "bilingual",
                    original(source).put("output", table.toUri().toString()),
                    JsonNodeFactory.instance.objectNode());
            ObjectNode result =
                    (ObjectNode) office.carryOut(order, terminal::progress).path("result");
            if (result.has("output")) {
                office.workspace().deliver(table, target.file(), input.file());
                result.put("output", target.file().toString());
            }
            return terminal.report(result);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    @Command(
            description =
                    "Rewrites each paragraph by an instruction, with tracked changes, into a new file unless told otherwise.")
    int rewrite(
            @Mixin Input input,
            @Option(
                            names = {"-i", "--instruction"},
                            required = true,
                            paramLabel = "TEXT",
                            description = "Such as \"use plain words\".")
                    String instruction,
            @Option(names = "--section", paramLabel = "NAME", defaultValue = "", description = SECTION) String section,
            @Mixin Output output,
            @Mixin Server server)
            throws Failure {
        return run(
                input,
                "rewrite",
                scope(section).put("instruction", instruction),
                server.settings(output.tracks(true)),
                Optional.of(output.target(input.file(), "rewritten")));
    }

    @Command(description = "Asks the model about a document. It can edit only with --output or --in-place.")
    int ask(
            @Mixin Input input,
            @Parameters(index = "1", paramLabel = "MESSAGE") String message,
            @Option(
                            names = "--attach",
                            paramLabel = "SOURCE",
                            description = "A file that the model may read too. It can be repeated.")
                    @Nullable
                    List<String> sources,
            @Mixin Output output,
            @Mixin Server server)
            throws Failure {
        ObjectNode arguments = JsonNodeFactory.instance
                .objectNode()
                .put("message", message)
                .put("mode", output.isNamed() ? "" : "ask");
        List<String> attached = Objects.requireNonNullElse(sources, List.of());
        Optional<Output.Target> target =
                output.isNamed() ? Optional.of(output.target(input.file(), "")) : Optional.empty();
        for (String source : attached) {
            if (target.isPresent() && target.get().is(Input.readable(source))) {
                throw Failure.badFile("The result would overwrite the source " + source + ". Give another --output.");
            }
        }

        return run(input, attached, "chat", arguments, server.settings(output.tracks(true)), target);
    }

    @Command(description = "Puts one question to every part of a document, however long, and prints the answer.")
    int examine(
            @Mixin Input input,
            @Parameters(index = "1", paramLabel = "QUESTION") String question,
            @Option(names = "--section", paramLabel = "NAME", defaultValue = "", description = SECTION) String section,
            @Mixin Server server)
            throws Failure {
        ObjectNode arguments =
                JsonNodeFactory.instance.objectNode().put("question", question).put("section", section);
        if (input.file().toString().matches("(?i).*\\.(pdf|txt|md|[ct]sv|xlsx|ods)")) {
            return runOnNothing(
                    input, "examine", arguments.put("source", nameOf(input.file())), server.settings(false));
        }
        return run(input, "examine", arguments, server.settings(false), Optional.empty());
    }

    @Command(
            description =
                    "Checks documents against a playbook, and writes a table of verdicts as CSV. With no playbook it needs no model, and lists blanks, broken references and slips in defined terms.")
    int check(
            @Parameters(arity = "1..*", paramLabel = "FILE", description = "ODT or DOCX files.") List<String> files,
            @Option(
                            names = "--playbook",
                            paramLabel = "RULES",
                            defaultValue = "",
                            description = "A document or a table of rules.")
                    String playbook,
            @Option(
                            names = {"-o", "--output"},
                            paramLabel = "CSV",
                            defaultValue = "",
                            description = "A new file for the table. Without it, the table is printed.")
                    String output,
            @Option(names = "--force", description = "Overwrites a table that exists.") boolean force,
            @Mixin Common common,
            @Mixin Server server)
            throws Failure {
        var table = new CheckTable(files, output, force);
        ObjectNode none = JsonNodeFactory.instance.objectNode();
        ObjectNode settings = playbook.isEmpty() ? none.deepCopy().put("result_budget", 0) : server.settings(false);
        List<String> sources = playbook.isEmpty() ? List.of() : List.of(playbook);
        ObjectNode arguments = playbook.isEmpty()
                ? none.deepCopy().put("scope", "problems")
                : none.deepCopy().put("playbook", nameOf(Input.readable(playbook)));
        try (var office = new HeadlessOffice(common.office())) {
            ObjectNode all = none.deepCopy();
            for (Path file : table.files()) {
                all.withArrayProperty("each")
                        .add(attaching(
                                sources,
                                order(
                                        office,
                                        file,
                                        playbook.isEmpty() ? "get_markdown" : "check",
                                        arguments,
                                        settings)));
            }
            return terminal.report(
                    table.written(office.carryOut(all, terminal::progress).at("/result/files"), office));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    @Command(description = "Lists how a document differs from another version. It needs no model.")
    int compare(
            @Mixin Input input,
            @Parameters(
                            index = "1",
                            paramLabel = "OTHER",
                            description = "The other version, in any format that can be attached.")
                    String other)
            throws Failure {
        return run(
                input,
                List.of(other),
                "compare",
                JsonNodeFactory.instance.objectNode().put("source", nameOf(Input.readable(other))),
                JsonNodeFactory.instance.objectNode(),
                Optional.empty());
    }

    @Command(description = "Prints a document as a model is shown it. It needs no model.")
    int markdown(
            @Mixin Input input,
            @Option(names = "--section", paramLabel = "NAME", defaultValue = "", description = SECTION) String section)
            throws Failure {
        return run(
                input,
                "get_markdown",
                scope(section),
                JsonNodeFactory.instance.objectNode().put("result_budget", 0),
                Optional.empty());
    }

    @Command(description = "Measures a model on tasks in documents of Deckle's own, each judged by the result.")
    int eval(
            @Option(
                            names = "--only",
                            paramLabel = "NAME",
                            defaultValue = "",
                            description = "Only the tasks whose names start so, as in table or fix/footer.")
                    String only,
            @Mixin Common common,
            @Mixin Server server)
            throws Failure {
        List<Task> tasks = Tasks.all().stream()
                .filter(task -> task.name().startsWith(only.strip()))
                .toList();
        if (tasks.isEmpty()) {
            throw new Failure(
                    Exit.BAD_INPUT,
                    "bad_arguments",
                    "No task's name starts with " + only + ". The tasks are " + Tasks.all() + ".");
        }
        ObjectNode settings = server.settings(false).put("author", "Deckle");
        try (var office = new HeadlessOffice(common.office())) {
            return terminal.report(new Evaluation(office, terminal, tasks).run(settings));
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(e);
        }
    }

    private static Failure unreadable(Exception e) {
        return new Failure(
                Exit.NOTHING_DONE,
                "io_error",
                "A file could not be read or written (" + e + "). Check the permissions, and that the disk has room.");
    }

    private int run(
            Input input, String command, ObjectNode arguments, ObjectNode settings, Optional<Output.Target> target)
            throws Failure {
        return run(input, List.of(), command, arguments, settings, target);
    }

    /** For a file that is no document, and so is read as the source of an empty one. */
    private int runOnNothing(Input input, String command, ObjectNode arguments, ObjectNode settings) throws Failure {
        try (var office = new HeadlessOffice(input.office())) {
            ObjectNode order =
                    order(office, input.file(), command, arguments, settings).put("input", "private:factory/swriter");
            return terminal.report(
                    office.carryOut(attaching(List.of(input.file().toString()), order), terminal::progress)
                            .path("result"));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static ObjectNode attaching(List<String> sources, ObjectNode order) throws Failure {
        for (String source : sources) {
            order.withArrayProperty("attach").add(Input.readable(source).toUri().toString());
        }
        return order;
    }

    private static String nameOf(Path source) {
        return String.valueOf(source.getFileName());
    }

    private int run(
            Input input,
            List<String> sources,
            String command,
            ObjectNode arguments,
            ObjectNode settings,
            Optional<Output.Target> target)
            throws Failure {
        Path file = input.file();
        try (var office = new HeadlessOffice(input.office())) {
            ObjectNode order = attaching(sources, order(office, file, command, arguments, settings));
            Path saved = office.scratch("output");
            target.ifPresent(it -> order.put("output", saved.toUri().toString())
                    .put("filter", it.filter())
                    .put("outputBase", it.file().toUri().toString()));
            JsonNode outcome = office.carryOut(order, terminal::progress);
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
            return terminal.report(result);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static ObjectNode order(
            HeadlessOffice office, Path file, String command, ObjectNode arguments, ObjectNode settings)
            throws IOException, Failure {
        // Writer would put a lock file beside the original, or find that of a Writer that has it open.
        Path copy = Files.copy(file, office.scratch("input-" + UUID.randomUUID()));
        FlatLinks.rebase(copy, file, copy);
        ObjectNode order = JsonNodeFactory.instance
                .objectNode()
                .put("command", command)
                .put("input", copy.toUri().toString())
                .put("base", file.toUri().toString())
                .put("answers", answersFolder().toUri().toString());
        order.set("arguments", arguments);
        order.set("settings", settings);
        return order;
    }

    private static ObjectNode original(String source) throws Failure {
        return JsonNodeFactory.instance
                .objectNode()
                .put("source", Input.readable(source).toUri().toString());
    }

    /** For a file that need not exist. */
    private static String place(String typed) throws Failure {
        return typed.isEmpty() ? "" : Input.path(typed).toUri().toString();
    }

    private static ObjectNode scope(String section) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("scope", section.isEmpty() ? "full" : "section")
                .put("section", section);
    }

    private static Path answersFolder() {
        String cache = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        return (cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache))
                .resolve("deckle")
                .resolve("jobs");
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"deckle " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
