package dev.tinsel.runner.watch;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.HostFactory;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Repeats some work whenever its files change. A change cancels the round in progress, whatever it is doing. */
public final class Watcher {
    /** What to do in each round, and between them. */
    public interface Work {
        void run(Round round);

        /** The round could not be done, for a reason that a save may mend. */
        void failed(UserError error);

        /** The round is over, and nothing has changed yet. */
        void idle();

        /** What the last round found no longer holds. This comes on another thread, perhaps during the round. */
        default void changed() {}

        /** A new round follows one that is over. */
        void again();
    }

    private final Supplier<Round> rounds;
    private final HostFactory hosts;
    private final SourceCache sources;
    private final Workspace workspace;

    @Inject
    Watcher(Supplier<Round> rounds, HostFactory hosts, SourceCache sources, Workspace workspace) {
        this.rounds = rounds;
        this.hosts = hosts;
        this.sources = sources;
        this.workspace = workspace;
    }

    /** Takes more paths to watch. It ends only by a {@link CancellationException}, when the thread is interrupted. */
    public void repeat(List<String> paths, Work work) {
        List<Path> files = Stream.concat(Stream.of(Settings.FILE, "examples"), paths.stream())
                .map(workspace::resolve)
                .toList();
        while (true) {
            try (Changes changes = new Changes()) {
                changes.watch(() -> FileStamps.of(files), Changes.SAVED);
                changes.onChange(work::changed);
                once(work, changes);
                hosts.prepare();
                if (!changes.isChanged()) {
                    sources.warmUp();
                    work.idle();
                }
                changes.await();
                work.again();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted while watching");
            }
        }
    }

    private void once(Work work, Changes changes) {
        try (Round round = rounds.get()) {
            round.watchWith(changes);
            work.run(round);
        } catch (UserError e) {
            work.failed(e);
        } catch (CancellationException e) {
            if (!changes.isChanged() || Thread.currentThread().isInterrupted()) {
                throw e;
            }
        }
    }
}
