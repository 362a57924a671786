package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.catalog.JarEngine;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.inject.Inject;
import javax.inject.Provider;

/** Makes an ordinary Maven project of a workspace that has none. */
public final class NewProject {
    static final String TEST = "src/test/java/AnswersTest.java";

    private static final String DAYS = "src/main/java";
    private static final List<Map.Entry<String, String>> SETTINGS = List.of(
            Map.entry("plugins", DAYS),
            Map.entry("new", DAYS + "/y{year}/Day{dd}.java"),
            Map.entry("classpath", "pom.xml"));

    private static final Pattern BUILD_OR_CODE =
            Pattern.compile("pom\\.xml|build\\.xml|(build|settings)\\.gradle(\\.kts)?|.*\\.(java|kt|class)");

    /** The search for code gives up after this many files, as it must in a home folder. */
    private static final int MOST_FILES = 50_000;

    private final Workspace workspace;
    private final Provider<Settings> settings;
    private final NewFiles files;
    private final ProjectGitRules gitRules;

    @Inject
    NewProject(Workspace workspace, Provider<Settings> settings, NewFiles files, ProjectGitRules gitRules) {
        this.workspace = workspace;
        this.settings = settings;
        this.files = files;
        this.gitRules = gitRules;
    }

    /** Tells whether there is no build file and no code outside {@code plugins/}, and the settings name none elsewhere. */
    public boolean isPossible() {
        return !files.exists("pom.xml")
                && FileTree.files(workspace.root(), folder -> !folder.equals(workspace.plugins()), MOST_FILES).stream()
                        .noneMatch(file -> BUILD_OR_CODE
                                .matcher(String.valueOf(file.getFileName()))
                                .matches())
                && settings.get().get("solutions").isEmpty();
    }

    public ProjectChange plan() {
        OwnArtifacts artifacts = new OwnArtifacts();
        Map<String, String> values = Map.of(
                "project", artifactId(),
                "tinsel", artifacts.version(),
                "java", Integer.toString(Runtime.version().feature()));
        List<String> offer = new ArrayList<>(List.of("There is no project here yet. A new one has:"));
        Map<String, String> texts = new LinkedHashMap<>();
        for (Map.Entry<String, String> file : List.of(
                Map.entry("pom.xml", "a Maven build for any IDE; libraries go here"),
                Map.entry(TEST, "for mvn test: checks examples and known answers"),
                Map.entry("src/test/java/Debug.java", "starts a day under the IDE's debugger"),
                Map.entry(".mvn/maven.config", "lets Maven read lib/ when it is offline"),
                Map.entry(".gitignore", "keeps target/ and the IDE's files out of git"))) {
            String path = file.getKey();
            offer.add(row(path, files.exists(path) ? "exists, and stays as it is" : file.getValue()));
            if (!files.exists(path)) {
                texts.put(path, Template.fill("project/" + path.replaceAll(".*/|^\\.", ""), values));
            }
        }
        offer.add(row("lib/", "Tinsel " + artifacts.version() + ", with the API's sources"));
        offer.add(row(DAYS + "/", "your days, a package for each year"));
        List<String> steps = new ArrayList<>();
        List<String> added = settingsToAdd(steps);
        offer.add(row(Settings.FILE, files.exists(Settings.FILE) ? "keeps its lines, and gains:" : "with:"));
        added.forEach(line -> offer.add("      " + line));
        steps.addAll(howToMoveDays());
        steps.add("Open this folder in your IDE, and begin with: tinsel start");
        return new ProjectChange(offer, () -> write(artifacts, added, texts), gitRules.find(), steps);
    }

    /** The pom comes late, so that an {@code init} that was cut short can be run again. */
    private void write(OwnArtifacts artifacts, List<String> addedSettings, Map<String, String> texts) {
        artifacts.files().forEach(files::createIfMissing);
        try {
            Files.createDirectories(workspace.resolve(DAYS));
        } catch (IOException e) {
            throw UserError.cannot("make", DAYS, e);
        }
        addSettings(addedSettings);
        texts.forEach(files::create);
    }

    private void addSettings(List<String> lines) {
        Path file = workspace.resolve(Settings.FILE);
        try {
            String saved = Files.exists(file) ? TextFiles.decode(file).text() : "";
            String lineEnd = TextFiles.lineEndOf(saved);
            String before = Files.exists(file) ? saved.stripTrailing() + lineEnd + lineEnd : "";
            SafeFiles.replace(file, (before + String.join(lineEnd, lines) + lineEnd).getBytes(UTF_8));
        } catch (IOException e) {
            throw UserError.cannot("write", Settings.FILE, e);
        }
    }

    /** A setting that the user has made stays, and a step says what it lacks. */
    private List<String> settingsToAdd(List<String> steps) {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, String> setting : SETTINGS) {
            String key = setting.getKey();
            if (settings.get().get(key).isEmpty()) {
                lines.add(key + " = " + setting.getValue());
            } else if (!settings.get().list(key).contains(setting.getValue())) {
                steps.add("Your " + key + " setting stays as it is. For this project, put " + setting.getValue()
                        + " in it.");
            }
        }
        if (settings.get().get("hide").isEmpty()) {
            lines.add("# The two days that come with Tinsel. Take the next line out to run or play them.");
            lines.add("hide = " + String.join(", ", JarEngine.BUNDLED));
        }
        return lines;
    }

    private List<String> howToMoveDays() {
        for (Path file : FileTree.files(workspace.plugins())) {
            String path = FileTree.pathFrom(workspace.root(), file);
            if (SourceFile.isSource(file) && DayNames.inPath(path).isPresent()) {
                String name = "y" + DayNames.inPath(path).get().year();
                return List.of(
                        "The days in plugins/ still run, but an IDE does not see them. To move them in, put " + path
                                + " into " + DAYS + "/" + name + "/ and start it with \"package " + name + ";\".",
                        "Do so with each, and move their helpers too, as public classes in a package such as util.");
            }
        }
        return List.of();
    }

    /** IDEs name a project after it, and Eclipse cannot open two of one name. */
    private String artifactId() {
        String name = String.valueOf(workspace.root().getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? "days" : name;
    }

    private static String row(String path, String purpose) {
        return String.format("  %-31s %s", path, purpose);
    }
}
