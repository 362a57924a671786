package dev.tinsel.runner.scaffold;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.compile.SourceText;
import dev.tinsel.runner.project.NewDayPath;
import dev.tinsel.runner.project.Project;
import dev.tinsel.runner.project.ProjectSettings;
import dev.tinsel.runner.workspace.FileTree;
import dev.tinsel.runner.workspace.TextFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import javax.lang.model.SourceVersion;

/** Makes the text of a new plain day from a template, to suit the place where it goes. */
final class DaySource {
    /** The workspace's own template. */
    private static final String TEMPLATE = "Day.java.template";

    private final Workspace workspace;
    private final ProjectSettings settings;
    private final Project project;

    @Inject
    DaySource(Workspace workspace, ProjectSettings settings, Project project) {
        this.workspace = workspace;
        this.settings = settings;
        this.project = project;
    }

    String of(Day day) {
        NewDayPath place = settings.pathFor(day);
        Path file = workspace.resolve(place.of(day)).normalize();
        List<Path> folders = new ArrayList<>(List.of(workspace.plugins()));
        settings.plugins()
                .forEach(folder -> folders.add(workspace.resolve(folder).normalize()));
        Optional<String> amongPlugins = pathBelow(folders, file);
        String path = amongPlugins
                .or(() -> pathBelow(project.sourceFolders(), file))
                .orElse(place.of(day).replaceFirst("^(.*/)?src/(main/(java|kotlin)/)?", ""));
        // The build of a project that Tinsel has adopted may lack the API.
        String text =
                withPackage(template(amongPlugins.isPresent() ? "Day.java" : "DayWithoutApi.java"), packageOf(path));
        boolean pathTellsDay = amongPlugins.flatMap(DayNames::inPath).equals(Optional.of(day));
        return (pathTellsDay ? "" : NewDayPath.markOf(day) + "\n")
                + day.fill(text.replace("{class}", place.className(day)));
    }

    /** Returns the path of a file from the nearest of some folders that holds it. */
    private static Optional<String> pathBelow(List<Path> folders, Path file) {
        return folders.stream()
                .filter(file::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(folder -> FileTree.pathFrom(folder, file));
    }

    /** A folder such as {@code 2025} can be no package, so its days have none. */
    private static String packageOf(String path) {
        String name = path.substring(0, Math.max(0, path.lastIndexOf('/'))).replace('/', '.');
        return SourceVersion.isName(name) ? name : "";
    }

    private static String withPackage(String template, String name) {
        if (name.isEmpty()) {
            return template.replaceFirst("package \\{package};\\s*", "").replace("{package}", "");
        }
        String line = SourceText.of(template).packagePrefix().isEmpty() ? "package {package};\n" : "";
        return (line + template).replace("{package}", name);
    }

    private String template(String builtIn) {
        Path own = workspace.resolve(TEMPLATE);
        try {
            String text = Files.exists(own) ? TextFiles.read(own) : Template.of(builtIn);
            if (text.isBlank()) {
                throw new UserError(TEMPLATE + " is empty. Write in it what a new day starts as, or delete it.");
            }
            return text;
        } catch (IOException e) {
            throw UserError.cannot("read", TEMPLATE, e);
        }
    }
}
