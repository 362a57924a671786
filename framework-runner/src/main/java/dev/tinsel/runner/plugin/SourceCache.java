package dev.tinsel.runner.plugin;

import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Digest;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Scratch;
import dev.tinsel.runner.workspace.TextFiles;
import dev.tinsel.runner.workspace.UserError;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Keeps the jars of single-file plugins, by everything that goes into one: the text, the API, the JDK, the project. */
public final class SourceCache implements AutoCloseable {
    private static final Duration KEPT = Duration.ofDays(30);

    private final Environment environment;
    private final Terminal terminal;
    private @Nullable Path fallback;

    public SourceCache(Environment environment, Terminal terminal) {
        this.environment = environment;
        this.terminal = terminal;
    }

    /** Returns the jar for a source file, compiling it if need be; messages call the file by the given name. */
    public Path jarFor(Path file, String shownAs, List<Path> classpath) {
        try {
            String text = TextFiles.read(file);
            String name = Digest.of(String.join(
                            "\n",
                            Runtime.version().toString(),
                            Install.version(),
                            FileStamps.of(classpath),
                            String.valueOf(file.getFileName()),
                            text))
                    + ".jar";
            Path jar = environment.cache().resolve("plugins").resolve(name);
            if (isWhole(jar)) {
                return jar;
            }
            terminal.progress("Compiling " + shownAs);
            return store(jar, new SourceCompiler(shownAs, text).toJar(classpath));
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("compile", shownAs, e).text());
        }
    }

    @Override
    public void close() {
        if (fallback != null) {
            Scratch.remove(fallback);
        }
    }

    private static boolean isWhole(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.size() > 0;
        } catch (IOException e) {
            return false;
        }
    }

    private Path store(Path jar, byte[] content) throws IOException {
        try {
            SafeFiles.replace(jar, content);
            sweep(Objects.requireNonNull(jar.getParent()));
            return jar;
        } catch (IOException noCache) {
            if (fallback == null) {
                fallback = Scratch.create(Scratch.systemFolder());
            }
            return Files.write(fallback.resolve(jar.getFileName()), content);
        }
    }

    private static void sweep(Path folder) throws IOException {
        long oldest = Files.getLastModifiedTime(folder).toMillis() - KEPT.toMillis();
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "*.jar")) {
            for (Path jar : jars) {
                if (jar.toFile().lastModified() < oldest) {
                    Files.deleteIfExists(jar);
                }
            }
        }
    }
}
