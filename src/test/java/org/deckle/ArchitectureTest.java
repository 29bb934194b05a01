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
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
            Map.entry("assistant", "settings agent commands llm tools text"),
            Map.entry("platform", "faults"),
            Map.entry("agent", "llm tools text"),
            Map.entry("commands", "platform faults llm tools markdown text document"),
            Map.entry("llm", "platform text"),
            Map.entry("faults", "text"),
            Map.entry("tools", "faults markdown text document"),
            Map.entry("markdown", "text document"),
            Map.entry("writer", "platform text document"),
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
}
