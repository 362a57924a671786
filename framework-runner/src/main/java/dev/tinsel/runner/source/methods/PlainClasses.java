package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.ListedClasses;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.base.Day;
import java.util.List;

/** Classes with the methods {@code part1} and {@code part2}, which solve a day that their file's path names. */
public final class PlainClasses extends ListedClasses {
    private final Day day;

    public PlainClasses(PluginLoader loader, List<String> classNames, Day day) {
        super(loader, classNames, day);
        this.day = day;
    }

    @Override
    protected Solution make(PluginLoader loader, String className) {
        return MethodSolution.of(Reflection.load(loader, className), day);
    }
}
