package dev.tinsel.runner.run;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.catalog.Origins;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.host.Host;
import javax.inject.Inject;

/** One look at the workspace as it is now, with a host of its own. Watching makes a new one for each save. */
public final class Round implements AutoCloseable {
    private final Discovery discovery;
    private final Origins origins;
    private final Runner runner;
    private final Inputs inputs;
    private final Examples examples;
    private final Host host;

    @Inject
    Round(Discovery discovery, Origins origins, Runner runner, Inputs inputs, Examples examples, Host host) {
        this.discovery = discovery;
        this.origins = origins;
        this.runner = runner;
        this.inputs = inputs;
        this.examples = examples;
        this.host = host;
    }

    public Catalog select(Selection selection) {
        return discovery.select(selection);
    }

    /** Tells whether the user has a solution of a day, be it broken. */
    public boolean hasOwn(Day day) {
        return discovery.hasOwn(day);
    }

    public Report run(Catalog catalog, Plan plan, RunListener listener) {
        return runner.run(catalog, plan, listener);
    }

    public Origins origins() {
        return origins;
    }

    public Inputs inputs() {
        return inputs;
    }

    public Examples examples() {
        return examples;
    }

    /** Returns the host, for other requests to the selected plugins. */
    public Host host() {
        return host;
    }

    @Override
    public void close() {
        host.close();
    }
}
