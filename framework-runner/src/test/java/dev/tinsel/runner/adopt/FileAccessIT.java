package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a day that opens its own files reads, and what it cannot change. */
class FileAccessIT extends InProject {
    private static final String EXAMPLE = SUM.replace("in/1.txt", "example.txt");

    @BeforeEach
    void writeExample() throws IOException {
        shell.write("example.txt", "3\n4\n");
    }

    /** Writes a day for each expression, whose part 1 returns it, and gives each the same input. */
    private void days(String... expressions) throws IOException {
        for (int day = 1; day <= expressions.length; day++) {
            shell.write("in/" + day + ".txt", "2" + day + "\n");
            java(
                    "src/Day" + day,
                    "class Day" + day + " { Object part1() throws Exception { return "
                            + expressions[day - 1].replace("#", "" + day) + "; } }");
        }
        solutions("Day{day}@2020");
    }

    @Test
    void everyWayOfNamingAndReadingTheInputIsSeenAndReplaced() throws Exception {
        Files.createSymbolicLink(shell.workspace.resolve("link"), Path.of("in"));
        shell.write("copy/12.txt", "212\n");
        days(
                "Files.readString(Path.of(\"in/#.txt\")).strip()",
                "Files.lines(Path.of(\"src/../in/#.txt\")).findFirst()",
                "new Scanner(Files.newInputStream(Path.of(\"./in/#.txt\"))).next()",
                "new Scanner(new File(\"in/#.txt\").getCanonicalFile()).next()",
                "new BufferedReader(new FileReader(\"link/#.txt\")).readLine()",
                "new RandomAccessFile(\"in/#.txt\", \"rw\").readLine()",
                "new Scanner(java.nio.channels.FileChannel.open(Path.of(\"in/#.txt\").toAbsolutePath())).next()",
                "Files.readAllLines(Path.of(\".\\\\in\\\\#.txt\")).get(0)",
                "new Scanner(new File(\"C:\\\\Users\\\\me\\\\aoc\\\\in\\\\#.txt\")).next()",
                "Files.exists(Path.of(\"/home/me/aoc/in/#.txt\")) ? Files.readAllLines(Path.of(\"/home/me/aoc/in/#.txt\")).get(0) : 5",
                "new Scanner(getClass().getResourceAsStream(\"/#.txt\")).next()",
                "Files.readString(Path.of(\"copy/#.txt\")).strip()");
        FileTime accessed = FileTime.from(Instant.now().plusSeconds(3600).truncatedTo(ChronoUnit.SECONDS));
        Files.setAttribute(shell.workspace.resolve("in/1.txt"), "lastAccessTime", accessed);

        Shell.Run own = run("--part", "1");
        assertThat(own.column("status")).as(own.out()).containsOnly("solved");
        assertThat(own.column("answer"))
                .isEqualTo(
                        IntStream.rangeClosed(1, 12).mapToObj(day -> "2" + day).toList());
        assertThat((FileTime) Files.getAttribute(shell.workspace.resolve("in/1.txt"), "lastAccessTime"))
                .isGreaterThan(FileTime.from(Instant.now().minusSeconds(3600)));

        Shell.Run other = run("--part", "1", "--input", "other.txt");
        assertThat(other.column("status")).hasSize(12).containsOnly("solved");
        assertThat(other.column("answer")).containsOnly("300");
    }

    @Test
    void eachPartIsJudgedByWhatItOpened() throws Exception {
        shell.write("words.txt", "a");
        String both = "class Day%d { static int n; int part1() throws Exception { return n = %s; }"
                + " int part2() throws Exception { return %s; } }";
        java("src/Day1", both.formatted(1, SUM, EXAMPLE));
        java("src/Day2", both.formatted(2, SUM, "n + 1"));
        java("src/Day3", both.formatted(3, EXAMPLE, "n + 1"));
        java(
                "src/Day4",
                both.formatted(4, EXAMPLE + " + " + SUM, SUM + " + Files.readString(Path.of(\"words.txt\")).length()"));
        for (int day = 2; day <= 4; day++) {
            shell.write("in/" + day + ".txt", "20\n1\n");
        }
        solutions("Day{day}@2020");

        Shell.Run run = run();
        assertThat(run.column("status"))
                .containsExactly(
                        "solved", "unconfirmed", "solved", "solved", "unconfirmed", "unconfirmed", "solved", "solved");
        assertThat(run.results().get(1).get("message")).asString().contains("opened example.txt in place of 1.txt");
    }

