package dev.tinsel.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds every published signature, as javap prints it, against a list, so that none comes or goes by accident.
 * One that the released manual shows may go only where users gain, and with an upgrade step in the changelog.
 */
class PublishedApiTest {
    private static final Path PROMISED = Path.of("../config/published-api.txt");
    private static final Path CURRENT = Path.of("target/published-api.txt");

    private static Set<String> promised;
    private static Set<String> current;

    @BeforeAll
    static void list() throws IOException {
        List<Class<?>> types = new ArrayList<>(List.of(Tinsel.class, Tinsel.Check.class));
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.tinsel.api")
                .forEach(type -> types.add(type.reflect()));
        current = new TreeSet<>();
        types.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .filter(type -> !type.getPackageName().startsWith("dev.tinsel.api.internal"))
                .forEach(type -> current.addAll(signatures(type)));
        Files.write(CURRENT, current);
        promised = new TreeSet<>(Files.readAllLines(PROMISED));
    }

    private static List<String> signatures(Class<?> type) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(out, out, "-protected", "-cp", Install.locationOf(type).toString(), type.getName());
        return text.toString()
                .lines()
                .filter(line -> line.contains("public ") || line.contains("protected "))
                .map(line -> type.getName() + ": "
                        + line.strip().replaceAll(" \\{$|;$", "").replace(", ", ","))
                // A class may gain an interface, so it is listed without its interfaces too.
                .flatMap(line -> Stream.of(line, line.replaceAll(" implements .*", "")))
                .toList();
    }

    @Test
    void noPromisedSignatureHasChangedOrGone() {
        assertThat(current)
                .as(
                        "to drop one, take it out of %s; if the manual shows it, give CHANGELOG.md the upgrade step",
                        PROMISED)
                .containsAll(promised);
    }

    @Test
    void noPromisedInterfaceHasGainedAnAbstractMethod() {
        Set<String> types = promised.stream().map(line -> line.split(":")[0]).collect(Collectors.toSet());
        assertThat(current)
                .filteredOn(line -> line.contains(" abstract ") && types.contains(line.split(":")[0]))
                .isSubsetOf(promised);
    }

    @Test
    void everyNewSignatureIsPromisedOnPurpose() {
        assertThat(current)
                .as("to publish these, use each in an example, and copy %s over %s", CURRENT, PROMISED)
                .isSubsetOf(promised);
    }

    @Test
    void noSignatureHoldsAThirdPartyType() {
        assertThat(current).noneMatch(line -> line.matches(".*\\b(org|com|ch|picocli|dagger)\\.\\w.*"));
    }
}
