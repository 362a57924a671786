package dev.tinsel.runner.scaffold;

import dev.tinsel.runner.core.catalog.PluginFolders;
import dev.tinsel.runner.source.NewDayPath;
import dev.tinsel.runner.source.NewDays;
import dev.tinsel.runner.source.SourceFolders;
import dev.tinsel.runner.source.compile.SourceText;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private final NewDays newDays;
    private final PluginFolders plugins;
    private final SourceFolders sources;

    @Inject
    DaySource(Workspace workspace, NewDays newDays, PluginFolders plugins, SourceFolders sources) {
        this.workspace = workspace;
        this.newDays = newDays;
        this.plugins = plugins;
        this.sources = sources;
    }

    String of(Day day) {
        NewDayPath place = newDays.pathFor(day);
        Path file = workspace.resolve(place.of(day)).normalize();

        Optional<String> amongPlugins = pathBelow(plugins.paths(), file);
        String path = amongPlugins
                .or(() -> pathBelow(sources.paths(), file))
                .orElse(place.of(day).replaceFirst("^(.*/)?src/(main/(java|kotlin)/)?", ""));
        // The build of a project that Tinsel has adopted may lack the API.
        String text =
                withPackage(template(amongPlugins.isPresent() ? "Day.java" : "DayWithoutApi.java"), packageOf(path));
        boolean pathTellsDay = amongPlugins.flatMap(DayNames::inPath).equals(Optional.of(day));
        return (pathTellsDay ? "" : NewDayPath.markOf(day) + "\n")
                + day.fillNumbers(text.replace("{class}", place.className(day)));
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
