package org.deckle;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.uno.Cursors;
import org.junit.jupiter.api.Test;

/** Writer counts a cursor's steps in a way of its own, so only the offset service may turn a number into a cursor. */
class CursorArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.deckle");

    private static final Set<String> BY_COUNT = Set.of("goRight", "goLeft", "goUp", "goDown");

    /** The sidebar's transcript is a text of its own. */
    @Test
    void onlyTheOffsetServiceMovesACursorByACount() {
        List<String> movers = PRODUCT.stream()
                .filter(type -> !type.getSimpleName().equals("RichText"))
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> BY_COUNT.contains(access.getTarget().getName()))
                .map(access -> access.getOriginOwner().getName() + "."
                        + access.getOrigin().getName())
                .toList();

        assertThat(movers)
                .containsOnly(
                        OffsetService.class.getName() + ".move",
                        Cursors.class.getName() + ".tryNext",
                        Cursors.class.getName() + ".tryPrevious");
    }

    @Test
    void theSingleStepsCannotBeGivenACount() {
        assertThat(PRODUCT.get(Cursors.class).getCodeUnits().stream()
                        .map(JavaCodeUnit::getRawParameterTypes)
                        .flatMap(List::stream))
                .isNotEmpty()
                .noneMatch(type -> type.isAssignableTo(Number.class)
                        || (type.isPrimitive() && !type.isEquivalentTo(boolean.class)));
    }
}
