package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.core.catalog.Origin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.request.Scan;
import dev.tinsel.runner.source.NewDays;
import dev.tinsel.runner.source.SourceFolders;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.maven.ProjectLibraries;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** The user's own project, as the settings describe it. Each adopted day is built on its own, when it is wanted. */
@PerRound
public final class Project implements Origin {
    private static final String NAME = "classpath";

    private final Workspace workspace;
    private final ProjectSettings settings;
    private final WorkspaceInputs inputs;
    private final SourceCache cache;
    private final ProjectLibraries libraries;

    private final List<Path> sources;
    private final NewDays newDays;
    private @Nullable Build registered;
    private final ProjectFiles files;
    private final DayFinder finder;
    private Map<String, DayFinder.Adopted> adopted = Map.of();

    @Inject
    Project(
            Workspace workspace,
            ProjectSettings settings,
            WorkspaceInputs inputs,
            SourceCache cache,
            ProjectLibraries libraries,
            SourceFolders sources,
            NewDays newDays) {
        this.workspace = workspace;
        this.settings = settings;
        this.inputs = inputs;
        this.cache = cache;
        this.libraries = libraries;
        this.sources = sources.paths();
        this.newDays = newDays;
        files = new ProjectFiles(workspace, sources.paths(), libraries.built().paths());
        finder = new DayFinder(files, inputs::mayHave);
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

    /** Throws if the settings name days and lead to no class at all, as before the project's first build. */
    public void requireClasses() {
        List<Notation> items = settings.solutions();
        if (!items.isEmpty() && files.all().isEmpty() && finder.find(items).isEmpty()) {
            throw new PluginException(noMatch(items));
        }
    }

    /** Returns the folders of single days, if the project is not run from its sources. */
    List<Path> builtDayFolders() {
        return sources.isEmpty() ? finder.dayFolders(settings.solutions()) : List.of();
    }

    /** Stamps the sources in the folders of single days. One class for all days has those that have an input, so there a new input counts too. */
    String daysStamp() {
        StringBuilder stamp =
                new StringBuilder(FileStamps.of(finder.dayFolders(settings.solutions()), SourceFile::isSource));
        for (Notation item : settings.solutions()) {
            if (!item.sides().get(0).findsByDay()) {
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
    public Optional<Path> file() {
        return Optional.empty();
    }

    @Override
    public String stamp() {
        return settings.solutions()
                + libraries.classPath().stamp()
                + FileStamps.of(sources, SourceFile::isSource)
                + newDays.marked()
                + daysStamp()
                + FileStamps.of(finder.dayFolders(settings.solutions()), ClassPath::isCode);
    }

    /** A services file is a resource, and may be what is broken. */
    @Override
    public String dependenciesStamp() {
        return Install.stamp() + sources + FileStamps.of(libraries.classPath().paths());
    }

    @Override
    public Outline outline() {
        try {
            return new Outline(daysOf(settings.solutions()), null, false);
        } catch (PluginException reportedByTheScan) {
            return new Outline(List.of(), null, false);
        }
    }

    @Override
    public List<Reply.Found> scan(Host host) {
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
        ProjectClasses classes = new ProjectClasses(
                NAME, libraries.classPath().entries(), !settings.solutions().isEmpty());
        registered = new Build(classes, libraries.code(), null);
        List<Reply.Found> found = new ArrayList<>(
                libraries.built().paths().isEmpty() ? List.of() : host.ask(new Scan(new PuzzleRef(classes, ""))));
        Map<String, DayFinder.Adopted> days = finder.find(settings.solutions());
        found.forEach(puzzle -> days.remove(puzzle.className()));
        Map<Path, Day> marked = newDays.marked();
        days.values()
                .removeIf(day ->
                        marked.containsValue(day.day()) && isMarked(day.first().file(), marked.keySet()));
        days.forEach((key, day) -> found.add(new Reply.Found(key, day.day())));
        adopted = days;

        if (found.isEmpty() && marked.isEmpty() && !settings.solutions().isEmpty()) {
            throw new PluginException(noMatch(settings.solutions()));
        }
        return found;
    }

    @Override
    public Build build(Host host, String className) {
        DayFinder.Adopted day = adopted.get(className);
        return day == null ? Objects.requireNonNull(registered) : build(host, day, className);
    }

    /** A day that lacks the shape which its item asks for goes to the next item that has it, or else gets its first way. */
    private Build build(Host host, DayFinder.Adopted day, String className) {
        if (!day.notation().chooses()) {
            RecipeMaker maker = makerOf(day, false);
            return maker.build(className, maker.namedChoice(), settings, List.of());
        }
        EntrySearch search = searchOf(host, day);
        Optional<EntrySearch.Found> found = search.chosen();
        if (found.isEmpty() && day.notation().shape() != null) {
            List<Notation> items = settings.solutions();
            Optional<DayFinder.Adopted> next =
                    find(day.day(), items.subList(items.indexOf(day.notation()) + 1, items.size()));
            if (next.isPresent()) {
                return build(host, next.get(), className);
            }
            found = search.first();
        }
        EntrySearch.Found way = found.orElseThrow(search::noEntry);
        return way.maker().build(className, way.choice(), settings, search.notesOn(way.choice()));
    }

    /** Returns the first item of the settings that has a day, if any has. */
    public Optional<Notation> itemOf(Day day) {
        return find(day, settings.solutions()).map(DayFinder.Adopted::notation);
    }

    /** Returns the days that an item would have if it came first. */
    public List<Day> daysOf(Notation item) {
        return daysOf(List.of(item));
    }

    private List<Day> daysOf(List<Notation> items) {
        return finder.find(items).values().stream().map(DayFinder.Adopted::day).toList();
    }

    /** Returns the ways into a day that an item leads to. It need not be one of the settings. */
    public Optional<EntrySearch> search(Host host, Day day, Notation item) {
        return find(day, List.of(item)).map(found -> searchOf(host, found));
    }

    public ProjectFiles files() {
        return files;
    }

    private Optional<DayFinder.Adopted> find(Day day, List<Notation> items) {
        return finder.find(items).values().stream()
                .filter(found -> found.day().equals(day))
                .findFirst();
    }

    private EntrySearch searchOf(Host host, DayFinder.Adopted day) {
        return new EntrySearch(host, files, day, forTests -> makerOf(day, forTests));
    }

    private RecipeMaker makerOf(DayFinder.Adopted day, boolean forTests) {
        return new RecipeMaker(files, libraries, forTests, cache, day, inputs.fileOf(day.day()));
    }

    /** The project's build may have compiled a marked file, which is a plain day all the same. */
    private static boolean isMarked(ProjectClass type, Set<Path> marked) {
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
