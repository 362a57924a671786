package dev.tinsel.runner.host.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.PluginException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The classes that a jar lists. It is read before a class loader does, which would pass over a corrupt one in silence. */
public record PluginJar(List<String> puzzles, List<String> plainClasses) {
    public static PluginJar read(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            PluginJar listed =
                    new PluginJar(listedIn(zip, ClassSource.SERVICES), listedIn(zip, ClassSource.PLAIN_CLASSES));
            // What Tinsel compiled itself has both lists, and may be a helper with nothing in either.
            if (listed.puzzles().isEmpty() && zip.getEntry(ClassSource.PLAIN_CLASSES) == null) {
                throw new PluginException("The jar registers no puzzle: its services file " + ClassSource.SERVICES
                        + " is missing or empty. Annotate the class with @AutoService(Puzzle.class) and put AutoService"
                        + " in the compiler's annotationProcessorPaths. A library belongs in the classpath setting.");
            }
            return listed;
        } catch (IOException e) {
            throw corrupt();
        }
    }

    public static List<String> listedIn(ZipFile zip, String list) throws IOException {
        ZipEntry entry = zip.getEntry(list);
        return entry == null ? List.of() : namesIn(zip.getInputStream(entry).readAllBytes());
    }

    public static List<String> namesIn(byte[] servicesFile) {
        Set<String> names = new LinkedHashSet<>();
        for (String line : new String(servicesFile, UTF_8).replace("\uFEFF", "").split("\n", -1)) {
            String name = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).strip();
            if (!name.isEmpty()) {
                names.add(name);
            }
        }
        return List.copyOf(names);
    }

    static PluginException corrupt() {
        return new PluginException("This is no valid jar: it is corrupt or only half copied. Copy or build it again.");
    }
}
