package dev.tinsel.runner.project;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.NamePattern;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.ProjectOrigin;
import dev.tinsel.runner.compile.CodeDigest;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.host.Choice;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.workspace.ClassPath;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Globs;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The user's own project, as the settings describe it. Each adopted day is built on its own, when it is wanted. */
public final class Project implements ProjectOrigin {
    private static final String NAME = "classpath";

    private final Workspace workspace;
    private final ProjectSettings settings;
    private final WorkspaceInputs inputs;
    private final SourceCache cache;
    private final ProjectLibraries libraries;
    private final List<Path> poms;
    private final ClassPath built;
    private final List<Path> sources = new ArrayList<>();
    private final ProjectFiles files;
    private final DayFinder finder;
    private Map<String, DayFinder.Adopted> adopted = Map.of();
    private @Nullable Host scanner;

    public Project(
            Workspace workspace,
            ProjectSettings settings,
            WorkspaceInputs inputs,
            SourceCache cache,
            MavenLibraries maven) {
        this.workspace = workspace;
        this.settings = settings;
        this.inputs = inputs;
        this.cache = cache;
        List<Path> entries = ClassPath.parse(workspace, settings.classpath()).paths();
        poms = entries.stream().filter(MavenLibraries::isPom).toList();
        built = new ClassPath(
                entries.stream().filter(entry -> !poms.contains(entry)).toList());
        libraries = new ProjectLibraries(built, poms, maven);
        for (String folder : settings.sources()) {
            for (String found : folder.contains("*") ? Globs.expand(workspace, folder) : List.of(folder)) {
                sources.add(workspace.resolve(found).normalize());
            }
        }
        files = new ProjectFiles(workspace, sources, built.paths());
        finder = new DayFinder(workspace, files, inputs::mayHave);
    }

    /**
     * Makes sure that the project is not taken to lack a day merely because a setting is mistyped.
     *
     * @throws UserError if an item of {@code solutions} that would cover the day matches no class at all
     */
    public void requireMatchesFor(Day day) {
        for (Notation item : settings.solutions()) {
            if ((item.year() == 0 || item.year() == day.year())
                    && item.covers(day)
                    && finder.find(List.of(item)).isEmpty()) {
                throw new UserError(noMatch(List.of(item)) + " Nothing was written, since the project may have " + day
                        + " already. If it has not, write it with: tinsel new " + day);
            }
        }
    }

    @Override
    public boolean isDeclared() {
        return !built.paths().isEmpty() || !settings.solutions().isEmpty();
    }

    /** Maven is asked only now, so that a watch already sees the pom if that fails. */
    @Override
    public ClassPath classPath() {
        return libraries.classPath(false);
    }

    @Override
    public Map<Path, Day> markedDays() {
        return settings.newDay().map(path -> path.markedFiles(workspace)).orElse(Map.of());
    }

    @Override
    public List<SourceFile> sourceFiles() {
        return files.sources().stream().map(ProjectFiles.ProjectClass::file).toList();
    }

    /** Returns the folders of the {@code sources} setting. */
    public List<Path> sourceFolders() {
        return sources;
    }

    @Override
    public List<Path> builtPaths() {
        List<Path> paths = new ArrayList<>(built.paths());
        paths.addAll(sources.isEmpty() ? finder.dayFolders(settings.solutions()) : List.of());
        return paths;
    }

