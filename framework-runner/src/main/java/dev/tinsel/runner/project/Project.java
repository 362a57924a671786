package dev.tinsel.runner.project;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.NamePattern;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Origin;
import dev.tinsel.runner.catalog.PluginFolder;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Globs;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The user's own project, as the settings describe it. Each adopted day is a source of its own, built when it is wanted. */
public final class Project implements Origin {
    private static final String NAME = "classpath";

    /**
     * The settings.
     *
     * @param classpath entries that may still hold separators and stars
     * @param online whether days that find their own input may use the network
     */
    public record Layout(List<String> classpath, List<String> sources, List<Notation> solutions, boolean online) {
        /** Takes a class path from the command line, which if not empty replaces the setting. */
        public static Layout of(Settings settings, List<String> given) {
            List<Notation> solutions = new ArrayList<>();
            for (String item : settings.list("solutions")) {
                try {
                    solutions.add(new Notation(item));
                } catch (UserError e) {
                    throw settings.refuse("solutions", e.text());
                }
            }
            String network = settings.get("network").orElse("refuse");
            if (!network.equals("allow") && !network.equals("refuse")) {
                throw settings.refuse("network", "The network setting is allow or refuse, not " + network + ".");
            }
            return new Layout(
                    given.isEmpty() ? settings.paths("classpath") : given,
                    settings.paths("sources"),
                    solutions,
                    network.equals("allow"));
        }
    }

    private final Workspace workspace;
    private final Layout layout;
    private final WorkspaceInputs inputs;
    private final SourceCache cache;
    private final List<Path> paths;
    private final List<Path> sources = new ArrayList<>();
    private final ProjectFiles files;
    private @Nullable Map<String, DayFinder.Adopted> adopted;

    public Project(Workspace workspace, Layout layout, WorkspaceInputs inputs, SourceCache cache) {
        this.workspace = workspace;
        this.layout = layout;
        this.inputs = inputs;
        this.cache = cache;
        paths = pathsOf(workspace, layout.classpath());
        for (String folder : layout.sources()) {
            for (String found : folder.contains("*") ? Globs.expand(workspace, folder) : List.of(folder)) {
                sources.add(workspace.resolve(found).normalize());
            }
        }
        files = new ProjectFiles(sources, paths);
    }

    /** Takes entries of a class path that may still hold separators and stars. */
    public static List<Path> pathsOf(Workspace workspace, List<String> classpath) {
        List<Path> paths = new ArrayList<>();
        for (String entries : classpath) {
            for (String entry : entries.split("[," + File.pathSeparator + "]", -1)) {
                String folder = entry.strip().replaceFirst("\\*(\\.jar)?$", "");
                if (!folder.equals(entry.strip())) {
                    paths.addAll(PluginFolder.jarsIn(workspace.resolve(folder)));
                } else if (!folder.isEmpty()) {
                    paths.add(workspace.resolve(folder));
                }
            }
        }
        return paths;
    }

    public boolean isDeclared() {
        return !layout.classpath().isEmpty() || !layout.solutions().isEmpty();
    }

    public List<Path> paths() {
        return paths;
    }

    public List<String> entries() {
        List<String> entries = new ArrayList<>();
        for (Path path : paths) {
            entries.add(path.toString());
        }
        return entries;
    }

    @Override
    public String name() {
        return NAME;
    }

    /** Of the folders of sources only the Java counts: a day may write its output there. */
    @Override
    public String stamp() {
        StringBuilder stamp = new StringBuilder().append(layout.solutions()).append(FileStamps.of(paths));
        ProjectFiles now = new ProjectFiles(sources, List.of());
        List<ProjectFiles.ClassFile> found = now.sources();
        for (Notation notation : layout.solutions()) {
            Notation.Side side = notation.sides().get(0);
            for (String folder : DayFinder.folders(workspace, side)) {
                found.addAll(folder.isEmpty() ? List.of() : now.in(workspace.resolve(folder)));
            }
            for (int day = 1;
                    day <= 25
                            && !NamePattern.holdsDay(side.finder() + side.call().root());
                    day++) {
                stamp.append(inputs.find(new Day(notation.year(), day)).isPresent());
            }
        }
        for (ProjectFiles.ClassFile file : found) {
            stamp.append(file.file())
                    .append(file.file().length())
                    .append(' ')
                    .append(file.file().lastModified());
        }
        return stamp.toString();
    }

    @Override
    public String surroundings() {
        return Install.stamp() + paths + sources;
    }

    @Override
    public ClassSource source() {
        return new ClassSource(NAME, null, null, entries());
    }

    @Override
    public List<Reply.Found> scan(Host host, ClassSource built) {
        for (Path folder : sources) {
            if (!Files.isDirectory(folder)) {
                throw new PluginException(
                        "There is no folder " + workspace.display(folder) + ". Correct the sources setting.");
            }
        }
        List<Reply.Found> found = new ArrayList<>(paths.isEmpty() ? List.of() : Origin.super.scan(host, built));
        Map<String, DayFinder.Adopted> days =
                new DayFinder(workspace, files, day -> inputs.find(day).isPresent()).find(layout.solutions());
        found.forEach(registered -> days.remove(registered.className()));
        days.forEach((key, day) -> found.add(new Reply.Found(key, day.day())));
        adopted = days;
        if (found.isEmpty() && !layout.solutions().isEmpty()) {
            throw new PluginException("No class " + (sources.isEmpty() ? "on the classpath" : "in the sources")
                    + " matches "
                    + layout.solutions().stream().map(Notation::toString).collect(Collectors.joining(" or "))
                    + (sources.isEmpty() ? ". Compile the project, and check the classpath" : ". Check the sources")
                    + " and solutions settings.");
        }
        return found;
    }

    @Override
    public ClassSource source(ClassSource built, String className) {
        DayFinder.Adopted day = adopted == null ? null : adopted.get(className);
        if (day == null) {
            return built;
        }
        List<String> classpath = entries();
        // Resources may lie among the sources, from where an IDE copies them.
        for (Path folder : sources) {
            classpath.add(folder.toString());
        }
        if (!day.first().folder().isEmpty()) {
            classpath.add(workspace.resolve(day.first().folder()).toString());
        }
        Recipe recipe =
                new RecipeMaker(workspace, files, paths, cache).of(day, inputs.fileOf(day.day()), layout.online());
        return new ClassSource(className.replace("::", ":"), null, day.day(), classpath, recipe, false);
    }

    @Override
    public Optional<Path> file(String className) {
        DayFinder.Adopted day = adopted == null ? null : adopted.get(className);
        return day == null || !day.first().file().isSource()
                ? Optional.empty()
                : Optional.of(day.first().file().file().toPath());
    }
}
