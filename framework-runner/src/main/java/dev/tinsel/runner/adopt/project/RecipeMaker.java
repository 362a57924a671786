package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.Origin;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.compile.Unit;
import dev.tinsel.runner.source.maven.ProjectLibraries;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.Globs;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the recipe of one adopted day: it fills in the placeholders, and compiles the source files that the day needs. */
public final class RecipeMaker {
    private final Workspace workspace;
    private final ProjectFiles files;
    private final ProjectLibraries libraries;
    private final ClassPath classPath;
    private final SourceCache cache;
    private final DayFinder.Adopted adopted;
    private final String inputFile;

    /** The digest of the libraries, and of all that has been compiled for the day. */
    private CodeDigest code;

    RecipeMaker(
            ProjectFiles files,
            ProjectLibraries libraries,
            boolean forTests,
            SourceCache cache,
            DayFinder.Adopted adopted,
            String inputFile) {
        this.files = files;
        this.libraries = libraries;
        this.cache = cache;
        this.adopted = adopted;
        this.inputFile = inputFile;
        workspace = files.workspace();
        classPath = libraries.classPath(forTests);
        code = libraries.code(forTests);
    }

    /** Returns the day's class path. */
    List<String> entries() {
        List<String> entries = classPath.entries();
        // Resources may lie among the sources, from where an IDE copies them.
        files.sourceFolders().forEach(folder -> entries.add(folder.toString()));
        if (!adopted.first().folder().isEmpty()) {
            Path own = workspace.resolve(adopted.first().folder());
            entries.add(own.toString());
            entries.add(own.resolve("src/main/resources").toString());
            entries.add(own.resolve("src/test/resources").toString());
        }
        return entries;
    }

    Origin.Build build(String key, Choice choice, ProjectSettings settings, List<String> notes) {
        ProjectClass first = adopted.first().file();
        return new Origin.Build(
                make(key, choice, settings), code, first.isSource() ? first.path() : null, choice.notation(), notes);
    }

    /** Returns the day, ready to be loaded. */
    public AdoptedDay make(String key, Choice choice, ProjectSettings settings) {
        Notation item = adopted.notation();
        Recipe recipe = new Recipe(
                title(),
                item.chooses() ? adopted.first().file().asDeclared().name() : nameOf(adopted.first()),
                choice,
                workspace.root().toString(),
                item.hasBuiltInInput() ? null : absolute(inputFile),
                settings.online(),
                !item.chooses() || settings.processes(),
                adopted.first().file().path().resolveSibling("").toString(),
                item.reading());
        return new AdoptedDay(key.replace("::", ":"), adopted.day(), entries(), recipe);
    }

    /** Compiles some classes together, and returns where any call of them runs. */
    Place placeOf(List<ProjectClass> classes) {
        return place(adopted.notation().sides().get(0).place(), root(adopted.first(), classes));
    }

    /** Compiles what an item names, and returns its calls. */
    Choice namedChoice() {
        List<@Nullable Launch> launches = new ArrayList<>();
        for (DayFinder.Hit hit : adopted.hits()) {
            // Both parts may share one hit, so its side need not be this part's.
            launches.add(hit == null ? null : launch(adopted.notation().sides().get(launches.size()), hit));
        }
        return new Choice(launches, List.of(), "");
    }

    private String nameOf(DayFinder.Hit hit) {
        String nested = hit.side().finder().substring(hit.side().outerFinder().length());
        return hit.file().asDeclared().name()
                + (hit.file().isSource() ? adopted.day().fill(nested) : "");
    }

    /** A class that is not called after its day or its puzzle is no title. */
    private String title() {
        String name = adopted.first().file().simpleName();
        String pattern = adopted.notation().sides().get(0).simpleFinder();
        boolean own = adopted.notation().chooses()
                ? DayNames.likelyDay(name).isPresent()
                : NamePattern.holdsDay(pattern)
                        || pattern.contains("*")
                        || adopted.notation().toString().matches("[^#]*\\{d[^#]*");
        return own ? name : "Day" + adopted.day().day();
    }

    /** The day's own file is compiled even if another is called, which may find it by its name. */
    private Launch launch(Notation.Side side, DayFinder.Hit hit) {
        Day day = adopted.day();
        Call call = side.call();
        String className = side.via() ? day.fill(call.className()) : nameOf(hit);
        String called = Notation.outer(className);
        List<ProjectClass> classes = new ArrayList<>(List.of(hit.file()));
        if (!called.equals(hit.file().asDeclared().name())) {
            sourcesFor(hit).stream()
                    .filter(type -> called.endsWith(type.simpleName())
                            && type.asDeclared().name().equals(called))
                    .findFirst()
                    .ifPresent(classes::add);
        }
        Call filled = new Call(
                className,
                call.constructorArguments().stream().map(day::fill).toList(),
                day.fill(call.method()),
                call.arguments().stream().map(day::fill).toList());
        return new Launch(place(side.place(), root(hit, classes)), filled);
    }

    private Place place(Place written, String root) {
        String directory = adopted.day().fill(written.directory());
        List<String> matching = Globs.expand(workspace, directory);
        if (matching.isEmpty()) {
            throw new PluginException("There is no folder " + directory + " to run in. Correct the solutions setting.");
        }
        List<String> typed = written.typed().stream().map(adopted.day()::fill).toList();
        return new Place(root, absolute(matching.get(0)), typed);
    }

    private String absolute(String path) {
        return workspace.resolve(path).normalize().toString();
    }

    private List<ProjectClass> sourcesFor(DayFinder.Hit hit) {
        List<ProjectClass> known = files.sources();
        if (hit.file().isSource() && !hit.folder().isEmpty()) {
            known.addAll(files.in(hit.folder()));
        }
        return known;
    }

    private String root(DayFinder.Hit hit, List<ProjectClass> classes) {
        List<SourceFile> roots = classes.stream()
                .filter(ProjectClass::isSource)
                .map(ProjectClass::file)
                .distinct()
                .toList();
        List<SourceFile> all =
                sourcesFor(hit).stream().map(ProjectClass::file).distinct().toList();
        if (!roots.isEmpty()) {
            SourceCache.Compiled compiled = cache.jarFor(new Unit(roots, all, List.of(), classPath, libraries::advice));
            code = code.and(compiled.code());
            return compiled.jar().toString();
        }
        if (hit.folder().isEmpty()) {
            return "";
        }
        Path folder = workspace.resolve(hit.folder());
        code = code.and(CodeDigest.of(new ClassPath(List.of(folder))));
        return folder.toString();
    }
}
