package dev.tinsel.runner.site;

import dev.tinsel.runner.support.base.Sleeper;
import dev.tinsel.runner.support.workspace.SafeFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;

/** Keeps a second between the end of one request and the start of the next, also across runs. */
final class Throttle {
    private static final Duration GAP = Duration.ofSeconds(1);

    private final Path stamp;
    private final Clock clock;
    private final Sleeper sleeper;

    Throttle(Path cache, Clock clock, Sleeper sleeper) {
        this.stamp = cache.resolve("last-request");
        this.clock = clock;
        this.sleeper = sleeper;
    }

    <T> T pass(SafeFiles.Action<T> request) throws IOException {
        if (!canRemember()) {
            sleeper.sleep(GAP);
            return request.run();
        }
        return SafeFiles.locked(stamp.resolveSibling("last-request.lock"), () -> {
            long since = Math.max(0, clock.millis() - stamp.toFile().lastModified());
            if (since <= GAP.toMillis()) {
                sleeper.sleep(GAP.minusMillis(since - 1));
            }
            try {
                return request.run();
            } finally {
                stamp.toFile().createNewFile();
                stamp.toFile().setLastModified(clock.millis());
            }
        });
    }

    private boolean canRemember() {
        File cache = stamp.toFile().getParentFile();
        return (cache.isDirectory() || cache.mkdirs()) && cache.canWrite();
    }
}
