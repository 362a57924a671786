package dev.tinsel.runner.source.maven;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** Runs Maven to list the dependencies of a pom. It builds nothing. */
final class MavenCall {
    /** The group of Tinsel's own artifacts, which the runner provides. */
    static final String OWN_GROUP = "dev.tinsel";

    private static final String PROGRAM = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    private static final String GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list";
    private static final int MOST_ERROR_LINES = 12;

    /** Each may take a call of Maven, and with more than these it is rather the network that is missing. */
    private static final int MOST_MISSING = 6;

    /** A line is {@code group:artifact:type:version:scope:path}, and perhaps some remarks. */
    private static final Pattern JAR =
            Pattern.compile("(?m)^\\s*\\S+?:(?:compile|provided|runtime|system):(.+\\.jar)(?= |\\e|$)");

    private MavenCall() {}

    /**
     * Returns the jars of every scope but that of tests, unless those are wanted too. A library that Maven cannot get
     * costs only itself.
     *
     * @param shownAs what messages call the pom
     * @throws UserError with Maven's own words if it fails for another reason
     */
    static PomLibraries list(Path pom, String shownAs, boolean testsToo) {
        try {
            Path scratch = Scratch.create(Scratch.systemFolder());
            try {
                return list(pom, shownAs, testsToo, scratch);
            } finally {
                Scratch.remove(scratch);
            }
        } catch (IOException e) {
            throw new UserError(UserError.cannot("ask Maven for the libraries of", shownAs, e)
                            .text() + " It must be on the PATH, as mvn.");
        }
    }

    private static PomLibraries list(Path pom, String shownAs, boolean testsToo, Path scratch) throws IOException {
        Path list = scratch.resolve("list");
        Path log = scratch.resolve("log");
        PomDraft draft =
                new PomDraft(pom, TextFiles.decode(pom).text(), scratch, Files.createFile(scratch.resolve("none")));
        String firstError = "";
        for (Path asked = pom; await(start(asked, list, log)) != 0; ) {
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

    private static Process start(Path pom, Path list, Path log) throws IOException {
        ProcessBuilder maven = new ProcessBuilder(
                        PROGRAM,
                        "--batch-mode",
                        "--quiet",
                        "--non-recursive",
                        GOAL,
                        "-DexcludeGroupIds=" + OWN_GROUP,
                        "-DoutputAbsoluteArtifactFilename=true",
                        "-DoutputEncoding=UTF-8",
                        "-DoutputFile=" + list)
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
