package dev.tinsel.runner.scaffold;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Writes the start of a full {@code Puzzle}, as one file or as a Maven project, and never over anything. */
public final class Scaffold {
    private final NewFiles files;
    private final String className;
    private final String packageName;
    private final String projectName;
    private final Map<String, String> values = new HashMap<>();

    /**
     * Works out the names of the class and the project.
     *
     * @param title empty if there is none yet
     */
    public Scaffold(NewFiles files, Day day, String title) {
        this.files = files;
        List<String> words = Pattern.compile("[A-Za-z0-9]+")
                .matcher(title.replace("'", ""))
                .results()
                .map(MatchResult::group)
                .toList();
        String fromTitle = words.stream()
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        boolean usable = SourceVersion.isName(fromTitle)
                && fromTitle.length() <= 100
                && !(Template.of("Puzzle.java") + Template.of("PuzzleTest.java"))
                        .matches("(?s).*\\b" + fromTitle + "\\b.*");
        className = usable ? fromTitle : day.fill("Year{year}Day{dd}");
        projectName = usable ? String.join("-", words).toLowerCase(Locale.ROOT) : day.fill("year{year}-day{dd}");
        packageName = day.fill("year{year}.day{dd}");
        values.put("class", className);
        values.put("project", projectName);
        values.put("package", packageName);
        values.put("year", Integer.toString(day.year()));
        values.put("day", Integer.toString(day.day()));
        String shown = title.isBlank() ? "Day " + day.day() : Printable.line(title.strip());
        values.put("title", shown.replace("\\", "\\\\").replace("\"", "\\\""));
    }

    /** Returns the file that it wrote. */
    public String writeSingleFile() {
        String file = "plugins/" + className + ".java";
        requireFree(file);
        files.create(
                file, Template.fill("Puzzle.java", values).replaceAll("(?m)^(package .*\n\n|.*AutoService.*\n)", ""));
        return file;
    }

    /** Returns the project's folder, whose name is also that of its jar. */
    public String writeMavenProject() {
        requireFree(projectName);
        Path api = Install.locationOf(Puzzle.class);
        try {
            files.create(projectName + "/lib/framework-api-" + Install.version() + ".jar", Files.readAllBytes(api));
        } catch (IOException e) {
            throw UserError.cannot("copy the API from", api, e);
        }
        String path = packageName.replace('.', '/') + "/" + className;
        files.create(projectName + "/pom.xml", Template.fill("pom.xml", values));
        files.create(projectName + "/.gitignore", "target/\n!/lib/*.jar\n");
        files.create(projectName + "/src/main/java/" + path + ".java", Template.fill("Puzzle.java", values));
        files.create(projectName + "/src/test/java/" + path + "Test.java", Template.fill("PuzzleTest.java", values));
        return projectName;
    }

    private void requireFree(String path) {
        if (files.exists(path)) {
            throw new UserError(path + " already exists, and is left as it is. Give another title, or move it away.");
        }
    }
}
