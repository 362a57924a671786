package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.ProjectClass;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** Looks at the workspace as a project, and proposes its settings. */
public final class SettingsProposer {
    private static final int OLDEST_JDK = 17;
    private static final String TEACH =
            "Give the answers of a day, and Tinsel finds its code: tinsel learn YEAR/DAY ANSWER1 ANSWER2";

    private final Workspace workspace;

    @Inject
    SettingsProposer(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Tells at a glance whether a workspace without settings holds days of its own. */
    public static boolean looksLikeProject(Workspace workspace) {
        return !Files.exists(workspace.resolve(Settings.FILE))
                && !Files.exists(workspace.plugins())
                && new ProjectFiles(workspace).holdsDays();
    }

    /**
     * Looks at the project, and returns what it found.
     *
     * @param askYear called once if some day's name holds no year, with a suggestion or 0
     */
    public Proposal propose(IntUnaryOperator askYear) {
        ProjectFiles tree = new ProjectFiles(workspace);
        IntSupplier usualYear = new IntSupplier() {
            private int year;

            @Override
            public int getAsInt() {
                year = year == 0 ? askYear.applyAsInt(likelyYear(tree.written())) : year;
                return year;
            }
        };
        List<ProjectClass> classes = ProjectBuild.classesOf(tree);
        InputFiles inputs = new InputFiles(tree);
        List<DatedClass> dated = DatedClass.among(classes, inputs::hasFileFor, usualYear);
        Map<String, Set<Day>> items = new LinkedHashMap<>();
        if (classes.isEmpty()) {
            return new Proposal(List.of(), Map.of(), new GitIgnore(workspace), List.of());
        }
        ProjectBuild build = new ProjectBuild(
                tree,
                classes,
                dated.isEmpty() ? classes : dated.stream().map(DatedClass::type).toList());
        Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (DatedClass type : dated) {
            for (String item : type.items(build.output())) {
                items.computeIfAbsent(spellings.computeIfAbsent(item, first -> item), key -> new TreeSet<>())
                        .add(type.day());
            }
        }
        // Where no class is named after a day, some class may have a method for each, or a main that takes the day.
        for (Day day : dated.isEmpty() ? inputs.days(usualYear) : Set.<Day>of()) {
            items.computeIfAbsent("*#" + Notation.CHOOSE + "@" + day.year(), key -> new TreeSet<>())
                    .add(day);
        }
        Map<String, Set<Day>> solutions = SetCover.of(items);
        Map<String, Set<Day>> templates = inputs.templates(union(solutions));
        return new Proposal(
                solutions.isEmpty() ? List.of("No name holds a day. " + TEACH) : findings(solutions, templates, dated),
                SettingsText.files(build, solutions.keySet(), templates.keySet(), newPath(dated)),
                InputFolder.rulesFor(workspace, inputs.filesOf(union(templates))),
                steps(build));
    }

    /** Returns the year in the name of the project's folder, or the only one in the names of its files, or 0. */
    private int likelyYear(List<String> names) {
        Map<String, NumberedName> days = NumberedName.among(names);
        Set<Integer> seen = new HashSet<>();
        for (String name : names) {
            NumberedName day = days.get(name);
            (day == null ? DayNames.likelyYear(name) : day.year()).ifPresent(seen::add);
        }
        return DayNames.likelyYear(String.valueOf(workspace.root().getFileName()))
                .orElse(seen.size() == 1 ? seen.iterator().next() : 0);
    }

    /** The earliest day of the latest year shows how days are named now, and whether their numbers are padded. */
    private static Optional<String> newPath(List<DatedClass> dated) {
        return dated.stream()
                .sorted(Comparator.comparingInt((DatedClass type) -> -type.day().year())
                        .thenComparingInt(type -> type.day().day()))
                .flatMap(type -> type.newPath().stream())
                .findFirst();
    }

    /** Names two classes of one day and one name, as where two people share a project. Parts in two folders are none. */
    private static Optional<String> rivalOf(List<DatedClass> dated) {
        Map<String, DatedClass> seen = new HashMap<>();
        for (DatedClass one : dated) {
            DatedClass other = seen.putIfAbsent(
                    one.day() + ProjectFiles.nameOf(one.type().file().shownAs()), one);
            if (other != null
                    && !other.number().before().equalsIgnoreCase(one.number().before())) {
                return Optional.of(
                        one.day() + " is in both " + other.type().file().shownAs() + " and "
                                + one.type().file().shownAs()
                                + ". Only one solution of each day is run: to pick the other, edit the solutions setting.");
            }
        }
        return Optional.empty();
    }

    private static List<String> findings(
            Map<String, Set<Day>> solutions, Map<String, Set<Day>> templates, List<DatedClass> dated) {
        Set<Day> days = union(solutions);
        List<String> findings = new ArrayList<>();
        findings.add("Found " + days.size() + (days.size() == 1 ? " day: " : " days: ") + list(days) + ".");
        if (dated.stream().noneMatch(type -> type.number().isLabelled()) && (dated.isEmpty() || templates.isEmpty())) {
            findings.add("No class is plainly named as a day, so that is a guess. " + TEACH);
        }
        rivalOf(dated).ifPresent(findings::add);
        days.removeAll(union(templates));
        if (!days.isEmpty()) {
            findings.add("No input was found for " + list(days)
                    + ". A day that opens its own file runs all the same; tinsel fetch downloads the others'.");
        }
        findings.add("Tinsel chooses each day's entry when it runs, and guards it: its writes do not reach your files,"
                + " and it gets no network and no child process. That is no sandbox.");
        return findings;
    }

    private static List<String> steps(ProjectBuild build) {
        List<String> steps = new ArrayList<>();
        int running = Runtime.version().feature();
        if (build.jdk() > running || (build.jdk() >= OLDEST_JDK && build.jdk() < running && build.usesPreview())) {
            steps.add("If a day does not compile, point JAVA_HOME at JDK " + build.jdk()
                    + ", which the project seems to need: this one is " + running + ".");
        }
        if (!build.command().isEmpty()) {
            steps.add((build.isDone() ? "After a change, build with: " : "Build first: ") + build.command());
        }
        steps.add("See the entry that each day gets with: tinsel list");
        return steps;
    }

    private static Set<Day> union(Map<String, Set<Day>> byPattern) {
        return byPattern.values().stream().flatMap(Set::stream).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Writes days like {@code 2021/1-3 5, 2022/1}. */
    private static String list(Set<Day> all) {
        StringBuilder text = new StringBuilder();
        int year = 0;
        for (Day day : all) {
            if (!all.contains(new Day(day.year(), day.day() - 1))) {
                text.append(day.year() == year ? " " + day.day() : (year == 0 ? "" : ", ") + day);
            } else if (!all.contains(new Day(day.year(), day.day() + 1))) {
                text.append('-').append(day.day());
            }
            year = day.year();
        }
        return text.toString();
    }
}
