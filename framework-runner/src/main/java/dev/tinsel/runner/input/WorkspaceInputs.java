package dev.tinsel.runner.input;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.workspace.Globs;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The user's own inputs: where the {@code inputs} setting says, in Tinsel's layout, or in one that others use. */
public final class WorkspaceInputs implements InputProvider {
    private static final List<String> LAYOUTS = List.of(
            "inputs/{year}/{dd}.txt",
            "input/{year}/day{dd}.txt",
            "input/year{year}/day{dd}.txt",
            "{year}/day{dd}/input.txt",
            "src/main/resources/{year}/day{dd}.txt",
            "src/main/resources/year{year}/day{dd}/input.txt");

    private final Workspace workspace;
    private final List<String> templates = new ArrayList<>();

    public WorkspaceInputs(Workspace workspace, Settings settings) {
        this.workspace = workspace;
        for (String template : settings.paths("inputs")) {
            if (!template.contains("{dd}") && !template.contains("{day}")) {
                throw settings.refuse(
                        "inputs", "The inputs setting " + template + " must hold the day, as {dd} or {day}.");
            }
            if (new Day(2022, 1).fill(template).contains("{")) {
                throw settings.refuse(
                        "inputs", "The inputs setting " + template + " may hold only {year}, {yy}, {dd} and {day}.");
            }
            templates.add(template);
        }
        for (String layout : LAYOUTS) {
            templates.add(layout);
            templates.add(layout.replace("{dd}", "{day}"));
        }
    }

    @Override
    public List<PuzzleInput> find(Day day, Supplier<List<byte[]>> sample) {
        Optional<PuzzleInput> input = find(day);
        return input.isPresent() ? List.of(input.get()) : List.of();
    }

    public Optional<PuzzleInput> find(Day day) {
        for (String path : paths(day)) {
            if (Files.isRegularFile(workspace.resolve(path))) {
                return Optional.of(PuzzleInput.ofFile(path, workspace.resolve(path)));
            }
        }
        return Optional.empty();
    }

    /** Tells whether a file's name says that it is not a real input. */
    public static boolean isSample(String name) {
        return name.matches(
                "(?i).*(test|sample|example|exemple|demo|small|answer|output|expected|(?<![a-z])(ex|eg|tst)(?![a-z])).*");
    }

    /** Returns the files that a path with stars matches, samples apart. */
    public static List<String> matches(Workspace workspace, String glob) {
        List<String> found = new ArrayList<>(Globs.expand(workspace, glob));
        found.removeIf(
                path -> isSample(path.substring(glob.indexOf('*'))) || !Files.isRegularFile(workspace.resolve(path)));
        return found;
    }

    /** Returns the path of a day's input, or else of where a new one goes. */
    public String fileOf(Day day) {
        Optional<PuzzleInput> input = find(day);
        return input.isPresent() ? input.get().name() : paths(day).get(0);
    }

    /** Returns where a day's input is looked for, in order. The first is where a new one goes. */
    public List<String> paths(Day day) {
        Set<String> paths = new LinkedHashSet<>();
        for (String template : templates) {
            paths.add(template.contains("*") ? onlyMatch(day.fill(template)) : day.fill(template));
        }
        return List.copyOf(paths);
    }

    /** A star stands for the one name that is no sample. If there are several, none is taken for the input. */
    private String onlyMatch(String glob) {
        List<String> found = matches(workspace, glob);
        return found.size() == 1
                ? found.get(0)
                : glob.replaceAll("(?<=/|^)\\*(?=\\.\\w+$|$)", "input").replace("*", "");
    }
}
