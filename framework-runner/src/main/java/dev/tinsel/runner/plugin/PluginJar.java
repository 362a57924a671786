package dev.tinsel.runner.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads a jar before a class loader does, which would pass over a corrupt one in silence. */
final class PluginJar {
    static final String SERVICES = "META-INF/services/dev.tinsel.api.Puzzle";

    private PluginJar() {}

    static List<String> registeredIn(Path jar) {
        List<String> names;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            names = registeredIn(zip);
        } catch (IOException e) {
            throw corrupt();
        }
        if (names.isEmpty()) {
            throw new PluginException("The jar registers no puzzle: its services file " + SERVICES + " is missing or"
                    + " empty. Annotate the class with @AutoService(Puzzle.class) and put AutoService in the"
                    + " compiler's annotationProcessorPaths. A library belongs in the classpath setting.");
        }
        return names;
    }

    static List<String> registeredIn(ZipFile zip) throws IOException {
        ZipEntry entry = zip.getEntry(SERVICES);
        return entry == null ? List.of() : namesIn(zip.getInputStream(entry).readAllBytes());
    }

    static List<String> namesIn(byte[] servicesFile) {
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
