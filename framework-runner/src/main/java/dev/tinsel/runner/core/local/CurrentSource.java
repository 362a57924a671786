package dev.tinsel.runner.core.local;

import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.loading.ContextLoader;
import dev.tinsel.runner.support.workspace.Scratch;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** The one source that a host has loaded. Before it makes way for another, or for a new input, the JVM is tidied. */
final class CurrentSource {
    private final Path scratch;
    private final SharedJvm jvm;
    private final Map<Class<?>, Object> kept = new ConcurrentHashMap<>();
    private volatile @Nullable PuzzleRef ref;
    private volatile @Nullable LoadedSource loaded;
    private volatile boolean used;

    /** @param scratch a folder for the sources, which is removed at {@link #close} */
    @Inject
    CurrentSource(Path scratch, SharedJvm jvm) {
        this.scratch = scratch;
        this.jvm = jvm;
        ContextLoader.serveCommonPool();
    }

    /** Turns to the source of the next request. Probes change the classes, so other probes make it another source. */
    void turnTo(PuzzleRef next) {
        PuzzleRef last = ref;
        boolean samePlugin = last != null && last.isSame(next);
        boolean sameClasses = last != null
                && last.source().name().equals(next.source().name())
                && last.probes().equals(next.probes())
                && (samePlugin || last.className().isEmpty());
        if (!sameClasses) {
            if (last != null) {
                jvm.restore();
            }
            unload();
            used = false;
            if (!samePlugin) {
                jvm.newStreams();
            }
            jvm.remember();
        }
        ref = next;
    }

    LoadedSource get() {
        LoadedSource source = loaded;
        if (source == null) {
            PuzzleRef wanted = Objects.requireNonNull(ref);
            source = wanted.source().load(scratch, wanted.probes());
            loaded = source;
        }
        return source;
    }

    void startInput() {
        if (used) {
            jvm.restore();
            unload();
            jvm.remember();
        }
        used = true;
    }

    void labelOutput(String label) {
        jvm.labelOutput(label);
    }

    void markUsed() {
        used = true;
    }

    Map<Class<?>, Object> kept() {
        return kept;
    }

    void unload() {
        LoadedSource old = loaded;
        loaded = null;
        kept.clear();
        if (old != null) {
            old.close();
        }
    }

    void close() {
        unload();
        jvm.restore();
        Scratch.remove(scratch);
    }
}
