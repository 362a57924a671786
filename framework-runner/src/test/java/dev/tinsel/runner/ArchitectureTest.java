package dev.tinsel.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import dev.tinsel.api.view.Scene;
import dev.tinsel.runner.run.AnswerGate;
import dev.tinsel.runner.run.Claim;
import dev.tinsel.runner.store.KnownAnswers;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use only those in later layers. */
    private static final List<List<String>> LAYERS = List.of(
            List.of(""),
            List.of("app"),
            List.of("cli"),
            List.of("night", "web"),
            List.of("report", "play", "scaffold"),
            List.of("watch", "bench", "site"),
            List.of("run"),
            List.of("project.init"),
            List.of("project"),
            List.of("catalog"),
            List.of("host.worker"),
            List.of("host.local"),
            List.of("host.program", "host.trace", "host.choice"),
            List.of("host.methods"),
            List.of("host.loading"),
            List.of("compile"),
            List.of("host", "input", "store"),
            List.of("workspace"),
            List.of("terminal"),
            List.of("base"));

    private static final JavaClasses RUNNER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tinsel.runner");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "dev.tinsel.runner" + (name.isEmpty() ? "" : "." + name))
                .toArray(String[]::new);
    }

    @Test
    void everyPackageHasALayer() {
        assertThat(RUNNER.stream().map(type -> type.getPackageName()).distinct())
                .isSubsetOf(packages(LAYERS.stream().flatMap(List::stream)));
    }

    @Test
    void packagesDependOneWay() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            for (String name : LAYERS.get(layer)) {
                Stream<String> notBelow = LAYERS.subList(0, layer + 1).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name));
                noClasses()
                        .that()
                        .resideInAPackage("dev.tinsel.runner." + name)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(notBelow))
                        .allowEmptyShould(true)
                        .check(RUNNER);
            }
        }
    }

    @Test
    void aRunPrintsNothing() {
        noClasses()
                .that()
                .resideInAPackage("dev.tinsel.runner.run")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tinsel.runner.terminal")
                .check(RUNNER);
    }

    @Test
    void pluginsAreCalledOnlyBehindTheHost() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of(
                        "cli",
                        "night",
                        "watch",
                        "project",
                        "web",
                        "report",
                        "play",
                        "bench",
                        "site",
                        "run",
                        "catalog",
                        "host.worker")))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Puzzle.class, Solver.class, Scene.class)
                .check(RUNNER);
    }

    @Test
    void onlyTheSitePackageMakesRequests() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tinsel.runner.site")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.net.http")
                .check(RUNNER);
    }

    @Test
    void onlyTheGateMakesAClaimOrWritesAKnownAnswer() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(AnswerGate.class)
                .should()
                .callMethod(KnownAnswers.class, "record", Map.class, boolean.class)
                .orShould()
                .callConstructorWhere(JavaCall.Predicates.target(
                        HasOwner.Predicates.With.owner(JavaClass.Predicates.type(Claim.class))))
                .check(RUNNER);
    }

    @Test
    void noPuzzleIsOnTheRunnersClassPath() {
        assertThat(ServiceLoader.load(Puzzle.class)).isEmpty();
    }
}
