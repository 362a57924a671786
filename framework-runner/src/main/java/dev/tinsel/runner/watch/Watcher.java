package dev.tinsel.runner.watch;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Repeats some work whenever its files change. A change cancels the round in progress, whatever it is doing. */
public final class Watcher {
    /** What to do in each round, and between them. */
    public interface Work {
        /** Returns the puzzles of a round, whose inputs are then watched too. */
        default Catalog select(Round round) {
            return new Catalog(List.of(), List.of());
        }

        void run(Round round, Catalog catalog);

        /** The round could not be done, for a reason that a save may mend. */
        void failed(UserError error);

        /** The round is over, and nothing has changed yet. */
        default void idle() {}

        /** What the last round found no longer holds. This comes on another thread, perhaps during the round. */
        default void changed() {}

        /** A new round follows one that is over. */
        default void again() {}

        /** Tells whether anybody still wants the results. It is asked after each round and each change. */
        boolean isWanted();
    }

    private final Supplier<Round> rounds;
    private final HostFactory hosts;
    private final SourceCache sources;
    private final Workspace workspace;
    private final AtomicInteger reruns = new AtomicInteger();

    @Inject
    Watcher(Supplier<Round> rounds, HostFactory hosts, SourceCache sources, Workspace workspace) {
        this.rounds = rounds;
        this.hosts = hosts;
        this.sources = sources;
        this.workspace = workspace;
    }

    /**
     * Repeats the work for as long as it is wanted.
     *
     * @param morePaths what to watch besides the settings, the code, the examples and the usual inputs
     * @throws CancellationException when the thread is interrupted
     */
    public void repeat(List<String> morePaths, Work work) {
        List<Path> files = Stream.concat(Stream.of(Settings.FILE), morePaths.stream())
                .map(workspace::resolve)
                .toList();
        List<Path> examples = List.of(workspace.resolve(ExampleFiles.FOLDER));
        while (true) {
            try (Changes changes = new Changes()) {
                changes.watch(
                        () -> reruns.get() + FileStamps.of(files) + FileStamps.of(examples, ExampleFiles::mayBeExample),
                        Changes.SAVED);
                changes.onChange(work::changed);
                once(work, changes);
                if (!work.isWanted()) {
                    return;
                }
                hosts.warmUpWith(WarmUpDay.request());
                if (!changes.isChanged()) {
                    sources.warmUp();
                    work.idle();
                }
                changes.await();
                if (!work.isWanted()) {
                    return;
                }
                work.again();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted while watching");
            }
        }
    }

    /** Does the same on a thread that has nothing else to do, so that an interrupt simply ends it. */
    public void repeatUntilInterrupted(List<String> morePaths, Work work) {
        try {
            repeat(morePaths, work);
        } catch (CancellationException stopped) {
            // This is how watching ends.
        }
    }

    /** Starts a new round, as a save would. Any thread may call it. */
    public void rerun() {
        reruns.incrementAndGet();
    }

    private void once(Work work, Changes changes) {
        try (Round round = rounds.get()) {

            changes.watch(round::sourceStamp, Changes.SAVED);
            changes.watch(() -> FileStamps.of(round.builtPaths(), ClassPath::isCode), Changes.BUILT);
            changes.onChange(round::cancel);

            Catalog catalog = work.select(round);
            List<Path> inputs = catalog.byDay().keySet().stream()
                    .flatMap(day -> round.inputPaths(day).stream())
                    .map(workspace::resolve)
                    .toList();
            changes.watch(() -> FileStamps.of(inputs), Changes.SAVED);
            work.run(round, catalog);

            // Resources are watched only from now on, since the day itself may have written one.
            changes.watch(() -> FileStamps.of(round.builtPaths(), file -> !ClassPath.isCode(file)), Changes.BUILT);
        } catch (UserError e) {
            work.failed(e);
        } catch (CancellationException e) {
            if (!changes.isChanged() || Thread.currentThread().isInterrupted()) {
                throw e;
            }
        }
    }
}
