package dev.tinsel.runner.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.Digest;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.CacheFolder;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the jars of source files, by everything that goes into one: the text, the helpers, the project, this build of
 * Tinsel and the JDK. It lives as long as the process, and so does its compiler.
 */
public final class SourceCache implements AutoCloseable {
    private static final int REHEARSALS = 6;

    private final Terminal terminal;
    private final ReentrantLock compiling = new ReentrantLock(true);
    private final AtomicBoolean rehearsed = new AtomicBoolean();
    private CacheFolder jars;
    private @Nullable Path fallback;
    private @Nullable SourceCompiler compiler;
    private String compilerStamp = "";
    private volatile @Nullable Unit latest;

    public SourceCache(Environment environment, Terminal terminal) {
        this.jars = new CacheFolder(environment.cache().resolve("plugins"));
        this.terminal = terminal;
    }

    /** Returns a text that changes with anything that a unit depends on, other than its own file. */
    public static String surroundings(Unit unit) {
        List<Path> used = new ArrayList<>(unit.classpath());
        for (SourceFile helper : unit.helpers()) {
            used.add(helper.path());
        }
        return Install.stamp() + FileStamps.of(used);
    }

    /** Returns the jar of a unit, compiling it if need be. */
    public Path jarFor(Unit unit) {
        latest = unit;
        SourceFile file = unit.file();
        String text = file.read();
        // The folder decides between helpers of one name.
        String name =
                Digest.of(String.join("\n", surroundings(unit), file.path().toString(), text)) + ".jar";
        if (jars.read(name).isPresent()) {
            return jars.pathOf(name);
        }
        terminal.progress("Compiling " + file.shownAs());
        try {
            return store(name, compile(unit, text));
        } catch (IOException e) {
            throw new PluginException(
                    UserError.cannot("compile", file.shownAs(), e).text());
        }
    }

    /** Returns the jar of some files of a project. It is compiled again only when a file that went into it has changed. */
    public Path jarFor(ProjectUnit unit) {
        String key = Install.stamp() + unit.roots() + unit.sources() + FileStamps.of(unit.classpath());
        String list = Long.toHexString(Digest.quick(key)) + ".used";
        String shownAs = unit.fileOf(unit.roots().get(0)).shownAs();
        Optional<byte[]> used = jars.read(list);
        if (used.isPresent()) {
            SortedMap<String, String> texts = new TreeMap<>();
            for (String path : new String(used.get(), UTF_8).split("\n", -1)) {
                texts.put(path, unit.fileOf(Path.of(path)).read());
            }
            String name = Digest.of(key + texts) + ".jar";
            if (jars.read(name).isPresent()) {
                return jars.pathOf(name);
            }
        }
        terminal.progress("Compiling " + shownAs);
        compiling.lock();
        try {
            SourceCompiler.Built built = compilerFor(unit.classpath()).toJar(unit, false);
            store(list, String.join("\n", built.texts().keySet()).getBytes(UTF_8));
            return store(Digest.of(key + built.texts()) + ".jar", built.jar());
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("compile", shownAs, e).text());
        } finally {
            compiling.unlock();
        }
    }

    /** Compiles the latest unit a few times in the background, so that its next save meets a warm compiler. */
    public void warmUp() {
        Unit unit = latest;
        if (unit != null && !rehearsed.getAndSet(true)) {
            Thread thread = new Thread(() -> rehearse(unit), "warm compiler");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void close() {
        if (fallback != null) {
            Scratch.remove(fallback);
        }
    }

    private void rehearse(Unit unit) {
        try {
            // Each request brings a new unit, so this stops when there is real work.
            for (int i = 0; i < REHEARSALS && isLatest(unit); i++) {
                compile(unit, unit.file().read());
            }
        } catch (IOException | PluginException reportedByTheRun) {
            rehearsed.set(false);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isLatest(Unit unit) {
        return latest == unit;
    }

    private byte[] compile(Unit unit, String text) throws IOException {
        compiling.lock();
        try {
            return compilerFor(unit.classpath()).toJar(unit, text);
        } finally {
            compiling.unlock();
        }
    }

    private SourceCompiler compilerFor(List<Path> classpath) throws IOException {
        String stamp = classpath + FileStamps.of(classpath);
        if (compiler == null || !stamp.equals(compilerStamp)) {
            if (compiler != null) {
                compiler.close();
            }
            compiler = new SourceCompiler(classpath);
            compilerStamp = stamp;
        }
        return compiler;
    }

    private Path store(String name, byte[] jar) {
        try {
            return jars.write(name, jar);
        } catch (IOException noCache) {
            return storeForNow(name, jar);
        }
    }

    private Path storeForNow(String name, byte[] jar) {
        try {
            if (fallback == null) {
                fallback = Scratch.create(Scratch.systemFolder());
                jars = new CacheFolder(fallback);
            }
            return jars.write(name, jar);
        } catch (IOException e) {
            throw new PluginException(
                    UserError.cannot("write its classes in the cache or in", Scratch.systemFolder(), e)
                            .text());
        }
    }
}
