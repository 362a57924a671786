package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One day of the user's project, and how to run it. */
public record AdoptedDay(String name, Day day, List<String> classpath, Recipe recipe) implements Loadable {
    /** The Java agent that the {@link Guard} needs. It slows a worker's start. */
    public static final Optional<String> AGENT = Optional.of(JdkPatcher.Agent.class.getName());

    @Override
    public LoadedSource load(Path scratch, List<Probe> probes) {
        return new LoadedAdoptedDay(this, probes, scratch);
    }

    /** Names the class of the part, if that may be another than the day's own. */
    @Override
    public String nameFor(int part) {
        Launch launch = recipe.choice().launch(part);
        String called = launch == null ? name : launch.call().className();
        Launch first = recipe.choice().launch(1);
        return recipe.isChosen() || first == null || !called.equals(first.call().className()) ? called : name;
    }

    public AdoptedDay with(Recipe other) {
        return new AdoptedDay(name, day, classpath, other);
    }

    @Override
    public Optional<String> agent() {
        return AGENT;
    }
}