    @Test
    void oneMainForBothPartsIsJudgedByWhatItOpenedBeforeEachLine() throws Exception {
        String print = "System.out.println(\"Part %d: \" + %s);";
        main("src/Day1", print.formatted(1, SUM) + print.formatted(2, EXAMPLE));
        main("src/Day2", print.formatted(1, EXAMPLE) + "System.in.read();");
        main("src/Day3", print.formatted(1, 5) + "new Scanner(System.in).nextLine();");
        main("src/Day4", "System.in.read();" + print.formatted(1, 5));
        main(
                "src/Day5",
                "int a = " + EXAMPLE + ", b = " + SUM + ";" + print.formatted(1, "a") + print.formatted(2, "b"));
        for (int day = 2; day <= 5; day++) {
            shell.write("in/" + day + ".txt", "20\n1\n");
        }
        solutions("Day{day}#main@2020");

        assertThat(run().results())
                .filteredOn(row -> !row.get("status").equals("no-such-part"))
                .extracting(row -> row.get("status"))
                .containsExactly(
                        "solved",
                        "unconfirmed",
                        "unconfirmed",
                        "unconfirmed",
                        "unconfirmed",
                        "unconfirmed",
                        "unconfirmed");
    }

    @Test
    void aStoredAnswerConfirmsAGuessThatWasPrintedBeforeTheRead() throws Exception {
        main("src/Day1", "System.out.println(\"Running part 1 of 2\"); System.out.println(" + SUM + ");");
        solutions("Day{day}#main@2020");

        assertThat(run("--part", "1").column("status")).containsExactly("unconfirmed");
        assertThat(run("--part", "1", "--expect", "21").column("verified")).containsExactly(true);
    }

    @Test
    void aReadByAnotherProgramDoesNotCount() throws Exception {
        days("new ProcessBuilder(\"cat\", \"in/1.txt\").start().waitFor() + 5");

        assertThat(run("--part", "1").column("status")).containsExactly("unconfirmed");
    }

    @Test
    void aDayChangesNoFileButSeesItsOwnChanges() throws Exception {
        // The guard must hold from a worker's very first day.
        shell.mode = Shell.Mode.WITH_A_WORKER;
        Path outside = shell.write("../outside.txt", "mine");
        for (String name : "a b c d e f g h folder/i".split(" ")) {
            shell.write("notes/" + name, "mine");
        }
        main("src/Day1", """
                int sum = %s;
                Files.writeString(Path.of("notes/a"), "+", StandardOpenOption.APPEND);
                try (Writer out = new FileWriter("notes/b")) { out.write("theirs"); }
                new RandomAccessFile("notes/c", "rw").setLength(1);
                new File("notes/d").delete();
                Files.delete(Path.of("notes/e"));
                new File("notes/f").renameTo(new File("notes/g"));
                Files.move(Path.of("notes/folder/i"), Path.of("%s"), StandardCopyOption.REPLACE_EXISTING);
                Files.setLastModifiedTime(Path.of("notes/h"), java.nio.file.attribute.FileTime.fromMillis(0));
                Files.writeString(Files.createSymbolicLink(Path.of("link"), Path.of("notes/h").toAbsolutePath()), "x");
                Files.writeString(Files.createDirectories(Path.of("new/deep")).resolve("file"), "new");
                new File("newer/deep").mkdirs();
                File.createTempFile("draft", "", new File("notes"));
                Files.writeString(Path.of("in/1.txt"), "0");
                Files.copy(Path.of("notes/a"), Path.of("src/Day1.java"), StandardCopyOption.REPLACE_EXISTING);
                String seen = Files.readString(Path.of("notes/a")) + Files.readString(Path.of("notes/b"))
                        + new File("notes/c").length() + new File("notes/d").exists() + Files.exists(Path.of("notes/e"))
                        + Files.readString(Path.of("new/deep/file")) + new File("newer/deep").isDirectory();
                System.out.println("Part 1: " + (seen.equals("mine+theirs1falsefalsenewtrue") ? sum : seen));
                """.formatted(SUM, outside));
        solutions("Day{day}#main@2020");
        List<Path> all = List.of(shell.workspace, outside);
        String before = FileStamps.of(all);

        Shell.Run run = run("--part", "1");

        assertThat(run.results().get(0)).containsEntry("answer", "21").containsEntry("status", "solved");
        assertThat(FileStamps.of(all)).isEqualTo(before);
        assertThat(shell.workspace.resolve("newer")).doesNotExist();
    }

    @Test
    void aDayThatIsHandedItsInputIsGuardedTooButAPluginAfterItIsNot() throws Exception {
        days(SUM);
        Path sketch = shell.workspace.resolve("sketch.txt");
        shell.write("in/2.txt", "x");
        java(
                "src/Day2",
                "class Day2 { int part1(String s) throws Exception { Files.writeString(Path.of(\"" + sketch
                        + "\"), s); return 5; } }");

        Path notes = shell.workspace.resolve("notes.txt");
        shell.write("in/3.txt", "y");
        shell.write(
                "plugins/2020/Day03.java",
                "import java.nio.file.*; class Day03 { int part1(String s) throws Exception { Files.writeString(Path.of(\""
                        + notes + "\"), s); return 6; } }");
        assertThat(run("--part", "1").column("answer")).containsExactly("21", "5", "6");
        assertThat(sketch).doesNotExist();
        assertThat(notes).hasContent("y");
    }

