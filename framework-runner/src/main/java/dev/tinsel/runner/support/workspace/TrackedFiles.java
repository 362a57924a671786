package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.ShellWords;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks git which ignored files it tracks already, since no rule stops it from committing those. It changes nothing. */
final class TrackedFiles {
    /** More files than this are written as patterns, so that the command can still be read. */
    private static final int MOST_NAMES = 10;

    private TrackedFiles() {}

    /** Returns a warning with the command that untracks them, if git tracks any of some files. */
    static Optional<String> warningOf(Workspace workspace, List<Path> files) {
        Set<String> wanted = files.stream()
                .map(file -> workspace.display(file).replace(File.separatorChar, '/'))
                .collect(Collectors.toSet());
        List<String> tracked = files.isEmpty()
                ? List.of()
                : trackedThoughIgnored(workspace).stream()
                        .filter(wanted::contains)
                        .toList();
        if (tracked.isEmpty()) {
            return Optional.empty();
        }
        String names = tracked.stream()
                .map(workspace::fromHere)
                .map(name -> tracked.size() > MOST_NAMES ? name.replaceAll("\\d", "[0-9]") : name)
                .distinct()
                .map(ShellWords::quote)
                .collect(Collectors.joining(" "));
        return Optional.of("Git already tracks " + (tracked.size() == 1 ? "a file" : tracked.size() + " files")
                + " of the site's, which asks that inputs and examples stay unpublished."
                + " This untracks without deleting:\n  git rm --cached -- " + names);
    }

    private static List<String> trackedThoughIgnored(Workspace workspace) {
        boolean inRepository = Stream.iterate(workspace.root(), Objects::nonNull, Path::getParent)
                .anyMatch(folder -> Files.exists(folder.resolve(".git")));
        if (!inRepository) {
            return List.of();
        }
        ProcessBuilder git = new ProcessBuilder("git", "ls-files", "-z", "--cached", "--ignored", "--exclude-standard")
                .directory(workspace.root().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try (InputStream listing = git.start().getInputStream()) {
            return List.of(new String(listing.readAllBytes(), UTF_8).split("\0", -1));
        } catch (IOException noGit) {
            return List.of();
        }
    }
}
