package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Writes the start of a full {@code Puzzle}, as one file or as a Maven project, and never over anything. */
public final class Scaffold {
    private static final Pattern PLACEHOLDER = Pattern.compile("%([a-z.]+)%");

    private final Workspace workspace;
    private final String className;
    private final String projectName;
    private final Map<String, String> values = new HashMap<>();

    /**
     * Works out the names of the class and the project.
     *
     * @param title empty if there is none yet
     */
    public Scaffold(Workspace workspace, Day day, String title) {
        this.workspace = workspace;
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
                && !(template("Puzzle.java") + template("PuzzleTest.java")).matches("(?s).*\\b" + fromTitle + "\\b.*");
        className = usable ? fromTitle : day.fill("Year{year}Day{dd}");
        projectName = usable ? String.join("-", words).toLowerCase(Locale.ROOT) : day.fill("year{year}-day{dd}");
        values.put("class", className);
        values.put("project", projectName);
        values.put("package", day.fill("year{year}.day{dd}"));
        values.put("year", Integer.toString(day.year()));
        values.put("day", Integer.toString(day.day()));
        String shown = title.isBlank() ? "Day " + day.day() : Printable.line(title.strip());
        values.put("title", shown.replace("\\", "\\\\").replace("\"", "\\\""));
    }

    /** Returns the file that it wrote. */
    public Path writeSingleFile() {
        Path file = workspace.plugins().resolve(className + ".java");
        requireFree(file);
        String source = fill("Puzzle.java").replaceAll("(?m)^(package .*\n\n|.*AutoService.*\n)", "");
        write(file, source.getBytes(UTF_8));
        return file;
    }

    /** Returns the project's folder, whose name is also that of its jar. */
    public Path writeMavenProject() {
        Path project = workspace.resolve(projectName);
        requireFree(project);
        Path api = Install.locationOf(Puzzle.class);
        try {
            write(project.resolve("lib/framework-api-" + Install.version() + ".jar"), Files.readAllBytes(api));
        } catch (IOException e) {
            throw UserError.cannot("copy the API from", api, e);
        }
        String folder = fillIn("%package%").replace('.', '/') + "/" + className;
        write(project.resolve("pom.xml"), fill("pom.xml").getBytes(UTF_8));
        write(project.resolve(".gitignore"), "target/\n".getBytes(UTF_8));
        write(
                project.resolve("src/main/java/" + folder + ".java"),
                fill("Puzzle.java").getBytes(UTF_8));
        write(
                project.resolve("src/test/java/" + folder + "Test.java"),
                fill("PuzzleTest.java").getBytes(UTF_8));
        return project;
    }

    private void requireFree(Path path) {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(workspace.display(path) + " already exists, and is left as it is."
                    + " Give another title, or move it away.");
        }
    }

    private void write(Path file, byte[] content) {
        try {
            SafeFiles.create(file, content);
        } catch (IOException e) {
            throw UserError.cannot("write", workspace.display(file), e);
        }
    }

    private String fill(String name) {
        return fillIn(template(name));
    }

    private String fillIn(String text) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(values.computeIfAbsent(found.group(1), Install::property)));
    }

    private static String template(String name) {
        return new String(Install.resource(Scaffold.class, name + ".template"), UTF_8);
    }
}
