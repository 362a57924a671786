package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.support.bytecode.CallGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the JUnit tests that solve a day's real input. */
final class TestMethods {
    private TestMethods() {}

    /** Returns the tests of a class for each part, such as {@code Part1Test}, and then those of each class that has any. */
    static Stream<EntryCandidate> of(List<DayClass> types) {
        List<EntryCandidate> ways =
                types.stream().flatMap(type -> of(type).stream()).toList();
        return Stream.concat(NamedParts.joinedByClass(ways), ways.stream());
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
        Map<Integer, Entry> byPart = new HashMap<>();
        // The last wins, since a test of the example mostly comes first.
        tests.forEach(test -> byPart.put(test.part(), test));
        Entry first = byPart.get(1);
        Entry second = byPart.get(2);
        if (first == null
                && (tests.size() == 1 || tests.size() == 2)
                && tests.get(0).part() == 0) {
            return Optional.of(
                    tests.size() == 1
                            ? EntryCandidate.ofDay(tests.get(0))
                            : EntryCandidate.ofParts(tests.get(0), tests.get(1)));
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

    /** Returns the names in the order of the source. */
    private static List<String> annotated(DayClass type, String annotations) {
        return type.graph().methods().stream()
                .map(CallGraph.Code::node)
                .filter(method -> method.visibleAnnotations != null
                        && method.visibleAnnotations.stream()
                                .anyMatch(annotation -> annotation.desc.matches(".*/(" + annotations + ");")))
                .map(method -> method.name)
                .distinct()
                .toList();
    }
}
