package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.support.bytecode.CallGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the JUnit tests that solve a day's real input. */
final class TestMethods {
    private TestMethods() {}

    /** Returns the tests of a class for each part, such as {@code Part1Test}, and then those of each class that has any. */
    static Stream<EntryCandidate> of(List<DayClass> types) {
        List<EntryCandidate> ways =
                types.stream().flatMap(type -> of(type).stream()).toList();
        return Stream.concat(EntryCandidate.ofPartClasses(ways), ways.stream());
    }

    static boolean isTest(Entry entry) {
        return annotated(entry.owner(), "Test").contains(entry.name());
    }

    /** Returns all the tests of a class, each with what JUnit calls before it. */
    static List<Entry> all(DayClass type) {
        List<String> before = new ArrayList<>(annotated(type, "BeforeAll|BeforeClass"));
        before.addAll(annotated(type, "BeforeEach|Before"));
        return annotated(type, "Test").stream()
                .flatMap(name -> type.entry(name, List.of(), before).stream())
                .toList();
    }

    /** Returns the tests that open a file and speak of no sample. Those whose names mark no part count in their order. */
    private static Optional<EntryCandidate> of(DayClass type) {
        List<Entry> tests = all(type).stream()
                .filter(test -> !namesSample(test.name()) && test.whole().opensFiles() && opensRealInput(test))
                .toList();
        if (tests.size() == 1 && PartName.of(tests.get(0).name()).isEmpty()) {
            return Optional.of(EntryCandidate.ofDay(tests.get(0)));
        }
        Entry first = ofPart(tests, 1);
        Entry second = ofPart(tests, 2);
        if (first == null
                && tests.size() == 2
                && PartName.of(tests.get(0).name()).isEmpty()) {
            return Optional.of(EntryCandidate.ofParts(tests.get(0), tests.get(1)));
        }
        return first == null && second == null ? Optional.empty() : Optional.of(EntryCandidate.ofParts(first, second));
    }

    private static boolean opensRealInput(Entry test) {
        Set<String> files = test.body().fileNames();
        return files.isEmpty()
                || !files.stream().allMatch(file -> InputTemplate.isSample(file.replaceFirst("(^|/)tests?/", "/")));
    }

    private static boolean namesSample(String method) {
        return InputTemplate.isSample(method.replaceAll("(?i)test|answer|output|expected", ""));
    }

    /** The last wins, since a test of the example mostly comes first. */
    private static @Nullable Entry ofPart(List<Entry> tests, int part) {
        return tests.stream()
                .filter(test -> PartName.of(test.name())
                        .filter(name -> name.part() == part)
                        .isPresent())
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** Returns the names in the order of the source. */
    private static List<String> annotated(DayClass type, String annotations) {
        return type.graph.methods().stream()
                .map(CallGraph.Code::node)
                .filter(method -> method.visibleAnnotations != null
                        && method.visibleAnnotations.stream()
                                .anyMatch(annotation -> annotation.desc.matches(".*/(" + annotations + ");")))
                .map(method -> method.name)
                .distinct()
                .toList();
    }
}
