package dev.tinsel.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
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
import dev.tinsel.runner.app.OwnClass;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Claim;
import dev.tinsel.runner.core.run.KnownAnswers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.tinsel.runner";

    /** The other features that each may use, besides the core and its support. */
    private static final Map<String, List<String>> FEATURES = Map.of(
            "source", List.of(),
            "site", List.of(),
            "bench", List.of(),
            "adopt", List.of("source"),
            "scaffold", List.of("source"),
            "watch", List.of("source"),
            "play", List.of("watch"),
            "night", List.of("watch", "site", "source"));

    private static final JavaClasses RUNNER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    private static String[] folders(Stream<String> names) {
        return names.map(name -> ROOT + "." + name + "..").toArray(String[]::new);
    }

    private static Stream<String> allFolders() {
        return Stream.concat(Stream.of("app", "cli", "core", "support"), FEATURES.keySet().stream());
    }

    private static void usesOnly(String folder, List<String> others) {
        noClasses()
                .that()
                .resideInAnyPackage(folders(Stream.of(folder)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        folders(allFolders().filter(name -> !name.equals(folder) && !others.contains(name))))
                .check(RUNNER);
    }

    @Test
    void everyClassButTheEntranceIsInAKnownFolder() {
        classes()
                .that()
                .resideOutsideOfPackage(ROOT)
                .should()
                .resideInAnyPackage(folders(allFolders()))
                .check(RUNNER);
    }

    @Test
    void theCoreUsesOnlyItsSupport() {
        usesOnly("support", List.of());
        usesOnly("core", List.of("support"));
    }

    @Test
    void theCoreSpeaksOfNoFeaturesCommand() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/tinsel/runner/core"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(
                            file -> assertThat(file).content(UTF_8).doesNotContainPattern("tinsel (?!run|list)[a-z]+"));
        }
    }

    @Test
    void aFeatureUsesOnlyTheCoreAndTheFeaturesListedForIt() {
        FEATURES.forEach((feature, others) -> usesOnly(
                feature,
                Stream.concat(Stream.of("core", "support"), others.stream()).toList()));
    }

    @Test
    void packagesDependOneWay() {
        slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(RUNNER);
    }

    @Test
    void aRunPrintsNothing() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + ".core.run")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + ".support.terminal")
                .check(RUNNER);
    }

    @Test
    void pluginsAreCalledOnlyBehindTheHost() {
        noClasses()
                .that()
                .resideOutsideOfPackages(folders(Stream.of(
                        "core.host",
                        "core.loading",
                        "core.request",
                        "source.compile",
                        "adopt.choice",
                        "adopt.program",
                        "play.game",
                        "scaffold",
                        "support.workspace")))
                .and()
                .doNotBelongToAnyOf(OwnClass.class)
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
