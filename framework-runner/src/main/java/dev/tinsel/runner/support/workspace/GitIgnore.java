package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Rules for the {@code .gitignore} files of a workspace. Each goes into the folder that it is about, where it outranks
 * the rules of the project and of the user, and is itself committed, so that it holds in every clone. Lines are only
 * ever added.
 */
public final class GitIgnore {
    private static final String NAME = ".gitignore";

    private final Workspace workspace;
    private final Map<Path, Set<String>> rulesByFile = new TreeMap<>();
    private final Set<Path> ignored = new TreeSet<>();

    public GitIgnore(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Ignores one file by its name, unless the user has that rule with a {@code !}. */
    public GitIgnore ignore(Path file) {
        ignored.add(file);
        return add(
                file.resolveSibling(NAME),
                "/" + String.valueOf(file.getFileName()).replaceAll("[\\[\\]*?\\\\]", "\\\\$0"));
    }

    /** Ignores all that is in a folder, for the sake of some files there. */
    public GitIgnore ignoreAllIn(Path folder, List<Path> files) {
        ignored.addAll(files);
        return add(folder.resolve(NAME), "*").add(folder.resolve(NAME), "!" + NAME);
    }

    /** Lets git take what a pattern matches in a folder, whatever rule further up ignores it. */
    public GitIgnore keep(Path folder, String pattern) {
        return add(folder.resolve(NAME), "!" + pattern);
    }

    /** Returns the files that {@link #write} would change, by their paths from the workspace. */
    public List<String> filesToChange() {
        return rulesByFile.keySet().stream()
                .filter(file -> !missingFrom(file).isEmpty())
                .map(workspace::display)
                .toList();
    }

    /** Adds the rules that are missing, and returns a warning for whatever git may take all the same. */
    public List<String> write() {
        List<String> warnings = new ArrayList<>();
        List<Path> newlyIgnored = new ArrayList<>();
        for (Path file : rulesByFile.keySet()) {
            String missing = missingFrom(file);
            if (missing.isEmpty()) {
                continue;
            }
            Path folder = file.resolveSibling("");
            try {
                Files.createDirectories(folder);
                Files.writeString(file, missing, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                ignored.stream().filter(path -> path.startsWith(folder)).forEach(newlyIgnored::add);
            } catch (IOException e) {
                warnings.add(UserError.cannot("write", workspace.display(file), e)
                                .text() + " Mind what you commit from that folder.");
            }
        }
        TrackedFiles.warningOf(workspace, newlyIgnored).ifPresent(warnings::add);
        return warnings;
    }

    private GitIgnore add(Path file, String rule) {
        rulesByFile.computeIfAbsent(file, key -> new LinkedHashSet<>()).add(rule);
        return this;
    }

    /** Returns the text to append. The last rule that matches wins, so an exception is repeated after a new rule. */
    private String missingFrom(Path file) {
        String text = textOf(file);
        List<String> lines = text.lines().toList();
        StringBuilder missing = new StringBuilder();
        for (String rule : rulesByFile.getOrDefault(file, Set.of())) {
            boolean settled = lines.contains(rule) || lines.contains("!" + rule);
            if (!settled || (rule.startsWith("!") && !missing.isEmpty())) {
                missing.append(rule).append('\n');
            }
        }
        return missing.isEmpty() || text.isEmpty() || text.endsWith("\n") ? missing.toString() : "\n" + missing;
    }

    private static String textOf(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException missing) {
            return "";
        }
    }
}
