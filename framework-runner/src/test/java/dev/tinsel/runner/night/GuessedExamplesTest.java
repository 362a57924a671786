package dev.tinsel.runner.night;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.site.Page;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages are made up. */
class GuessedExamplesTest {
    private static final Day DAY = new Day(2022, 1);
    private static final String FIRST =
            "<p>Sum them. For example:</p><pre><code>1 &lt; <em>2</em>\n  3\n</code></pre><p>That is <code><em>6</em></code>.</p>";
    private static final String SECOND = "<p>Now it is <em><code>9</code></em>.</p>";

    @TempDir
    Path folder;

    private static Page page(String... articles) {
        return new Page("<article>" + String.join("</article><article>", articles) + "</article>");
    }

    private void save(String... articles) {
        guesses().save(DAY, ExampleGuess.on(page(articles)));
    }

    private GuessedExamples guesses() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        Workspace workspace = new Workspace(folder);
        return new GuessedExamples(
                workspace,
                new ExampleFiles(workspace),
                new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false, false));
    }

    private Path example(String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder.resolve("examples/2022")).resolve("01.txt"), text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<p>The parts:</p><pre>a</pre><p>For <em>example</em>, take:</p><pre>b</pre><p>An example:</p><pre>c</pre> | b | ''",
                "<p>Like so:</p><pre>a</pre><code><em>4</em></code><code><em>-5</em></code><code><em>x</em></code> | a | -5",
                "<code><em>ab</em></code><code><em>cd</em></code><code>1</code><em>2</em> | '' | cd",
                "<p>It is <code><em>4</em></code>.</p><p><em>How many have <code>7</code> legs?</em></p> | '' | 4",
                "<p>For example:</p><pre>a</pre><p>Consider this larger example:</p><pre>b</pre><code><em>4</em></code> | b | 4",
                "<p>For example:</p><pre>a</pre><p>Consider these steps:</p><pre>After 1: b</pre><code><em>4</em></code> | a | 4",
                "<pre>a</pre><code>1 + 2 = <em>3</em></code><pre><code>b<em>4</em></code></pre> | a | 3"
            })
    void theExampleFollowsItsIntroductionAndItsAnswerIsTheLastStressedNumber(
            String article, String text, String answer) {
        assertThat(ExampleGuess.on(page(article))).containsExactly(List.of(new ExampleGuess(text, answer)));
    }

    @Test
    void bothPartsGoIntoOneFileMarkedAsGuesses() throws IOException {
        save(FIRST);
        save(FIRST, "<p>Take the example above again:</p><pre>[1] 2</pre>" + SECOND);
        ExampleFile file = ExampleFile.parse(TextFiles.lines(folder.resolve("examples/2022/01.txt")));
        assertThat(file.text()).isEqualTo("1 < 2\n  3\n");
        assertThat(file.answers()).isEqualTo(Map.of(1, "6?", 2, "9?"));
        assertThat(folder.resolve("examples/2022").toFile().list()).containsOnly("01.txt", ".gitignore");
        assertThat(folder.resolve("examples/2022/.gitignore")).hasContent("/01.txt");
    }

    @Test
    void severalExamplesEachKeepTheirOwnAnswerAndPart2GoesOnWithTheLast() throws IOException {
        String larger = "<p>Here is a larger example:</p><pre>4 5</pre><p>That is <code><em>20</em></code>.</p>";

        save(FIRST + larger, SECOND);

        assertThat(folder.resolve("examples/2022/01.txt")).content().contains("part1 = 6?\npart2 =\n");
        assertThat(folder.resolve("examples/2022/01-2.txt")).content().endsWith("part1 = 20?\npart2 = 9?\n---\n4 5\n");
    }

    @Test
    void theItemsOfAListAreExamplesUnlessTheyQuoteTheBlock() {
        String list =
                "<ul><li><code>abba</code> has <code><em>2</em></code></li><li><code>baab</code>: <code><em>3</em></code></li></ul>";
        String block = "<p>For example:</p><pre>abba baab</pre>";

        assertThat(ExampleGuess.on(page(list)).get(0))
                .containsExactly(new ExampleGuess("abba", "2"), new ExampleGuess("baab", "3"));
        assertThat(ExampleGuess.on(page(block + list)).get(0))
                .extracting(ExampleGuess::text)
                .containsExactly("abba baab");
    }

    @Test
    void aNewExampleForPart2GetsAFileOfItsOwn() throws IOException {
        save(FIRST, "<p>All is as before. For example:</p><pre>one\n</pre>" + SECOND);
        assertThat(folder.resolve("examples/2022/01.txt")).content().contains("part2 =\n");
        assertThat(folder.resolve("examples/2022/01-part2.txt")).content().endsWith(".\npart2 = 9?\n---\none\n");
    }

    @ParameterizedTest
    @CsvSource({
        "'size = 7;part1 = 5;---;mine;', 'size = 7;part1 = 5;part2 = 9?;---;mine;'",
        "'Part 2:;part1 =;---;mine;', 'part2 = 9?;part1 =;---;mine;'",
        "'mine;', 'part1 =;part2 = 9?;---;mine;'",
        "'part2 = 8;---;mine;', 'part2 = 8;---;mine;'",
        "'no head;---;mine;', 'no head;---;mine;'"
    })
    void whatTheUserWroteStays(String before, String after) throws IOException {
        Path file = example(before.replace(";", "\r\n"));
        save(FIRST, SECOND);
        assertThat(Files.readString(file)).isEqualTo(after.replace(";", "\r\n"));
    }

    @Test
    void aDroppedExampleIsKeptOutOfGitAndNotGuessedAgain() {
        save(FIRST);
        guesses().drop("examples/2022/01.txt", Set.of(1));
        save(FIRST, SECOND);
        assertThat(folder.resolve("examples/2022").toFile().list()).containsOnly("01.txt.dropped", ".gitignore");
        assertThat(folder.resolve("examples/2022/.gitignore")).content().contains("/01.txt.dropped");
    }

    @Test
    void droppingOnePartLeavesTheOtherAndTheText() throws IOException {
        save(FIRST, SECOND);
        guesses().drop("examples/2022/01.txt", Set.of(2));
        save(FIRST, SECOND);
        ExampleFile file = ExampleFile.parse(TextFiles.lines(folder.resolve("examples/2022/01.txt")));
        assertThat(file.answers()).isEqualTo(Map.of(1, "6?"));
        assertThat(file.text()).isEqualTo("1 < 2\n  3\n");
    }

    @Test
    void theUsersOwnExampleLosesOnlyTheGuessedAnswer() throws IOException {
        Path file = example("part1 =\npart2 = 9?\n---\npart2 = mine\n");
        guesses().drop("examples/2022/01.txt", Set.of(2));
        assertThat(file).hasContent("part1 =\n# Dropped: part2 = 9?\n---\npart2 = mine\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<p>Here is a longer example:</p><pre>Initial heap:;3 8;;After one turn:;4 9;</pre><p>It has <code><em>21</em></code>.</p> | 3 8; | 21",
                "<p>For example:</p><pre>a</pre><p>Here is a shed with a loft:</p><pre>b</pre><p>The first shed holds <code><em>2</em></code>. The second holds <code><em>7</em></code>.</p> | a | 2",
                "<p>For example:</p><pre>a</pre><p>Consider this smaller example:</p><pre>b</pre><p>The larger example gives <code><em>70</em></code>.</p> | a | 70",
                "<p>For example:</p><pre>a</pre><p>Start at <code>1</code>. In this example, that is <code>4 + 5 = 9</code>.</p><p>What is yours?</p> | a | 9",
                "<p>For example:</p><pre>a</pre><p>In this example, <code>3</code> turns give <code>9</code>.</p><p>What is yours?</p> | a | ''",
                "<p>For example:</p><pre>--- camera 1 ---</pre><p>It is <code><em>5</em></code>, as in <code><em>1</em>,2</code>.</p> | --- camera 1 --- | 5",
                "<p>The shop sells these:</p><pre>Rope 4</pre> | '' | ''",
                "<p>For example, the first few cells are laid out like this:</p><pre>1 2</pre> | '' | ''",
                "<p>For example, the key <code>4711</code> opens these doors:</p><pre>#.#</pre><p>That is <code><em>2</em></code>.</p> | '' | 2"
            })
    void aBlockCountsOnlyIfItIsPresentedAsAnInputAndAnAnswerOnlyIfItIsThatBlocks(
            String article, String text, String answer) {
        assertThat(ExampleGuess.on(page(article.replace(';', '\n'))))
                .containsExactly(List.of(new ExampleGuess(text.replace(';', '\n'), answer)));
    }

    @Test
    void aDrawingInPart2IsNoNewExample() throws IOException {
        save(
                FIRST,
                "<p>For example, a rope of <code>2</code> reaches from <code>1,1</code>:</p><pre>OO.</pre>" + SECOND);

        assertThat(folder.resolve("examples/2022/01.txt")).content().contains("part2 = 9?");
        assertThat(folder.resolve("examples/2022/01-part2.txt")).doesNotExist();
    }
}
