package org.deckle;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Write;
import org.deckle.tools.builtin.CheckedWrite;
import org.deckle.tools.call.ToolResult;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.deckle");

    /** Each package, and the packages that it may use. */
    private static final Map<String, String> LAYERS = Map.ofEntries(
            Map.entry("eval", "text"),
            Map.entry("cli", "platform eval extension settings agent commands llm tools writer text document"),
            Map.entry("office", "platform faults chat settings agent commands llm tools writer text document"),
            Map.entry(
                    "extension",
                    "platform assistant faults office ui chat settings agent commands llm tools writer text document"),
            Map.entry("chat", "platform assistant faults settings agent commands llm tools text document"),
            Map.entry("ui", "platform faults office chat settings agent commands llm tools writer text document"),
            Map.entry("settings", "platform faults agent commands llm tools text"),
            Map.entry("assistant", "settings agent commands llm tools text document"),
            Map.entry("platform", "faults"),
            Map.entry("agent", "llm tools text"),
            Map.entry("commands", "platform faults llm tools markdown text document"),
            Map.entry("llm", "platform text"),
            Map.entry("faults", "text"),
            Map.entry("tools", "faults markdown text document"),
            Map.entry("markdown", "proof text document"),
            Map.entry("proof", "text document"),
            Map.entry("writer", "platform faults proof text document"),
            Map.entry("text", "document"),
            Map.entry("document", ""));

    @Test
    void packagesDependOnlyDownwards() {
        LayeredArchitecture rule = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .withOptionalLayers(true)
                .ensureAllClassesAreContainedInArchitecture();
        for (String layer : LAYERS.keySet()) {
            rule = rule.layer(layer).definedBy("org.deckle." + layer + "..");
        }
        for (Map.Entry<String, String> layer : LAYERS.entrySet()) {
            rule = layer.getValue().isEmpty()
                    ? rule.whereLayer(layer.getKey()).mayNotAccessAnyLayer()
                    : rule.whereLayer(layer.getKey())
                            .mayOnlyAccessLayers(layer.getValue().split(" ", -1));
        }
        rule.check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.deckle.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noPackageHasMoreThanAboutTwentyFiles() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, files) -> assertThat(files).as(name).isLessThanOrEqualTo(23));
    }

    @Test
    void onlyTheOuterPackagesKnowTheOffice() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..deckle.writer..",
                        "..deckle.ui..",
                        "..deckle.office..",
                        "..deckle.extension..",
                        "..deckle.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.sun.star..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheModelClientKnowsHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.deckle.llm..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("okhttp3..", "okio..", "java.net.http..")
                .check(PRODUCT);
    }

    /** The sidebar's transcript is a text of its own. */
    @Test
    void onlyTheWriterPackageMovesCursorsInADocument() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.deckle.writer..")
                .and()
                .haveNameNotMatching(".*\\.RichText.*")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("com\\.sun\\.star\\.text\\.X\\w+Cursor")
                .check(PRODUCT);
    }

    @Test
    void editsAreToldApartOnlyByTheirVisitor() {
        List<String> sorters = PRODUCT.stream()
                .flatMap(type -> Stream.concat(
                                type.getInstanceofChecks().stream().map(check -> check.getRawType()),
                                type.getReferencedClassObjects().stream().map(literal -> literal.getRawType()))
                        .filter(kind -> kind.isAssignableTo(Edit.class) && !kind.equals(type))
                        .map(kind -> type.getName()))
                .toList();
        assertThat(sorters).isEmpty();
    }

    @Test
    void everyWriteIsChecked() {
        List<String> makers = PRODUCT.get(Write.class).getConstructorCallsToSelf().stream()
                .map(call -> call.getOriginOwner().getName())
                .toList();
        assertThat(makers).containsOnly(CheckedWrite.class.getName(), Write.class.getName());
    }

    @Test
    void onlyTheGateMakesAToolResult() {
        JavaClass result = PRODUCT.get(ToolResult.class);
        List<String> makers = result.getAccessesToSelf().stream()
                .filter(access -> access.getTarget().getName().equals("<init>"))
                .map(access -> access.getOriginOwner().getName())
                .toList();

        assertThat(makers).containsOnly("org.deckle.tools.call.Gate");
    }

    @Test
    void onlyTheToolboxRunsATool() {
        List<String> callers = PRODUCT.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> access.getTargetOwner().isAssignableTo("org.deckle.tools.builtin.Tool")
                        && access.getTarget().getName().equals("run"))
                .map(access -> access.getOriginOwner().getName())
                .toList();

        assertThat(callers).containsOnly("org.deckle.tools.Toolbox");
    }

    @Test
    void onlyTheAssistantRunsAChatOrAJob() {
        assertThat(callersOf("org.deckle.agent.AgentLoop", "<init>|send", "org.deckle.agent"))
                .containsOnly("org.deckle.assistant.Assistant");
        assertThat(callersOf("org.deckle.commands.Job", "run")).containsOnly("org.deckle.assistant.Assistant");
    }

    @Test
    void onlyOneClassMakesThreadsAndTimers() {
        assertThat(callersOf(
                        "java\\.lang\\.Thread|java\\.util\\.Timer|java\\.util\\.concurrent\\.(\\w*Executors?|\\w+Pool|CompletableFuture)",
                        "(?<!Future\\.)<init>|new\\w+|commonPool|delayedExecutor|\\w+Timeout|sleep",
                        "org.deckle.writer"))
                .containsOnly("org.deckle.platform.Threads");
    }

    /** The others write scratch files, in a folder that goes with the run. */
    @Test
    void onlyOneClassWritesFilesThatAreKept() {
        assertThat(callersOf("java.nio.file.Files|java.io.File", "move|renameTo|createTempFile"))
                .containsOnly("org.deckle.platform.AtomicFiles");
        assertThat(callersOf("java.nio.file.Files", "write\\w*|newOutputStream|newBufferedWriter", "org.deckle.writer"))
                .containsOnly(
                        "org.deckle.platform.AtomicFiles",
                        "org.deckle.cli.Evaluation",
                        "org.deckle.cli.Workspace",
                        "org.deckle.cli.WordLinks");
    }

    /** ArchUnit cannot see string constants. */
    @Test
    void onlyOneClassKnowsHowTagsAreSpelled() throws IOException {
        Pattern spelling =
                Pattern.compile("\\[so]|<\\W*[so]\\\\\\\\d|\\\\\\\\\\[\\W*\\\\\\\\\\^|<n text=\\\\?\"(?!…|new)");
        List<String> spellers = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readAllLines(file).stream()
                        .filter(line -> !line.strip().matches("(//|/?\\*).*"))
                        .anyMatch(spelling.asPredicate())) {
                    spellers.add(file.getFileName().toString());
                }
            }
        }

        assertThat(spellers).containsOnly("TagSyntax.java");
    }

    /** The top-level classes, outside the given packages, that use such a member of such a type. */
    private static List<String> callersOf(String types, String members, String... outside) {
        Pattern target = Pattern.compile("(?:" + types + ")\\.(?:" + members + ")");
        return PRODUCT.stream()
                .filter(type -> Stream.of(outside).noneMatch(type.getPackageName()::startsWith))
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> target.matcher(access.getTargetOwner().getName() + "." + access.getName())
                        .matches())
                .map(access -> access.getOriginOwner().getName().replaceFirst("\\$.*", ""))
                .toList();
    }
}
