package dev.tinsel.runner.run;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.catalog.Origins;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.watch.Changes;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** One look at the workspace as it is now, with a host of its own. Watching makes a new one for each save. */
public final class Round implements AutoCloseable {
    private final Discovery discovery;
    private final Origins origins;
    private final Runner runner;
    private final Inputs inputs;
    private final Examples examples;
    private final WorkspaceInputs files;
    private final Workspace workspace;
    private final Host host;
    private @Nullable Changes changes;

    @Inject
    Round(
            Discovery discovery,
            Origins origins,
            Runner runner,
            Inputs inputs,
            Examples examples,
            WorkspaceInputs files,
            Workspace workspace,
            Host host) {
        this.discovery = discovery;
        this.origins = origins;
        this.runner = runner;
        this.inputs = inputs;
        this.examples = examples;
        this.files = files;
        this.workspace = workspace;
        this.host = host;
    }

    public Catalog select(Selection selection) {
        Catalog catalog = discovery.select(selection);
        if (changes != null) {
            Set<Path> paths = new LinkedHashSet<>();
            for (Day day : catalog.byDay().keySet()) {
                files.paths(day).forEach(path -> paths.add(workspace.resolve(path)));
            }
            changes.watch(() -> FileStamps.of(paths), Changes.SAVED);
        }
        return catalog;
    }

    public Report run(Catalog catalog, Plan plan, RunListener listener) {
        return runner.run(catalog, plan, listener);
    }

    public Inputs inputs() {
        return inputs;
    }

    public Examples examples() {
        return examples;
    }

    /** Tells whether all that is watched is still as this round found it. Any thread may ask, also once it is closed. */
    public boolean isCurrent() {
        return changes == null || changes.areAsFirstSeen();
    }

    /** Returns the host, for other requests to the selected plugins. */
    public Host host() {
        return host;
    }

    @Override
    public void close() {
        host.close();
    }

    /** Has whatever this round reads watched, and ends the round when some of it changes. */
    public void watchWith(Changes watched) {
        changes = watched;
        watched.watch(origins::pluginsStamp, Changes.SAVED);
        watched.watch(origins::projectStamp, Changes.BUILT);
        watched.onChange(host::cancel);
    }
}
