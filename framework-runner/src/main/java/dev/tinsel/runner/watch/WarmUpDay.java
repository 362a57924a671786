package dev.tinsel.runner.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.source.methods.PlainClasses;
import dev.tinsel.runner.source.overflow.OverflowProbe;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@link MadeUpDay}, as a worker loads it: in fresh classes that are rewritten as those of a watch are. */
public record WarmUpDay() implements Loadable {
    private static final Day DAY = new Day(2015, 1);

    /** Returns the request that solves it. */
    public static Solve request() {
        PuzzleRef ref = new PuzzleRef(new WarmUpDay(), MadeUpDay.class.getName(), List.of(new OverflowProbe(DAY)));
        return new Solve(ref, MadeUpDay.input().getBytes(UTF_8), List.of(1, 2), Map.of());
    }

    @Override
    public String name() {
        return "the warm-up";
    }

    @Override
    public LoadedSource load(Path scratch, List<Probe> probes) {
        List<String> classpath = List.of(Install.locationOf(MadeUpDay.class).toString());
        return new PlainClasses(
                new PluginLoader(classpath, probes, List.of()), List.of(MadeUpDay.class.getName()), DAY);
    }
}