    @Test
    void noKindOfSocketReachesTheNetwork() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 9, InetAddress.getLoopbackAddress())) {
            String address = "new java.net.InetSocketAddress(\"127.0.0.1\", " + server.getLocalPort() + ")";
            String channels = "java.nio.channels.";
            days(
                    channels + "SocketChannel.open(" + address + ").toString()",
                    "new java.net.Socket(java.net.Proxy.NO_PROXY) {{ connect(" + address + "); }}.toString()",
                    "\"\" + " + channels + "AsynchronousSocketChannel.open().connect(" + address + ").get()",
                    channels + "DatagramChannel.open().send(java.nio.ByteBuffer.allocate(1), " + address + ")",
                    "new java.net.DatagramSocket() {{ send(new java.net.DatagramPacket(new byte[1], 1, " + address
                            + ")); }}.toString()",
                    channels + "SocketChannel.open(java.net.UnixDomainSocketAddress.of(\"none\")).toString()");

            assertThat(run("--part", "1").column("message"))
                    .hasSize(6)
                    .allMatch(message -> message.toString().contains("network = allow"));
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void aDayThatTheGuardShowsSomethingUntrueGivesOnlyAGuess() throws Exception {
        shell.write("out/old.txt", "old");
        List<String> deeds = List.of(
                "Files.writeString(Path.of(\"out/new.txt\"), \"\"); int n = new File(\"out\").list().length;",
                "Files.delete(Path.of(\"out/old.txt\")); long n = Files.list(Path.of(\"out\")).count();",
                "Files.move(Path.of(\"out\"), Path.of(\"moved\")); int n = new File(\"moved\").list().length;",
                "Files.writeString(Path.of(\"out/old.txt\"), \"longer\"); long n = new File(\"out\").listFiles()[0].length();",
                "new File(\"made\").mkdir(); new File(\"made/a\").createNewFile(); int n = new File(\"made\").list().length;",
                "Files.delete(Path.of(\"out/old.txt\")); int n = new File(\"out\").delete() ? 1 : 2;");
        for (int day = 1; day <= deeds.size(); day++) {
            shell.write("in/" + day + ".txt", "20\n1\n");
            main(
                    "src/Day" + day,
                    deeds.get(day - 1) + "System.out.println(\"Part 1: \" + (n + " + SUM.replace("in/1", "in/" + day)
                            + "));");
        }
        solutions("Day{day}#main@2020");
        Shell.Run run = run("--part=1");
        assertThat(run.answers()).containsExactly("22?", "22?", "21?", "27", "22", "22");
        assertThat(run.out()).contains("It listed out,", "It moved or deleted the folder out,");
        assertThat(shell.workspace.resolve("out").toFile().list()).containsExactly("old.txt");
    }

    @Test
    void whatADayPrintsLateIsNeverTheNextDaysAnswer() throws Exception {
        shell.write("in/2.txt", "20\n1\n");
        // The thread prints as soon as it finds the next day running in its JVM, and that day waits for it.
        main("src/Day1", """
  Thread late = new Thread(() -> {
      while (System.getProperty("next") == null) { java.util.concurrent.locks.LockSupport.parkNanos(100_000); }
      System.out.println("Part 2: 111");
  }, "late");
  late.setDaemon(true);
  late.start();
  System.out.println("Part 1: " + %s);""".formatted(SUM));
        main("src/Day2", """
  System.setProperty("next", "");
  for (Thread other : Thread.getAllStackTraces().keySet()) { if (other.getName().equals("late")) { other.join(); } }
  System.out.println("Part 1: " + %s);""".formatted(SUM.replace("in/1", "in/2")));
        solutions("Day{day}#main@2020");
        assertThat(run().answers()).containsExactly("21", "no-such-part", "21", "no-such-part");
    }

    @Test
    void aResourceIsSearchedForOnlyIfNoFolderHasIt() throws Exception {
        shell.write("first/Near.txt", "wrong");
        shell.write("second/near.txt", "exact");
        shell.write("second/Far.txt", "searched");
        shell.write("tinsel.properties", "sources = src\nclasspath = first, second\nsolutions = Day{day}*#?@2020\n");
        java("src/Day1", """
                class Day1 {
                    String read(String name) throws IOException { return new String(Day1.class.getResourceAsStream(name).readAllBytes()); }
                    String part1() throws IOException { return read("near.txt"); }
                    String part2() throws IOException { return read("far.txt"); }
                }""");

        assertThat(run().answers()).containsExactly("exact?", "searched?");
    }
}
