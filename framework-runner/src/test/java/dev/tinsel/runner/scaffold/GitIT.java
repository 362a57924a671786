package dev.tinsel.runner.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.WithASite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the real git takes from a workspace, for a user who ignores every jar. */
class GitIT extends WithASite {
    private static final String COPIED = ExampleFile.GUESS_MARK + "\npart1 = 7?\n---\n2 5\n";

    @BeforeEach
    void makeRepository() throws Exception {
        Path excludes = Files.writeString(shell.workspace.resolveSibling("excludes"), "*.jar\n");
        shell.environment.put(
                "GIT_CONFIG_GLOBAL", shell.workspace.resolveSibling("gitconfig").toString());
        git("config", "--global", "core.excludesFile", excludes.toString());
        git("config", "--global", "user.name", "Me");
        git("config", "--global", "user.email", "me@example.org");
        git("init");
        site.articles = List.of(
                "<p>For example:</p><pre>2 5</pre><p>That is <code><em>7</em></code>.</p>",
                "<p>Now it is <code><em>10</em></code>.</p>");
    }

    private String git(String... args) throws Exception {
        Shell.Run run =
                shell.program(Stream.concat(Stream.of("git"), Stream.of(args)).toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    /** Commits all that git will take, and returns all that it then has. */
    private List<String> commit() throws Exception {
        git("add", "-A");
        git("commit", "--allow-empty", "-m", "All");
        return git("ls-files").lines().toList();
    }

    private void goOnInAClone() throws Exception {
        Path clone = shell.workspace.resolveSibling("clone");
        git("clone", ".", clone.toString());
        Map<String, String> environment = shell.environment;
        shell = new Shell(clone);
        shell.environment.putAll(environment);
    }

    /** Returns what it has said by the time that it has read the page. */
    private String start(String day) throws Exception {
        try (Conversation night = shell.converse("start", day)) {
            return night.await("Nothing to submit");
        }
    }

    /** Runs the command with which a warning ends. */
    private void follow(String said) throws Exception {
        String command =
                said.lines().filter(line -> line.contains("git rm")).findFirst().orElseThrow();
        git(command.strip().replace("'", "").substring("git ".length()).split(" "));
    }

    @Test
    void inputsSavedByHandStayOutAlsoInAClone() throws Exception {
        shell.write("inputs/2021/01.txt", "1");
        shell.write("input/2020/day7.txt", "1");
        shell.tinsel("new", "2021/1");
        assertThat(commit())
                .containsOnly(
                        "examples/2021/01.txt",
                        "input/2020/.gitignore",
                        "inputs/.gitignore",
                        "plugins/2021/Day01.java");
        goOnInAClone();
        shell.write("inputs/2021/02.txt", "1");
        assertThat(git("status", "--porcelain")).isEmpty();
    }

    @Test
    void ofAFolderThatTheSettingNamesOnlyTheInputsStayOut() throws Exception {
        shell.write("tinsel.properties", "inputs = days/{yy}/{dd}/*");
        for (String file : List.of("01/real.txt", "01/sample.txt", "02/Notes.java", "03/mine.txt")) {
            shell.write("days/21/" + file, "1");
        }
        shell.tinsel("new", "2021/1", "Title");
        assertThat(commit())
                .filteredOn(file -> file.startsWith("days"))
                .containsOnly(
                        "days/21/01/.gitignore",
                        "days/21/01/sample.txt",
                        "days/21/02/Notes.java",
                        "days/21/03/.gitignore");
    }

    @Test
    void startKeepsOutTheInputAndWhatItCopiedButNotTheUsersExample() throws Exception {
        shell.write(
                "plugins/2021/Day01.java",
                "class Day01 { Object part1(String in) { return dev.tinsel.api.Answer.noSuchPart(); } }");
        shell.write("inputs/2021/01.txt", "1");
        start("2021/1");
        assertThat(shell.workspace.resolve("examples/2021/01.txt")).content().contains("2 5");
        assertThat(commit()).containsOnly("examples/2021/.gitignore", "inputs/.gitignore", "plugins/2021/Day01.java");

        shell.write("examples/2021/02.txt", "part1 = 1\n---\nmine");
        site.partsSolved = 1;
        start("2021/2");
        assertThat(shell.workspace.resolve("examples/2021/02.txt")).content().contains("part2 = 10?");
        assertThat(commit()).contains("examples/2021/02.txt").doesNotContain("inputs/2021/02.txt");
    }

    @Test
    void aBlankExampleThatWasCommittedGetsTheCommandThatUntracksIt() throws Exception {
        shell.tinsel("new", "2021/1");
        assertThat(commit()).contains("examples/2021/01.txt");
        follow(start("2021/1"));
        assertThat(commit()).doesNotContain("examples/2021/01.txt");
        assertThat(shell.workspace.resolve("examples/2021/01.txt")).content().contains("2 5");
    }

    @Test
    void aNewProjectKeepsItsJarsAndNotTheInputsThatWereThere() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        shell.write(".gitignore", "*.jar\n");
        shell.write("inputs/2021/01.txt", "1");
        shell.tinsel("init", "--yes");
        shell.tinsel("new", "2021/2", "Dive", "--maven");
        List<String> taken = commit();
        assertThat(taken).filteredOn(file -> file.endsWith(".jar")).hasSize(4);
        assertThat(taken).filteredOn(file -> file.startsWith("inputs")).containsOnly("inputs/.gitignore");
    }

    @Test
    void initMendsAnOlderProjectAndChangesNothingInGit() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        shell.tinsel("init", "--yes");
        Files.delete(shell.workspace.resolve("lib/.gitignore"));
        shell.write("inputs/.gitignore", "# mine\n*\n");
        shell.write("examples/2021/01.txt", COPIED);
        shell.write("examples/2021/01-mine.txt", "part1 = 1\n---\n1");
        for (int day = 10; day <= 20; day++) {
            git("add", "-f", shell.write("inputs/2021/" + day + ".txt", "1").toString());
        }
        List<String> before = commit();
        assertThat(shell.piped("n\n", "init").out()).contains("lib/.gitignore");
        assertThat(commit()).isEqualTo(before);

        String said = shell.tinsel("init", "--yes").err();
        assertThat(said).contains("Git already tracks 12 files");
        assertThat(git("ls-files").lines()).isEqualTo(before);
        follow(said);
        assertThat(commit())
                .filteredOn(file -> file.matches("(inputs|examples)/.*"))
                .containsOnly("examples/2021/.gitignore", "examples/2021/01-mine.txt", "inputs/.gitignore");
        assertThat(shell.workspace.resolve("inputs/.gitignore")).hasContent("# mine\n*\n!.gitignore");
        assertThat(shell.tinsel("init").out()).contains("up to date");
        goOnInAClone();
        assertThat(FileTree.files(shell.workspace.resolve("lib")))
                .filteredOn(file -> file.toString().endsWith(".jar"))
                .hasSize(3);
    }

    @Test
    void initKeepsOutTheInputsOfAProjectThatItAdopts() throws Exception {
        shell.write("src/Day15.java", "class Day15 {}");
        shell.write("data/day15-shortest-path.txt", "1");
        shell.write("data/day15-test.txt", "1");
        assertThat(shell.tinsel("init", "--yes", "--year=2021").out()).contains("data/.gitignore");
        assertThat(commit())
                .containsOnly("data/.gitignore", "data/day15-test.txt", "src/Day15.java", "tinsel.properties");
    }
}
