package org.deckle.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    private final Runner runner;

    private Main(Terminal terminal) {
        this.runner = new Runner(terminal);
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
        return runner.run(
                input,
                new Order("translate", arguments, server.settings(output.tracks(false))),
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
        return runner.run(
                input,
                new Order("learn", original(source).put("language", language).put("memory", place(memory))),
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
        return runner.make(input, new Order("bilingual", original(source)), target.file());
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
        return runner.run(
                input,
                new Order(
                        "rewrite",
                        scope(section).put("instruction", instruction),
                        server.settings(output.tracks(true))),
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
        return runner.run(input, new Order("chat", arguments, server.settings(output.tracks(true)), attached), target);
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
            arguments.put("source", nameOf(input.file()));
            return runner.runOnNothing(
                    input,
                    new Order(
                            "examine",
                            arguments,
                            server.settings(false),
                            List.of(input.file().toString())));
        }
        return runner.run(input, new Order("examine", arguments, server.settings(false)), Optional.empty());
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
        ObjectNode arguments = JsonNodeFactory.instance.objectNode();
        Order order = playbook.isEmpty()
                ? new Order("get_markdown", arguments.put("scope", "problems"), uncut())
                : new Order(
                        "check",
                        arguments.put("playbook", nameOf(Input.readable(playbook))),
                        server.settings(false),
                        List.of(playbook));
        return runner.runOnEach(common, order, table);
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
        ObjectNode arguments = JsonNodeFactory.instance.objectNode().put("source", nameOf(Input.readable(other)));
        return runner.run(
                input,
                new Order("compare", arguments, JsonNodeFactory.instance.objectNode(), List.of(other)),
                Optional.empty());
    }

    @Command(description = "Prints a document as a model is shown it. It needs no model.")
    int markdown(
            @Mixin Input input,
            @Option(names = "--section", paramLabel = "NAME", defaultValue = "", description = SECTION) String section)
            throws Failure {
        return runner.run(input, new Order("get_markdown", scope(section), uncut()), Optional.empty());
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
        return runner.evaluate(common, tasks, server.settings(false).put("author", "Deckle"));
    }

    private static ObjectNode uncut() {
        return JsonNodeFactory.instance.objectNode().put("result_budget", 0);
    }

    private static String nameOf(Path source) {
        return String.valueOf(source.getFileName());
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

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"deckle " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
