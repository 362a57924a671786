package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.base.NamePattern;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The days of a project: how each is run and on what, or why it is left out. */
final class Days {
    final List<Patterns.Planned> planned = new ArrayList<>();
    final Map<Day, String> leftOut = new TreeMap<>();

    /** Each day's input, or where it wants one. */
    final Map<Day, String> inputs = new TreeMap<>();

    /** The folders that belong on the class path. */
    final Set<String> resources = new LinkedHashSet<>();

    private final ProjectTree tree;
    private final Codebase code;
    private final InputFiles files;
    private final IntUnaryOperator askYear;
    private final Map<Day, List<Declared>> classes = new TreeMap<>();
    private int usualYear;

    Days(ProjectTree tree, Codebase code, IntUnaryOperator askYear) {
        this.tree = tree;
        this.code = code;
        this.askYear = askYear;
        files = new InputFiles(tree);
        tree.written().stream()
                .filter(file -> file.contains("src/main/resources/"))
                .forEach(file -> resources.add(file.replaceFirst("(?<=src/main/resources)/.*", "")));
        findClasses();
        Entrances entrances = new Entrances(code, classes.values());
        classes.forEach((day, types) -> plan(day, types, entrances));
    }

    boolean hasInput(Entrance entrance) {
        return (inputs.containsKey(entrance.day()) && tree.has(inputs.get(entrance.day())))
                || planned.stream()
                        .anyMatch(day -> day.builtIn() && day.entrance().day().equals(entrance.day()));
    }

    /** Days are classes that are named after them; failing that, methods; failing that, the inputs of one {@code main}. */
    private void findClasses() {
        for (Declared type : code.all()) {
            OptionalInt day = DayNames.likelyDay(type.file() + "/" + type.name());
            if (day.isPresent()
                    && (!type.isAbstract() || type.members().stream().anyMatch(Declared.Member::isStatic))) {
                add(day.getAsInt(), type);
            }
        }
        for (Declared type : classes.isEmpty() ? code.all() : List.<Declared>of()) {
            type.members().stream()
                    .filter(member -> member.name().matches(".*[dD]ay_?\\d.*"))
                    .flatMap(
                            member -> DayNames.likelyDay(member.name()).stream().boxed())
                    .distinct()
                    .forEach(day -> add(day, type));
        }
        if (classes.isEmpty()) {
            new Entrances(code, List.of())
                    .centralMain()
                    .ifPresent(main -> IntStream.rangeClosed(1, 25)
                            .filter(day -> !files.of(new Day(yearOf(main), day), Set.of())
                                    .isEmpty())
                            .forEach(day -> add(day, main)));
        }
    }

    private void add(int day, Declared type) {
        classes.computeIfAbsent(new Day(yearOf(type), day), key -> new ArrayList<>())
                .add(type);
    }

    private int yearOf(Declared type) {
        OptionalInt named = DayNames.likelyYear(type.file() + "/" + type.name());
        if (named.isEmpty() && usualYear == 0) {
            Set<Integer> seen = new HashSet<>();
            tree.written().forEach(file -> DayNames.likelyYear(file).ifPresent(seen::add));
            usualYear = askYear.applyAsInt(
                    DayNames.likelyYear(String.valueOf(tree.workspace().root().getFileName()))
                            .orElse(seen.size() == 1 ? seen.iterator().next() : 0));
        }
        return named.orElse(usualYear);
    }

    private void plan(Day day, List<Declared> types, Entrances entrances) {
        Set<String> literals = new HashSet<>();
        types.forEach(type -> type.members().forEach(member -> literals.addAll(member.literals())));
        String input = files.of(day, literals);
        Entrances.Choice choice = entrances.choose(day, types, input);
        Entrance entrance = choice.entrance();
        if (entrance == null) {
            leftOut.put(day, types.get(0).simpleName() + " does not fit: " + choice.flaw() + ". It needs an adapter");
            return;
        }
        Optional<Declared> writer = Stream.concat(entrance.types().stream(), Stream.ofNullable(entrance.via()))
                .filter(code::writesFiles)
                .findFirst();
        if (writer.isPresent()) {
            leftOut.put(day, writer.get().simpleName() + " writes files, which each run would repeat");
            return;
        }
        if (!entrance.fed() && !entrance.reach().reads() && entrance.via() == null) {
            planned.add(new Patterns.Planned(entrance, "", true));
            return;
        }
        String wanted = input.isEmpty() ? InputFiles.wantedBy(entrance) : input;
        boolean undated =
                !wanted.isEmpty() && Labels.patternsOf(wanted, day).stream().noneMatch(NamePattern::holdsDay);
        if (!wanted.isEmpty() && !undated) {
            inputs.put(day, wanted);
        }
        if (!input.isEmpty() && entrance.reach().readsResources()) {
            resources.add(InputFiles.resourceRootOf(entrance, input));
        }
        boolean builtIn = !entrance.fed() && (input.isEmpty() ? hasFileOfItsOwn(day, literals) : undated);
        planned.add(new Patterns.Planned(entrance, InputFiles.directoryOf(entrance, input), builtIn));
    }

    /** A file that is not named after the day is its input all the same, if no other day speaks of it. */
    private boolean hasFileOfItsOwn(Day day, Set<String> literals) {
        Set<String> others = new HashSet<>();
        classes.forEach((other, types) -> types.stream()
                .filter(type -> !other.equals(day))
                .forEach(type -> type.members().forEach(member -> others.addAll(member.literals()))));
        List<String> named = files.namedIn(literals);
        return named.size() == 1 && !files.namedIn(others).contains(named.get(0));
    }
}
