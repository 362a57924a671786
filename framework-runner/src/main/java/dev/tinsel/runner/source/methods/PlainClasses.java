package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.Reflection;
import dev.tinsel.runner.support.base.Day;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Classes with the methods {@code part1} and {@code part2}, which solve a day that their file's path names. */
public final class PlainClasses implements LoadedSource {
    private final PluginLoader loader;
    private final List<String> classNames;
    private final Day day;
    private final Map<String, Solution> made = new ConcurrentHashMap<>();

    public PlainClasses(PluginLoader loader, List<String> classNames, Day day) {
        this.loader = loader;
        this.classNames = classNames;
        this.day = day;
    }

    @Override
    public List<Reply.Found> scan() {
        return classNames.stream().map(name -> new Reply.Found(name, day)).toList();
    }

    @Override
    public Solution solution(String className) {
        loader.enter();
        return made.computeIfAbsent(className, name -> MethodSolution.of(Reflection.load(loader, name), day));
    }

    @Override
    public void close() {
        loader.close();
    }
}