    /** One class for all days has those that have an input, so there a new input counts too. */
    @Override
    public String sourceStamp() {
        List<Path> folders = new ArrayList<>(sources);
        folders.addAll(finder.dayFolders(settings.solutions()));
        settings.newDay().ifPresent(path -> folders.addAll(path.files(workspace)));
        StringBuilder stamp = new StringBuilder(FileStamps.of(folders, SourceFile::isSource) + FileStamps.of(poms));
        for (Notation item : settings.solutions()) {
            Notation.Side side = item.sides().get(0);
            if (!NamePattern.holdsDay(side.finder() + side.call().root())) {
                for (int day = 1; day <= DayFinder.LAST_DAY; day++) {
                    stamp.append(inputs.mayHave(new Day(item.year(), day)));
                }
            }
        }
        return stamp.toString();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String stamp() {
        return settings.solutions()
                + classPath().stamp()
                + sourceStamp()
                + FileStamps.of(finder.dayFolders(settings.solutions()), ClassPath::isCode);
    }

    /** A services file is a resource, and may be what is broken. */
    @Override
    public String dependenciesStamp() {
        return Install.stamp() + sources + FileStamps.of(classPath().paths());
    }

    @Override
    public List<Day> namedDays() {
        try {
            return finder.find(settings.solutions()).values().stream()
                    .map(DayFinder.Adopted::day)
                    .toList();
        } catch (PluginException reportedByTheScan) {
            return List.of();
        }
    }

    @Override
    public Build build() {
        return new Build(
                new ClassSource(NAME, null, null, classPath().entries()), CodeDigest.ofClasses(List.of(classPath())));
    }

    @Override
    public List<Reply.Found> scan(Host host, Build whole) {
        for (Path folder : sources) {
            if (!Files.isDirectory(folder)) {
                String name = workspace.display(folder);
                throw new PluginException(
                        Files.exists(folder)
                                ? name
                                        + " is a file, and the sources setting lists folders. Name the one that it lies in."
                                : "There is no folder " + name + ". Correct the sources setting.");
            }
        }
        List<Reply.Found> found =
                new ArrayList<>(built.paths().isEmpty() ? List.of() : ProjectOrigin.super.scan(host, whole));
        Map<String, DayFinder.Adopted> days = finder.find(settings.solutions());
        found.forEach(registered -> days.remove(registered.className()));
        Map<Path, Day> marked = markedDays();
        days.values()
                .removeIf(day ->
                        marked.containsValue(day.day()) && isMarked(day.first().file(), marked.keySet()));
        days.forEach((key, day) -> found.add(new Reply.Found(key, day.day())));
        adopted = days;
        scanner = host;
        if (found.isEmpty() && marked.isEmpty() && !settings.solutions().isEmpty()) {
            throw new PluginException(noMatch(settings.solutions()));
        }
        return found;
    }

    @Override
    public Build build(Build whole, String className) {
        DayFinder.Adopted day = adopted.get(className);
        try {
            return day == null ? whole : build(day, className);
        } catch (PluginException failed) {
            throw libraries.explain(failed);
        }
    }

    private Build build(DayFinder.Adopted day, String className) {
        EntrySearch.Found found = day.notation().chooses()
                ? new EntrySearch(
                                Objects.requireNonNull(scanner),
                                files,
                                day,
                                step -> makerOf(day, step == Choice.Step.TESTS))
                        .run()
                : null;
        RecipeMaker maker = found == null ? makerOf(day, false) : found.maker();
        Recipe recipe = maker.make(found == null ? null : found.choice(), inputs.fileOf(day.day()), settings);
        return new Build(
                new ClassSource(className.replace("::", ":"), null, day.day(), maker.entries(), recipe), maker.code());
    }

    private RecipeMaker makerOf(DayFinder.Adopted day, boolean forTests) {
        return new RecipeMaker(workspace, files, libraries.classPath(forTests), cache, day);
    }

    @Override
    public Optional<Path> file(String className) {
        DayFinder.Adopted day = adopted.get(className);
        return day == null || !day.first().file().isSource()
                ? Optional.empty()
                : Optional.of(day.first().file().path());
    }

    /** The project's build may have compiled a marked file, which is a plain day all the same. */
    private static boolean isMarked(ProjectFiles.ProjectClass type, Set<Path> marked) {
        String source = type.name().replace('.', '/') + ".java";
        return marked.contains(type.path()) || marked.stream().anyMatch(file -> file.endsWith(source));
    }

    private String noMatch(List<Notation> items) {
        return "No class " + (sources.isEmpty() ? "on the classpath" : "in the sources") + " matches "
                + items.stream().map(Notation::toString).collect(Collectors.joining(" or "))
                + (sources.isEmpty() ? ". Compile the project, and check the classpath" : ". Check the sources")
                + " and solutions settings.";
    }
}
