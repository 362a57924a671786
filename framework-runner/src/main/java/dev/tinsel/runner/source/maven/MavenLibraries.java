package dev.tinsel.runner.source.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.CacheFolder;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.jsoup.nodes.Element;

/**
 * The jars that a pom's main code needs, apart from Tinsel's own. Maven takes seconds to tell, so its answer is kept
 * until the pom or a parent of it changes, or a jar is gone. An answer that lacks a library is kept only briefly.
 */
final class MavenLibraries {
    private static final Duration RETRY_AFTER = Duration.ofMinutes(5);

    private final Workspace workspace;
    private final Terminal terminal;
    private final Clock clock;
    private final CacheFolder cache;
    private final BiFunction<Path, Boolean, PomLibraries> maven;

    @Inject
    MavenLibraries(Workspace workspace, Environment environment, Terminal terminal, Clock clock) {
        this(workspace, environment, terminal, clock, (pom, testsToo) -> MavenCall.list(workspace, pom, testsToo));
    }

    MavenLibraries(
            Workspace workspace,
            Environment environment,
            Terminal terminal,
            Clock clock,
            BiFunction<Path, Boolean, PomLibraries> maven) {
        this.maven = maven;
        this.clock = clock;
        this.workspace = workspace;
        this.terminal = terminal;
        this.cache = new CacheFolder(environment.cache().resolve("libraries"));
    }

    /** Says on the terminal what is missing. Throws {@link UserError} if the pom cannot be read. */
    PomLibraries of(Path pom, boolean testsToo) {
        String name = Long.toHexString(Digest.quick("libraries of " + pom + (testsToo ? " with tests" : "")));
        PomLibraries found = remembered(name).orElseGet(() -> find(pom, name, testsToo));
        if (!found.missing().isEmpty()) {
            terminal.note(found.missing() + "\nThe days that need no missing library still run.");
        }
        return found;
    }

    /** An entry's lines are the digest of the poms, its time, what is missing, the poms' paths, and the jars' paths. */
    private Optional<PomLibraries> remembered(String name) {
        List<String> lines = cache.read(name)
                .map(entry -> new String(entry, UTF_8).lines().toList())
                .orElse(List.of());
        List<Path> files = lines.stream().skip(3).map(Path::of).toList();
        if (files.isEmpty() || !files.stream().allMatch(Files::exists)) {
            return Optional.empty();
        }
        List<Path> poms = files.stream().filter(file -> !ClassPath.isJar(file)).toList();
        String missing = lines.get(2);
        boolean holds = lines.get(0).equals(digest(poms))
                && (missing.isEmpty() || clock.millis() - Long.parseLong(lines.get(1)) < RETRY_AFTER.toMillis());
        return holds
                ? Optional.of(new PomLibraries(files.subList(poms.size(), files.size()), missing))
                : Optional.empty();
    }

    private PomLibraries find(Path pom, String name, boolean testsToo) {
        List<Path> poms = new ArrayList<>();
        boolean hasLibraries = testsToo;
        for (Path next = pom.normalize(); !poms.contains(next) && (poms.isEmpty() || Files.exists(next)); ) {
            poms.add(next);
            Element xml = PomDraft.parse(read(next));
            hasLibraries |= mayHaveLibraries(xml);
            next = parentOf(next, xml);
        }
        // Taken first, so that an edit while Maven runs counts as a change.
        String digest = digest(poms);
        PomLibraries found = new PomLibraries(List.of(), "");
        if (hasLibraries) {
            terminal.note("Asking Maven for the libraries of " + workspace.display(pom) + ". It may download them.");
            try {
                found = maven.apply(pom, testsToo);
            } catch (UserError failed) {
                return new PomLibraries(List.of(), failed.text());
            }
        }
        List<String> lines = new ArrayList<>(List.of(digest, Long.toString(clock.millis()), found.missing()));
        Stream.concat(poms.stream(), found.jars().stream()).forEach(file -> lines.add(file.toString()));
        try {
            cache.write(name, String.join("\n", lines).getBytes(UTF_8));
        } catch (IOException noCache) {
            // Maven is then asked again next time.
        }
        return found;
    }

    /** Only Maven knows what a parent brings. */
    private static boolean mayHaveLibraries(Element pom) {
        return pom.selectFirst("project > parent") != null
                || pom.select(":is(project, profile) > dependencies > dependency").stream()
                        .anyMatch(library -> !library.select("> scope").text().equals("test")
                                && !library.select("> groupId").text().equals(MavenCall.OWN_GROUP));
    }

    /** Returns where Maven looks for a pom's parent, or the pom itself if it has none. */
    private static Path parentOf(Path pom, Element xml) {
        if (xml.selectFirst("project > parent") == null) {
            return pom;
        }
        Path parent = PomDraft.parentOf(pom, xml);
        return Files.isDirectory(parent) ? parent.resolve("pom.xml") : parent;
    }

    private String digest(List<Path> poms) {
        return Long.toHexString(
                Digest.quick(poms.stream().map(this::read).toList().toString()));
    }

    private String read(Path pom) {
        try {
            return TextFiles.decode(pom).text();
        } catch (IOException e) {
            throw new UserError(
                    UserError.cannot("read", workspace.display(pom), e).text() + " Correct the classpath setting.");
        }
    }
}
