package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.CacheFolder;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import javax.inject.Inject;
import javax.inject.Singleton;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the jars of units, each under a digest of all that went into it: the texts, the class path, this build of Tinsel
 * and the JDK. It lives as long as the process, and so does its compiler.
 */
@Singleton
public final class SourceCache implements AutoCloseable {

    private static final int WARM_UP_RUNS = 6;

    /** A unit's jar, and the digest of the sources in it. */
    public record Compiled(Path jar, CodeDigest code) {}

    private final Terminal terminal;
    private final ReentrantLock compiling = new ReentrantLock(true);
    private final AtomicBoolean warm = new AtomicBoolean();
    private CacheFolder jars;
    private @Nullable Path fallback;
    private @Nullable SourceCompiler compiler;
    /** That of the class path for which the compiler is fit. */
    private @Nullable String compilerStamp;

    private volatile @Nullable Unit latest;

    @Inject
    public SourceCache(Environment environment, Terminal terminal) {
        this.jars = new CacheFolder(environment.cache().resolve("plugins"));
        this.terminal = terminal;
    }

    /**
     * Returns the jar of a unit, compiling it only if a file that it depends on has changed.
     *
     * @throws PluginException if it does not compile
     */
    public Compiled jarFor(Unit unit) {
        latest = unit;
        StringBuilder key = new StringBuilder(
                Install.stamp() + unit.classPath().stamp() + unit.roots().size());
        for (SourceFile file : Dependencies.filesOf(unit)) {
            key.append('\n').append(file.path());
        }
        String listName = Long.toHexString(Digest.quick(key.toString())) + ".dependencies";
        Optional<byte[]> stored = jars.read(listName);
        Dependencies before = stored.isPresent() ? Dependencies.parse(unit, stored.get()) : null;
        if (before != null && before.othersAreAsBefore()) {
            List<String> texts = new ArrayList<>();
            for (SourceFile file : before.used()) {
                texts.add(file.readOrEmpty().text());
            }
            String name = jarName(key, texts);
            if (jars.read(name).isPresent()) {
                return new Compiled(jars.pathOf(name), digestOf(before.used(), texts));
            }
        }
        terminal.progress("Compiling " + unit.file().shownAs());
        SourceCompiler.Built built = compile(unit);
        Dependencies now = Dependencies.of(unit, built);
        List<String> texts = now.used().stream()
                .map(file -> built.texts().getOrDefault(file.path(), ""))
                .toList();
        store(listName, now.toBytes());
        return new Compiled(store(jarName(key, texts), built.jar()), digestOf(now.used(), texts));
    }

    /** Compiles the latest unit a few times in the background, so that its next save meets a warm compiler. */
    public void warmUp() {
        Unit unit = latest;
        if (unit != null && !warm.getAndSet(true)) {
            Daemons.start("warm compiler", () -> warmUpWith(unit));
        }
    }

    @Override
    public void close() {
        if (fallback != null) {
            Scratch.remove(fallback);
        }
    }

    /** Makes the digest of some files, from the very texts that were compiled. */
    private static CodeDigest digestOf(List<SourceFile> files, List<String> texts) {
        return () ->
                files.stream().map(file -> file.readOrEmpty().text()).toList().equals(texts);
    }

    private static String jarName(CharSequence key, List<String> texts) {
        return Digest.of(key + "\0" + String.join("\0", texts)) + ".jar";
    }

    @SuppressWarnings("ReferenceEquality") // Each request brings a new unit, so this stops when there is real work.
    private void warmUpWith(Unit unit) {
        try {
            for (int i = 0; i < WARM_UP_RUNS && latest == unit; i++) {
                compile(unit);
            }
        } catch (PluginException reportedByTheRun) {
            warm.set(false);
        }
    }

    private SourceCompiler.Built compile(Unit unit) {
        compiling.lock();
        try {
            return compilerFor(unit.classPath()).compile(unit);
        } catch (IOException e) {
            throw new PluginException(
                    UserError.cannot("compile", unit.file().shownAs(), e).text());
        } catch (PluginException worded) {
            throw worded;
        } catch (RuntimeException | Error crash) {
            // What it had open may be left in any state, so the next unit gets a new compiler.
            compilerStamp = null;
            throw CompilerCrash.of(unit, crash);
        } finally {
            compiling.unlock();
        }
    }

    private SourceCompiler compilerFor(ClassPath classPath) throws IOException {
        if (compiler == null || !classPath.stamp().equals(compilerStamp)) {
            if (compiler != null) {
                compiler.close();
            }
            compiler = new SourceCompiler(classPath.paths());
            compilerStamp = classPath.stamp();
        }
        return compiler;
    }

    private Path store(String name, byte[] content) {
        try {
            return jars.write(name, content);
        } catch (IOException noCache) {
            return storeTemporarily(name, content);
        }
    }

    private Path storeTemporarily(String name, byte[] content) {
        try {
            if (fallback == null) {
                fallback = Scratch.create(Scratch.systemFolder());
                jars = new CacheFolder(fallback);
            }
            return jars.write(name, content);
        } catch (IOException e) {
            throw new PluginException(
                    UserError.cannot("write its classes in the cache or in", Scratch.systemFolder(), e)
                            .text());
        }
    }
}
