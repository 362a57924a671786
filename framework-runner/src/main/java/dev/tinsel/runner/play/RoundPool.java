package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.watch.Watcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lends each request of the page a {@link Round} that is up to date and otherwise idle. So a plugin that hangs holds up
 * no other request, and a save reaches the next one. A save also ends the requests in progress, which then begin again.
 */
final class RoundPool implements Watcher.Work, AutoCloseable {
    /** Each round keeps a JVM for its plugins. */
    private static final int MOST_IDLE = 2;

    private final Supplier<Round> rounds;
    private final Thread watching;
    private final Deque<Round> idle = new ArrayDeque<>();
    /** The rounds in use that no save has outdated. */
    private final Set<Round> lent = new HashSet<>();

    private volatile String version = "";
    private volatile boolean closed;

    RoundPool(Supplier<Round> rounds, Watcher watcher) {
        this.rounds = rounds;
        watching = Daemons.start("saves", () -> watcher.repeatUntilInterrupted(List.of(), this));
    }

    /** Returns a text that changes with each save, and that no other server gives. */
    String version() {
        return version;
    }

    /** @param request is repeated if a save ends it, so it must change nothing */
    <T> T use(Function<Round, T> request) {
        while (!closed) {
            Round round = borrow();
            try {
                return request.apply(round);
            } catch (CancellationException e) {
                if (isCurrent(round)) {
                    throw e;
                }
            } finally {
                if (!takeBack(round)) {
                    round.close();
                }
            }
        }
        throw new CancellationException("The server has stopped");
    }

    /** Each of the watcher's rounds begins once it has noted the files, so no save falls between two versions. */
    @Override
    public void run(Round round, Catalog catalog) {
        outdateAll();
    }

    @Override
    public void failed(UserError error) {
        outdateAll();
    }

    @Override
    public boolean isWanted() {
        return !closed;
    }

    @Override
    public void close() {
        closed = true;
        watching.interrupt();
        outdateAll();
    }

    private synchronized Round borrow() {
        Round round = idle.isEmpty() ? rounds.get() : idle.pop();
        lent.add(round);
        return round;
    }

    private synchronized boolean isCurrent(Round round) {
        return lent.contains(round);
    }

    /** Tells whether the round is kept for another request. */
    private synchronized boolean takeBack(Round round) {
        return lent.remove(round) && idle.size() < MOST_IDLE && idle.offerFirst(round);
    }

    private void outdateAll() {
        List<Round> unused;
        synchronized (this) {
            lent.forEach(round -> round.cancel());
            lent.clear();
            unused = new ArrayList<>(idle);
            idle.clear();
            version = UUID.randomUUID().toString();
        }
        unused.forEach(Round::close);
    }
}
