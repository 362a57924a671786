package dev.tinsel.runner.core.loading;

import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Some classes of one loader, known by name. Each is made into a solution once, when that is first wanted. */
public abstract class ListedClasses implements LoadedSource {
    private final PluginLoader loader;
    private final List<String> classNames;
    private final @Nullable Day day;
    private final Map<String, Solution> made = new ConcurrentHashMap<>();

    /** @param day the one that they all solve, if that is known without running them */
    protected ListedClasses(PluginLoader loader, List<String> classNames, @Nullable Day day) {
        this.loader = loader;
        this.classNames = classNames;
        this.day = day;
    }

    protected abstract Solution make(PluginLoader loader, String className);

    @Override
    public final List<Reply.Found> scan() {
        List<Reply.Found> found = new ArrayList<>();
        for (String name : classNames) {
            found.add(new Reply.Found(name, day));
        }
        return found;
    }

    @Override
    public final Solution solution(String className) {
        loader.enter();
        Solution solution = made.get(className);
        if (solution == null) {
            solution = make(loader, className);
            made.put(className, solution);
        }
        return solution;
    }

    @Override
    public final void close() {
        loader.close();
    }
}
