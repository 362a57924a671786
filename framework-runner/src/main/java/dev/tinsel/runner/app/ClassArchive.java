package dev.tinsel.runner.app;

import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The class-data archive that shortens the start of both JVMs. A launcher names one for each JDK and build. A damaged
 * one would crash the JVM, so it is used only while it matches its seal: an empty file beside it, with its size in the
 * name and its time of change. Otherwise the launcher asks for a new one.
 */
final class ClassArchive {
    private static final String IN_USE = "tinsel.archive";
    private static final String WANTED = "tinsel.archive.wanted";

    /** With JVM options of the user's own, the JVM may turn down an archive that is sound. */
    private static final List<String> OPTIONS =
            List.of("TINSEL_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final int KEPT = 4;
    /** Some JDKs can make none, and each try takes seconds. */
    private static final int FAILURES_A_DAY = 3;

    private static final long DAY_MILLIS = 24 * 60 * 60 * 1000;
    /** A batch file sees times only to the minute, so an archive is dated back for a change to show. */
    private static final long BACKDATE_MILLIS = 2 * 60 * 1000;

    private final Path archive;
    private final Path folder;
    /** Counts the failures to make the archive: it grows by one byte with each. */
    private final File failures;

    private ClassArchive(String path) {
        archive = Path.of(path);
        folder = Objects.requireNonNull(archive.getParent());
        failures = new File(path + "-failures");
    }

    /** Makes the archive if it is wanted, and discards one that this JVM has turned down. Nothing here stops a run. */
    static void maintain(Terminal terminal) {
        String wanted = System.getProperty(WANTED);
        String inUse = System.getProperty(IN_USE);
        try {
            if (wanted != null) {
                terminal.progress("Preparing for quick starts");
                new ClassArchive(wanted).make();
                terminal.progress("");
            } else if (inUse != null
                    && !System.getProperty("java.vm.info", "").contains("sharing")
                    && OPTIONS.stream().allMatch(name -> System.getenv(name) == null)) {
                System.clearProperty(IN_USE);
                new ClassArchive(inUse).fail();
            }
        } catch (IOException | InvalidPathException noCache) {
            terminal.progress("");
        }
    }

    private void make() throws IOException {
        if (failures.lastModified() < System.currentTimeMillis() - DAY_MILLIS) {
            failures.delete();
        }
        if (failures.length() >= FAILURES_A_DAY) {
            return;
        }
        Path draft = Scratch.create(Files.createDirectories(folder));
        try {
            Scratch.sweep(folder);
            java(
                    draft,
                    "-XX:DumpLoadedClassList=classes",
                    "-XX:TieredStopAtLevel=1",
                    ArchiveTrainingRun.class.getName());
            // Only JDK 24 and later know AOTClassLinking. It ties the archive to the JVM's module options.
            java(
                    draft,
                    "-Xshare:dump",
                    "-XX:+AOTClassLinking",
                    "-XX:SharedClassListFile=classes",
                    "-XX:SharedArchiveFile=archive");
            install(draft.resolve("archive"));
            prune();
        } catch (IOException e) {
            fail();
        } finally {
            Scratch.remove(draft);
        }
    }

    private static void java(Path draft, String... arguments) throws IOException {
        List<String> command = Install.javaCommand();
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(draft.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("XDG_CACHE_HOME", draft.toString());
        Process process = builder.start();
        process.getOutputStream().close();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("The JVM failed");
        }
    }

    private void install(Path made) throws IOException {
        made.toFile().setWritable(true);
        try (FileChannel channel = FileChannel.open(made, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        removeAllOf(archive.toFile());
        Path seal = Files.write(Path.of(archive + "." + Files.size(made)), new byte[0]);
        FileTime time = FileTime.fromMillis(System.currentTimeMillis() - BACKDATE_MILLIS);
        Files.setLastModifiedTime(seal, time);
        Files.setLastModifiedTime(made, time);
        Files.move(made, archive, StandardCopyOption.ATOMIC_MOVE);
    }

    private void fail() throws IOException {
        removeAllOf(archive.toFile());
        Files.write(failures.toPath(), new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void prune() {
        filesWhere(name -> name.startsWith("classes-") && name.endsWith(".jsa"))
                .filter(file -> !file.equals(archive.toFile()))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(KEPT - 1)
                .forEach(this::removeAllOf);
    }

    /** Removes an archive and its seals. */
    private void removeAllOf(File old) {
        filesWhere(name -> name.startsWith(old.getName() + ".")).forEach(File::delete);
        old.delete();
    }

    private Stream<File> filesWhere(Predicate<String> name) {
        return Stream.ofNullable(folder.toFile().listFiles(file -> name.test(file.getName())))
                .flatMap(Stream::of);
    }
}
