package dev.tinsel.runner.core.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A jar of puzzles. It is loaded from a copy, so that the original can be replaced.
 *
 * @param libraries the folders and jars that it sees too
 */
public record PluginJar(String name, String path, List<String> libraries) implements Loadable {
    /** The entry of a jar that lists its puzzles. */
    public static final String SERVICES = "META-INF/services/dev.tinsel.api.Puzzle";

    /** The attribute of a jar's manifest that says which API it was built for. */
    public static final String API_VERSION = "Tinsel-Api-Version";

    @Override
    public LoadedSource load(Path scratch, List<Probe> probes) {
        List<String> puzzles = listed(scratch, SERVICES);
        if (puzzles.isEmpty()) {
            throw new PluginException("The jar registers no puzzle: its services file " + SERVICES
                    + " is missing or empty. Annotate the class with @AutoService(Puzzle.class) and put AutoService"
                    + " in the compiler's annotationProcessorPaths. A library belongs in the classpath setting.");
        }
        return new RegisteredPuzzles(newLoader(scratch, probes), puzzles, copyIn(scratch));
    }

    /** Returns the classes that one of its entries lists. A class loader would pass over a corrupt jar in silence. */
    public List<String> listed(Path scratch, String entry) {
        try {
            return listedIn(copyIn(scratch), entry);
        } catch (IOException e) {
            throw corrupt();
        }
    }

    public PluginLoader newLoader(Path scratch, List<Probe> probes) {
        return PluginLoader.ofJar(copyIn(scratch), libraries, probes);
    }

    /** Reads a list of classes in a jar or a folder, which is written as a services file is. A missing list is empty. */
    public static List<String> listedIn(Path root, String list) throws IOException {
        if (Files.isDirectory(root)) {
            return Files.exists(root.resolve(list)) ? namesIn(Files.readAllBytes(root.resolve(list))) : List.of();
        }
        try (ZipFile zip = new ZipFile(root.toFile())) {
            ZipEntry entry = zip.getEntry(list);
            return entry == null ? List.of() : namesIn(zip.getInputStream(entry).readAllBytes());
        }
    }

    static PluginException corrupt() {
        return new PluginException("This is no valid jar: it is corrupt or only half copied. Copy or build it again.");
    }

    private static List<String> namesIn(byte[] servicesFile) {
        Set<String> names = new LinkedHashSet<>();
        for (String line : new String(servicesFile, UTF_8).replace("\uFEFF", "").split("\n", -1)) {
            String name = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).strip();
            if (!name.isEmpty()) {
                names.add(name);
            }
        }
        return List.copyOf(names);
    }

    private Path copyIn(Path scratch) {
        Path jar = Path.of(path);
        Path copy = scratch.resolve(Long.toHexString(Digest.quick(path)) + ".jar");
        try {
            return Files.exists(copy) ? copy : Files.copy(jar, copy);
        } catch (IOException e) {
            Scratch.remove(copy);
            UserError error = Files.isReadable(jar)
                    ? UserError.cannot("write a copy of the plugin in", scratch, e)
                    : UserError.cannot("read", path, e);
            throw new PluginException(error.text());
        }
    }
}
