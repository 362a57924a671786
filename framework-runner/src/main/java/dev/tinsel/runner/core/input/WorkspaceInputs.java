package dev.tinsel.runner.core.input;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The user's own inputs: where the {@code inputs} setting says, in Tinsel's layout, or in one that others use. */
public final class WorkspaceInputs implements InputProvider {
    private static final String SETTING = "inputs";
    private static final List<String> LAYOUTS = List.of(
            "inputs/{year}/{dd}.txt",
            "input/{year}/day{dd}.txt",
            "input/year{year}/day{dd}.txt",
            "{year}/day{dd}/input.txt",
            "src/main/resources/{year}/day{dd}.txt",
            "src/main/resources/year{year}/day{dd}/input.txt");

    private final Workspace workspace;
    private final Settings settings;
    private final List<InputTemplate> templates = new ArrayList<>();
    private final TemplateYears years;

    /**
     * Reads the {@code inputs} setting.
     *
     * @param usersYears gives the years of the user's days; it is asked only for a template without a year
     */
    public WorkspaceInputs(Workspace workspace, Settings settings, Supplier<Set<Integer>> usersYears) {
        this.workspace = workspace;
        this.settings = settings;
        for (String typed : settings.paths(SETTING)) {
            try {
                templates.add(InputTemplate.parse(typed));
            } catch (UserError e) {
                throw settings.refuse(SETTING, e.text());
            }
        }
        for (String layout : LAYOUTS) {
            templates.add(new InputTemplate(layout, 0));
            templates.add(new InputTemplate(layout.replace("{dd}", "{day}"), 0));
        }
        years = new TemplateYears(workspace, templates, usersYears);
    }

    @Override
    public List<PuzzleInput> find(Plugin plugin) {
        try {
            Optional<PuzzleInput> input = find(plugin.day());
            return input.isPresent() ? List.of(input.get()) : List.of();
        } catch (UserError ambiguous) {
            throw new InputException(ambiguous.text(), false);
        }
    }

    /**
     * Returns the user's input for a day, if there is one.
     *
     * @throws UserError if the only file for the day may as well be another year's
     */
    public Optional<PuzzleInput> find(Day day) {
        String path = fileOf(day);
        if (Files.isRegularFile(workspace.resolve(path))) {
            return Optional.of(PuzzleInput.ofFile(path, workspace.resolve(path)));
        }
        for (InputTemplate template : templates) {
            Set<Integer> claimants = years.claimants(template, day);
            if (claimants.size() > 1 && claimants.contains(day.year()) && template.hasFile(workspace, day)) {
                throw settings.refuse(
                        SETTING,
                        template.pathOf(workspace, day) + " may be the input of any of the years " + claimants
                                + ". Name its year, as in inputs = " + template.path() + "@"
                                + claimants.iterator().next() + ", or put {year} in the path.");
            }
        }
        return Optional.empty();
    }

    /** Tells whether any template has a file for a day, without asking whose year that is. */
    public boolean mayHave(Day day) {
        return templates.stream().anyMatch(template -> template.hasFile(workspace, day));
    }

    /** Returns the paths of all days' inputs that lie in the workspace. */
    List<String> saved() {
        return templates.stream()
                .flatMap(template -> template.files(workspace).stream())
                .filter(path -> workspace.resolve(path).normalize().startsWith(workspace.root()))
                .toList();
    }

    /** Returns the path of a day's input, or else of where a new one goes. */
    public String fileOf(Day day) {
        List<String> paths = paths(day);
        for (String path : paths) {
            if (Files.isRegularFile(workspace.resolve(path))) {
                return path;
            }
        }
        return paths.get(0);
    }

    /** Returns where a day's input is looked for, in order. The first is where a new one goes. */
    public List<String> paths(Day day) {
        Set<String> paths = new LinkedHashSet<>();
        for (InputTemplate template : templates) {
            if (years.claimants(template, day).equals(Set.of(day.year()))) {
                paths.add(template.pathOf(workspace, day));
            }
        }
        return List.copyOf(paths);
    }
}
