package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** This copy of Tinsel as the files of a Maven repository, for a project's {@code lib/}. */
final class OwnArtifacts {
    private static final String API = "framework-api";
    private static final String RUNNER = "framework-runner";
    private static final List<String> NAMES = List.of("tinsel", API, RUNNER);
    private static final int DIGEST_DIGITS = 8;

    private final String version;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** Reads them from Tinsel's package. */
    OwnArtifacts() {
        Path runnerJar = Install.locationOf(Install.class);
        Path folder = runnerJar.resolveSibling("../api").normalize();
        byte[] api = read(Install.locationOf(Puzzle.class));
        byte[] runner = read(runnerJar);
        // Maven never fetches a version twice, so each build of Tinsel needs one of its own.
        version = Install.version() + "-"
                + Digest.of(new String(api, ISO_8859_1) + new String(runner, ISO_8859_1))
                        .substring(0, DIGEST_DIGITS);
        put(API, ".jar", api);
        put(API, "-sources.jar", read(folder.resolve(API + "-" + Install.version() + "-sources.jar")));
        put(RUNNER, ".jar", runner);
        for (String name : NAMES) {
            String pom = new String(read(folder.resolve("poms/" + name + ".pom")), UTF_8);
            // A pom's first version is its own, or that of its parent.
            put(name, ".pom", pom.replaceFirst("(?<=<version>)[^<]*", version).getBytes(UTF_8));
        }
    }

    /** Returns the folders that hold the artifacts of some version. */
    static List<String> foldersOf(String version) {
        return NAMES.stream().map(name -> folderOf(name, version)).toList();
    }

    String version() {
        return version;
    }

    /** Returns each file by its path from the project. */
    Map<String, byte[]> files() {
        return files;
    }

    private static String folderOf(String name, String version) {
        return "lib/dev/tinsel/" + name + "/" + version;
    }

    private void put(String name, String ending, byte[] content) {
        files.put(folderOf(name, version) + "/" + name + "-" + version + ending, content);
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UserError(UserError.cannot("read", file, e).text() + " A project needs Tinsel's whole package.");
        }
    }
}
