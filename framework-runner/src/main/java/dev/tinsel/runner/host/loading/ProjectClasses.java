package dev.tinsel.runner.host.loading;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The classes in the folders and jars of the user's own project. */
final class ProjectClasses {
    private final Set<String> registered = new LinkedHashSet<>();
    private final List<String> files = new ArrayList<>();

    ProjectClasses(List<Path> classpath) {
        for (Path entry : classpath) {
            try {
                if (Files.isDirectory(entry)) {
                    readFolder(entry.toRealPath());
                } else {
                    readJar(entry);
                }
            } catch (IOException e) {
                throw new PluginException(UserError.cannot("read", entry, e).text()
                        + " Build the project, or correct the classpath setting.");
            }
        }
    }

    Set<String> registered() {
        return registered;
    }

    Map<String, Day> matching(List<String> patterns) {
        Map<String, Day> found = new HashMap<>();
        for (String text : patterns) {
            NamePattern pattern = new NamePattern(text);
            for (String file : files) {
                if (file.endsWith(".class")) {
                    String name =
                            file.substring(0, file.length() - ".class".length()).replace('/', '.');
                    pattern.dayOf(name).ifPresent(day -> found.put(name, day));
                }
            }
        }
        return found;
    }

    private void readFolder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            all.forEach(file -> files.add(folder.relativize(file).toString().replace(File.separatorChar, '/')));
        }
        Path services = folder.resolve(Source.SERVICES);
        if (Files.exists(services)) {
            registered.addAll(PluginJar.namesIn(Files.readAllBytes(services)));
        }
    }

    private void readJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            zip.stream().forEach(entry -> files.add(entry.getName()));
            registered.addAll(PluginJar.listedIn(zip, Source.SERVICES));
        }
    }
}
