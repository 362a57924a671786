package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.compile.Unit;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.workspace.ClassPath;
import dev.tinsel.runner.workspace.FileTree;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** Reads the workspace as a project, and proposes its settings. */
public final class SettingsProposer {
    private static final Pattern NEWER_JAVA = Pattern.compile(
            "(?s).*(method (getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed|gather|clamp)\\("
                    + "|variable IO|not supported in|'_' |enum switch case label|class, interface, enum, or record expected|class Sequenced|import module).*");

    private final Workspace workspace;
    private final SourceCache cache;

    @Inject
    SettingsProposer(Workspace workspace, SourceCache cache) {
        this.workspace = workspace;
        this.cache = cache;
    }

    /** Tells at a glance whether a workspace without settings holds days of its own. */
    public static boolean looksLikeProject(Workspace workspace) {
        return !Files.exists(workspace.resolve(Settings.FILE))
                && !Files.exists(workspace.plugins())
                && ProjectTree.holdsDays(workspace);
    }

    /**
     * Reads the project, and returns what it found.
     *
     * @param year called once if no name holds the year, with a suggestion or 0
     */
    public Proposal propose(IntUnaryOperator year) {
        ProjectTree tree = new ProjectTree(workspace);
        Codebase code = new Codebase(tree);
        Days days = new Days(tree, code, year);
        List<Entrance> entrances =
                days.planned.stream().map(Patterns.Planned::entrance).toList();
        List<String> findings = new ArrayList<>();
        if (entrances.isEmpty()) {
            days.leftOut.forEach((day, reason) -> findings.add("Left out " + day + ": " + reason + "."));
            return new Proposal(findings, Map.of(), List.of());
        }
        Build build = new Build(tree, code, entrances, days.resources);
        Map<String, List<Entrance>> solutions = new Patterns(code).solutions(days.planned);
        List<String> inputs = Patterns.inputs(days.inputs, workspace);
        findings.add("Found " + count(entrances) + ":");
        solutions.forEach((item, covered) -> findings.add("  " + list(covered) + ": " + describe(covered.get(0))));
        days.leftOut.forEach((day, reason) -> findings.add("Left out " + day + ": " + reason + "."));
        addNote(
                findings,
                "No input was found for ",
                entrances,
                day -> !days.hasInput(day),
                ". tinsel fetch downloads inputs.");
        addNote(
                findings,
                "A main, or the whole day, will be run for ",
                entrances,
                Entrance::runsMain,
                ", and run again by bench and --watch. The network is refused to it, which is a guard and no sandbox.");
        addNote(
                findings,
                "Shared code that writes files may be reached from ",
                entrances,
                day -> day.reach().writes(),
                ".");
        List<String> steps = new ArrayList<>();
        boolean newer = tryCompiling(build, entrances, findings);
        int running = Runtime.version().feature();
        if (newer || (build.sources.isEmpty() && build.jdk() > running)) {
            steps.add("Point JAVA_HOME at " + (build.jdk() > running ? "JDK " + build.jdk() : "a newer JDK (21 or 25)")
                    + ": this one is " + running + ".");
        }
        if (!build.command().isEmpty()) {
            steps.add((build.isDone() ? "After a change, build with: " : "Build first: ") + build.command());
        }
        return new Proposal(findings, SettingsText.files(build, List.copyOf(solutions.keySet()), inputs), steps);
    }

    /** Reports the days that do not compile, and tells whether a newer JDK looks like the remedy. */
    private boolean tryCompiling(Build build, List<Entrance> days, List<String> findings) {
        List<SourceFile> sources = build.sources.stream()
                .flatMap(folder -> FileTree.files(workspace.resolve(folder).normalize()).stream())
                .filter(SourceFile::isSource)
                .distinct()
                .map(file -> SourceFile.in(workspace, file))
                .toList();
        ClassPath classPath = ClassPath.parse(workspace, build.classpath);
        List<Entrance> waiting = new ArrayList<>();
        boolean newer = false;
        for (Entrance day : build.sources.isEmpty() ? List.<Entrance>of() : days) {
            try {
                if (!build.isDone() && build.needsLibrary(day)) {
                    waiting.add(day);
                } else {
                    SourceFile root = SourceFile.in(
                            workspace, workspace.resolve(day.type().file()));
                    cache.jarFor(new Unit(List.of(root), sources, classPath));
                }
            } catch (PluginException e) {
                String errors = e.failure().message();
                findings.add(day.day() + " does not compile: "
                        + errors.lines().skip(1).findFirst().orElse(errors));
                newer |= NEWER_JAVA.matcher(errors).matches()
                        || build.jdk() > Runtime.version().feature();
            }
        }
        addNote(findings, "A library is needed by ", waiting, day -> true, ".");
        return newer && Runtime.version().feature() < 25;
    }

    private static String describe(Entrance day) {
        String name = day.via() != null
                ? day.via().simpleName()
                : Labels.pair(
                        day.type().simpleName(),
                        day.types().get(day.types().size() - 1).simpleName());
        return "as in " + name + day.call()
                + (day.fed() || day.call().contains(Recipe.FILE)
                        ? ", which is handed the input"
                        : ", which finds its own input");
    }

    private static void addNote(
            List<String> findings, String before, List<Entrance> days, Predicate<Entrance> wanted, String after) {
        List<Entrance> meant = days.stream().filter(wanted).toList();
        if (!meant.isEmpty()) {
            findings.add(before + list(meant) + after);
        }
    }

    private static String count(List<Entrance> days) {
        return days.size() + (days.size() == 1 ? " day" : " days");
    }

    /** Writes days like {@code 2021/1-3 5, 2022/1}. */
    private static String list(List<Entrance> days) {
        Set<Day> all = days.stream().map(Entrance::day).collect(Collectors.toCollection(TreeSet::new));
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
