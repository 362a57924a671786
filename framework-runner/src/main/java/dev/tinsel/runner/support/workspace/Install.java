package dev.tinsel.runner.support.workspace;

import dev.tinsel.api.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** This copy of Tinsel. */
public final class Install {
    private static @Nullable String stamp;

    private Install() {}

    public static String version() {
        // The manifest is read already; only classes outside a jar need the slower way.
        String packaged = Install.class.getPackage().getImplementationVersion();
        return packaged != null ? packaged : property("version");
    }

    /** Returns a text that differs for each build of Tinsel and each JDK, as what they compile may. */
    public static synchronized String stamp() {
        if (stamp == null) {
            stamp = System.getProperty("java.home") + " " + System.getProperty("java.runtime.version") + "\n"
                    + FileStamps.of(List.of(locationOf(Install.class), locationOf(Puzzle.class)));
        }
        return stamp;
    }

    /** Returns the start of a command for another JVM on this JDK and class path. A flag that the JDK has dropped is ignored. */
    public static List<String> javaCommand() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            // The other JVM may start in another folder.
            classPath.add(new File(entry).getAbsolutePath());
        }
        List<String> command = new ArrayList<>(List.of(
                java,
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:-PrintWarnings",
                "-cp",
                String.join(File.pathSeparator, classPath)));
        if (Runtime.version().feature() >= 22) {
            // Days load native libraries, and an agent adds java.instrument. A JVM may refuse a class archive made
            // with other module options, so all get both, as in the launchers. Older JDKs would only start later.
            command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--add-modules=java.instrument"));
        }
        return command;
    }

    /** Returns one of the facts that the build wrote down. */
    public static String property(String name) {
        Properties properties = new Properties();
        try {
            properties.load(new ByteArrayInputStream(resource(Install.class, "build.properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Objects.requireNonNull(properties.getProperty(name), name);
    }

    /** Returns the folder of the puzzles that come with Tinsel, which only a whole package has. */
    public static Optional<Path> bundledPlugins() {
        Path lib = locationOf(Install.class).getParent();
        return lib != null && lib.endsWith("lib") ? Optional.of(lib.resolveSibling("plugins")) : Optional.empty();
    }

    /** Returns the jar or folder that a class was loaded from. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Reads a file that is packaged beside a class. */
    public static byte[] resource(Class<?> beside, String name) {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
