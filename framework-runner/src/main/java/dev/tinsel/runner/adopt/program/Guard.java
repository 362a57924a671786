package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Settings;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gets each path and address that a {@link Hook} sees, on whatever thread.
 */
final class Guard implements BiFunction<@Nullable Object, Object, @Nullable Object> {
    private static final Guard INSTANCE = new Guard();

    /** Set while this class itself uses files, which must reach the real ones. */
    private static final ThreadLocal<Boolean> BUSY = ThreadLocal.withInitial(() -> false);

    /** Null until the hooks have been tried. */
    private static volatile @Nullable Boolean working;

    private final Set<Object> probed = ConcurrentHashMap.newKeySet();
    private volatile @Nullable ProgramFiles files;
    private volatile boolean online;
    private volatile boolean processes;

    private Guard() {}

    /** Ends the guard of a day. A worker goes on only if the day has left no thread behind, which could outlast this. */
    static void release() {
        INSTANCE.files = null;
    }

    /**
     * Guards a day from now on, and tells whether that works in this JVM.
     *
     * @param scratch a folder for a probe
     */
    static synchronized boolean protect(ProgramFiles files, Recipe recipe, Path scratch) {
        if (working == null) {
            working = JdkPatcher.Agent.isPresent() && install(scratch);
        }
        INSTANCE.online = recipe.online();
        INSTANCE.processes = recipe.processes();
        INSTANCE.files = working ? files : null;
        return working;
    }

    /** Does Tinsel's own work on files, which no hook diverts. */
    static <T extends @Nullable Object> T unguarded(SafeFiles.Action<T> work) {
        boolean before = BUSY.get();
        BUSY.set(true);
        try {
            return work.run();
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("keep the day's files in", Scratch.systemFolder(), e)
                    .text());
        } finally {
            BUSY.set(before);
        }
    }

    static PluginException refusal(Object address) {
        return new PluginException("It tried to reach " + address + ", and the network is refused to a day that"
                + " might submit answers. To allow it, set network = allow in " + Settings.FILE + ".");
    }

    /** A later JDK may do its work elsewhere, so this tries whether a write, a read and a deletion are seen. */
    private static boolean install(Path scratch) {
        try {
            boolean networkIsHooked = JdkPatcher.install(Hook.all(scratch), INSTANCE);
            Path probe = Files.write(scratch.resolve("probe"), new byte[0]);
            new FileInputStream(probe.toFile()).close();
            Files.delete(probe);
            return networkIsHooked
                    && INSTANCE.probed.containsAll(
                            List.of(List.of(probe, Access.WRITE), List.of(probe.toFile(), Access.READ)));
        } catch (IOException | ReflectiveOperationException | UnmodifiableClassException | LinkageError e) {
            return false;
        }
    }

    /**
     * Returns what the JDK is to use in place of a path.
     *
     * @param detail see {@link Access#of}
     */
    @Override
    public @Nullable Object apply(@Nullable Object subject, Object detail) {
        ProgramFiles current = files;
        if (subject == null || (current == null && working != null) || BUSY.get()) {
            return subject;
        }
        return unguarded(() -> {
            Access access = Access.of(detail);
            if (current == null) {
                probed.add(List.of(subject, access));
                return subject;
            }
            return divert(current, subject, access);
        });
    }

    private Object divert(ProgramFiles current, Object subject, Access access) throws IOException {
        if (access == Access.CONNECT) {
            if (!online) {
                throw refusal(subject);
            }
            return subject;
        }
        if (subject instanceof ProcessBuilder process) {
            if (!processes) {
                throw new PluginException("It tried to start " + String.join(" ", process.command())
                        + ", and a child process would get past the guard. To allow it, set processes = allow in "
                        + Settings.FILE + ".");
            }
            File given = process.directory() == null ? new File("") : process.directory();
            return process.directory(
                    current.divert(given.toPath(), access).toAbsolutePath().toFile());
        }
        if (subject instanceof File file) {
            Path path;
            try {
                path = file.toPath();
            } catch (InvalidPathException noSuchFileCanExist) {
                return subject;
            }
            Path diverted = current.divert(path, access);
            return diverted.equals(path) ? file : diverted.toFile();
        }
        Path path = (Path) subject;
        return path.getFileSystem().equals(FileSystems.getDefault()) ? current.divert(path, access) : path;
    }
}
