package dev.tinsel.runner.source.maven;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs Maven to list the dependencies of a pom. It builds nothing. */
final class MavenCall {
    /** The group of Tinsel's own artifacts, which the runner provides. */
    static final String OWN_GROUP = "dev.tinsel";

    private static final boolean ON_WINDOWS = File.separatorChar != '/';
    private static final String GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list";
    private static final int MOST_ERROR_LINES = 12;

    /** Each may take a call of Maven, and with more than these it is rather the network that is missing. */
    private static final int MOST_MISSING = 6;

    /** A line is {@code group:artifact:type:version:scope:path}, and perhaps some remarks. */
    private static final Pattern JAR =
            Pattern.compile("(?m)^\\s*\\S+?:(?:compile|provided|runtime|system):(.+\\.jar)(?= |\\e|$)");

    private final Workspace workspace;
    private final Path pom;
    private final Path scratch;
    private final Path list;
    private final Path log;

    private MavenCall(Workspace workspace, Path pom, Path scratch) {
        this.workspace = workspace;
        this.pom = pom;
        this.scratch = scratch;
        this.list = scratch.resolve("list");
        this.log = scratch.resolve("log");
    }

    /**
     * Returns the jars of every scope but that of tests, unless those are wanted too. A library that Maven cannot get
     * costs only itself.
     *
     * @throws UserError with Maven's own words if it fails for another reason
     */
    static PomLibraries list(Workspace workspace, Path pom, boolean testsToo) {
        try {
            Path scratch = Scratch.create(Scratch.systemFolder());
            try {
                return new MavenCall(workspace, pom, scratch).list(testsToo);
            } finally {
                Scratch.remove(scratch);
            }
        } catch (IOException e) {
            throw UserError.cannot("ask Maven for the libraries of", workspace.display(pom), e);
        }
    }

    private PomLibraries list(boolean testsToo) throws IOException {
        String shownAs = workspace.display(pom);
        PomDraft draft =
                new PomDraft(pom, TextFiles.decode(pom).text(), scratch, Files.createFile(scratch.resolve("none")));
        String firstError = "";
        for (Path asked = pom; !ask(asked); ) {
            firstError = firstError.isEmpty() ? errorIn(log) : firstError;
            if (!draft.leaveOut(errorIn(log)) || draft.missing().size() > MOST_MISSING) {
                throw new UserError("Maven could not get the libraries of " + shownAs + ":\n" + firstError);
            }
            asked = Files.writeString(scratch.resolve("pom.xml"), draft.text());
        }
        String lines = TextFiles.decode(list).text();
        String missing = "Maven could not get " + String.join(" and ", draft.missing()) + " for " + shownAs + ".";
        return new PomLibraries(
                jarsIn(testsToo ? lines.replace(":test:", ":runtime:") : lines),
                draft.missing().isEmpty() ? "" : missing);
    }

    static List<Path> jarsIn(String list) {
        return JAR.matcher(list).results().map(jar -> Path.of(jar.group(1))).toList();
    }

    /**
     * Has Maven list the libraries of the pom or of a draft, and tells whether it could. A wrapper that never gets as far as Maven,
     * as when git has left out its jar, gives way to the Maven on the {@code PATH}.
     */
    private boolean ask(Path asked) throws IOException {
        Optional<Path> wrapper = wrapper();
        if (wrapper.isPresent()) {
            // The shell also runs one that has lost its mode in a zip file or on Windows.
            String script = wrapper.get().toString();
            boolean listed = await(start(ON_WINDOWS ? List.of(script) : List.of("/bin/sh", script), asked)) == 0;
            if (listed || TextFiles.decode(log).text().contains("[ERROR]")) {
                return listed;
            }
        }
        String ofWrapper =
                wrapper.isEmpty() ? "" : "\n" + workspace.display(wrapper.get()) + " failed too:\n" + errorIn(log);
        try {
            return await(start(List.of(ON_WINDOWS ? "mvn.cmd" : "mvn"), asked)) == 0;
        } catch (IOException noMaven) {
            throw new UserError("The libraries of " + workspace.display(pom)
                    + " need Maven: install it, with mvn on the PATH." + ofWrapper);
        }
    }

    /** Returns the nearest {@code mvnw}: beside the pom, or above it in the workspace. */
    private Optional<Path> wrapper() {
        Path own = pom.normalize().resolveSibling("");
        return Stream.iterate(
                        own,
                        folder -> folder != null && (folder.equals(own) || folder.startsWith(workspace.root())),
                        Path::getParent)
                .map(folder -> folder.resolve(ON_WINDOWS ? "mvnw.cmd" : "mvnw"))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private Process start(List<String> program, Path asked) throws IOException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(
                "--batch-mode",
                "--quiet",
                "--non-recursive",
                "--file",
                asked.equals(pom) ? "pom.xml" : asked.toString(),
                GOAL,
                "-DexcludeGroupIds=" + OWN_GROUP,
                "-DoutputAbsoluteArtifactFilename=true",
                "-DoutputEncoding=UTF-8",
                "-DoutputFile=" + list));
        ProcessBuilder maven = new ProcessBuilder(command)
                .directory(pom.resolveSibling("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // A pom can run code.
        maven.environment().keySet().removeAll(Environment.TOKEN_VARIABLES);
        Process process = maven.start();
        process.getOutputStream().close();
        return process;
    }

    private static int await(Process maven) {
        try {
            return maven.waitFor();
        } catch (InterruptedException e) {
            maven.descendants().forEach(ProcessHandle::destroy);
            maven.destroy();
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for Maven");
        }
    }

    /** Maven's advice on its own flags follows the error. */
    private static String errorIn(Path log) throws IOException {
        return String.join(
                "\n",
                TextFiles.decode(log)
                        .text()
                        .replaceAll("\\e\\[[\\d;]*m|\\[ERROR] *| -> \\[Help \\d+]", "")
                        .lines()
                        .takeWhile(line -> !line.startsWith("To see the full stack trace"))
                        .filter(line -> !line.isBlank())
                        .limit(MOST_ERROR_LINES)
                        .toList());
    }
}
