package dev.tinsel.runner.project;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.NamePattern;
import dev.tinsel.runner.compile.CodeDigest;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.compile.Unit;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.workspace.ClassPath;
import dev.tinsel.runner.workspace.Globs;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes the recipe of one adopted day: it fills in the placeholders, and compiles the source files that the day needs. */
final class RecipeMaker {
    private final Workspace workspace;
    private final ProjectFiles files;
    private final ClassPath classPath;
    private final SourceCache cache;
    private CodeDigest code;

    RecipeMaker(Workspace workspace, ProjectFiles files, ClassPath classPath, SourceCache cache) {
        this.workspace = workspace;
        this.files = files;
        this.classPath = classPath;
        this.cache = cache;
        this.code = CodeDigest.ofClasses(List.of(classPath));
    }

    /** Returns the digest of the code in the recipe that was made. */
    CodeDigest code() {
        return code;
    }

    Recipe make(DayFinder.Adopted adopted, String inputFile, boolean online) {
        List<Recipe.Call> calls = new ArrayList<>();
        String dayClass = "";
        for (int i = 0; i < adopted.hits().size(); i++) {
            DayFinder.Hit hit = adopted.hits().get(i);
            Notation.Side side = adopted.notation().sides().get(i);
            String found = hit == null ? "" : nameOf(hit, side, adopted.day());
            dayClass = dayClass.isEmpty() ? found : dayClass;
            calls.add(call(adopted.day(), side, hit == null ? adopted.first() : hit, found));
        }
        String input = adopted.notation().hasBuiltInInput()
                ? ""
                : workspace.resolve(inputFile).normalize().toString();
        return new Recipe(title(adopted), dayClass, calls, workspace.root().toString(), input, online);
    }

    private static String nameOf(DayFinder.Hit hit, Notation.Side side, Day day) {
        String nested = side.finder().substring(DayFinder.outer(side.finder()).length());
        return hit.file().asDeclared().name() + (hit.file().isSource() ? day.fill(nested) : "");
    }

    /** A class that is not called after its day or its puzzle is no title. */
    private static String title(DayFinder.Adopted adopted) {
        String name = adopted.first().file().simpleName();
        String finder = DayFinder.outer(adopted.notation().sides().get(0).finder());
        String pattern = finder.substring(finder.lastIndexOf('.') + 1);
        boolean own = NamePattern.holdsDay(pattern) || pattern.contains("*");
        return own || adopted.notation().toString().matches("[^#]*\\{d[^#]*")
                ? name
                : "Day" + adopted.day().day();
    }

    private Recipe.Call call(Day day, Notation.Side side, DayFinder.Hit hit, String found) {
        Recipe.Call call = side.call();
        String className = side.via() && !found.isEmpty() ? day.fill(call.className()) : found;
        String directory = day.fill(call.directory());
        List<String> matching = Globs.expand(workspace, directory);
        if (matching.isEmpty()) {
            throw new PluginException("There is no folder " + directory + " to run in. Correct the solutions setting.");
        }
        return new Recipe.Call(
                root(hit, DayFinder.outer(className)),
                workspace.resolve(matching.get(0)).normalize().toString(),
                className,
                call.constructorArguments().stream().map(day::fill).toList(),
                day.fill(call.method()),
                call.arguments().stream().map(day::fill).toList());
    }

    /** The day's own file is compiled even if another is called, which may find it by its name. */
    private String root(DayFinder.Hit hit, String called) {
        Set<SourceFile> roots = new LinkedHashSet<>();
        Set<SourceFile> all = new LinkedHashSet<>();
        List<ProjectFiles.ProjectClass> known = files.sources();
        if (hit.file().isSource()) {
            roots.add(hit.file().file());
            known.addAll(hit.folder().isEmpty() ? List.of() : files.in(workspace.resolve(hit.folder())));
        }
        boolean other =
                !called.isEmpty() && !called.equals(hit.file().asDeclared().name());
        for (ProjectFiles.ProjectClass type : known) {
            all.add(type.file());
            if (other
                    && called.endsWith(type.simpleName())
                    && type.asDeclared().name().equals(called)) {
                roots.add(type.file());
                other = false;
            }
        }
        if (!roots.isEmpty()) {
            SourceCache.Compiled compiled = cache.jarFor(new Unit(List.copyOf(roots), List.copyOf(all), classPath));
            code = code.and(compiled.code());
            return compiled.jar().toString();
        }
        if (hit.folder().isEmpty()) {
            return "";
        }
        Path folder = workspace.resolve(hit.folder());
        code = code.and(CodeDigest.ofClasses(List.of(new ClassPath(List.of(folder)))));
        return folder.toString();
    }
}
