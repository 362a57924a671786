package dev.tinsel.runner.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.app.Graph;
import dev.tinsel.runner.app.Machine;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fetching and submitting in process, on a clock that moves only when the runner sleeps. */
class SiteTest {
    @TempDir
    Path folder;

    private StandInSite site;
    private Map<String, String> variables;
    private Instant now = Instant.parse("2025-12-03T04:58:30Z");
    private String said;

    @BeforeEach
    void startSite() throws IOException {
        site = new StandInSite();
        variables = new HashMap<>(site.environment());
        variables.put("HOME", folder.resolve("home").toString());
    }

    @AfterEach
    void stopSite() {
        site.close();
    }

    private int tinsel(String args) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream output = new PrintStream(bytes, true, UTF_8);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), output, output, false, false);
        Clock clock = ((java.time.InstantSource) () -> now).withZone(ZoneOffset.UTC);
        Machine machine = new Machine(
                new Workspace(folder),
                new Environment(variables),
                terminal,
                () -> 0,
                clock,
                time -> now = now.plus(time));
        SourceCache sources = new SourceCache(machine.environment(), terminal);
        int status = new Cli(terminal, Graph.commands(machine, limits -> null, sources)).run(args.split(" "));
        said = bytes.toString(UTF_8);
        assertThat(said).doesNotContain(StandInSite.TOKEN, "Exception");
        return status;
    }

    @Test
    void aYearFetchesItsOpenDaysOnceASecondApartAndByteForByte() throws IOException {
        Instant start = now;
        assertThat(tinsel("fetch 2025")).isZero();
        assertThat(tinsel("fetch 2025/2")).isZero();
        assertThat(site.requests).containsExactly("/2025/day/1/input", "/2025/day/2/input");
        assertThat(Duration.between(start, now)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        assertThat(Files.readString(folder.resolve("inputs/2025/02.txt"))).isEqualTo(StandInSite.INPUT);
        assertThat(folder.resolve("inputs/.gitignore")).hasContent("*");
        assertThat(site.agents).containsExactly("Tinsel/" + Install.version() + " (me@example.org)");
    }

    @ParameterizedTest
    @CsvSource({"2025/3, 1m 30s", "2025/13, 1 to 12", "2014/1, 2015", "2024/26, 1 to 25"})
    void aLockedOrImpossibleDayGetsNoRequest(String day, String reason) {
        assertThat(tinsel("fetch " + day)).isEqualTo(2);
        assertThat(said).contains(reason);
        assertThat(site.requests).isEmpty();
    }

    @Test
    void waitChecksTheContactFirstAndThenCountsDown() {
        Instant start = now;
        String contact = variables.remove("TINSEL_CONTACT");
        assertThat(tinsel("fetch 2025/3 --wait")).isEqualTo(2);
        assertThat(now).isEqualTo(start);
        variables.put("TINSEL_CONTACT", contact);
        assertThat(tinsel("fetch 2025/3 --wait")).isZero();
        assertThat(now).isAfter(Instant.parse("2025-12-03T05:00:00Z"));
        assertThat(site.requests).containsExactly("/2025/day/3/input");
    }

    @ParameterizedTest
    @CsvSource({
        "302, '', renew",
        "400, x, renew",
        "500, x, renew",
        "404, x, not unlocked",
        "503, x, 503",
        "200, <html>, HTML",
        "200, '', empty"
    })
    void anErrorIsNeverSaved(int status, String body, String reason) {
        site.override = exchange -> StandInSite.send(exchange, status, body);
        assertThat(tinsel("fetch 2022/1")).isEqualTo(2);
        assertThat(said).contains(reason);
        assertThat(folder.resolve("inputs")).doesNotExist();
    }

    @Test
    void halfAFileIsNeverSaved() {
        site.override = exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().write('1');
            exchange.getResponseBody().flush();
            throw new IOException("The line goes dead");
        };
        assertThat(tinsel("fetch 2022/1")).isEqualTo(2);
        assertThat(folder.resolve("inputs")).doesNotExist();
    }

    @Test
    void aTokenFileMayBeUtf16AndATemplatesFolderKeepsItsOtherFiles() throws IOException {
        variables.remove("AOC_SESSION");
        Files.writeString(
                Files.createDirectory(folder.resolve("home")).resolve(".adventofcode.session"),
                "\uFEFF" + StandInSite.TOKEN + "\r\n",
                StandardCharsets.UTF_16LE);
        Files.writeString(folder.resolve("tinsel.properties"), "inputs = src/day{day}/in.txt");
        site.partsSolved = 2;
        assertThat(tinsel("fetch 2022/1 --answers")).isZero();
        assertThat(folder.resolve("src/day1/.gitignore")).hasContent("/in.txt");
        assertThat(Files.readAllLines(folder.resolve("tinsel-answers.txt")))
                .filteredOn(line -> line.endsWith("\"3\""))
                .hasSize(2);
    }

    @Test
    void nothingIsSentThatEarlierVerdictsRuleOut() {
        String submit = "submit 2022/1 --part 1 --yes --answer ";
        assertThat(tinsel(submit + 9)).isEqualTo(1);
        assertThat(said).contains("too high", "1m 0s");
        assertThat(tinsel(submit + 3)).isEqualTo(1);
        assertThat(said).contains("Not sent", "wait");
        now = now.plusSeconds(61);
        assertThat(List.of(
                        tinsel(submit + 9),
                        tinsel(submit + 10),
                        tinsel(submit + 3),
                        tinsel(submit + 3),
                        tinsel(submit + 4)))
                .containsExactly(1, 1, 0, 0, 1);
        assertThat(site.requests)
                .containsExactly("/2022/day/1/answer level=1&answer=9", "/2022/day/1/answer level=1&answer=3");
    }

    @Test
    void anAnswerAcceptedEarlierOnTheSiteBecomesKnown() {
        tinsel("fetch 2022/1");
        assertThat(tinsel("submit 2022/1 --part 2 --yes --answer 3")).isEqualTo(1);
        assertThat(said).contains("part 1 first");
        site.partsSolved = 1;
        assertThat(tinsel("submit 2022/1 --part 1 --yes --answer 4")).isEqualTo(1);
        assertThat(folder.resolve("tinsel-answers.txt")).content().endsWith("\"3\"\n");
    }

    @ParameterizedTest
    @CsvSource({
        "<article>You gave an answer too recently. You have 3m 30s left to wait.</article>, 3m 30s",
        "<a>[Log In]</a>, renew",
        "<article>Maintenance</article>, no verdict"
    })
    void aReplyThatIsNoVerdictJudgesNothing(String page, String reason) {
        site.override = exchange -> StandInSite.send(exchange, 200, page);
        assertThat(tinsel("submit 2022/1 --part 1 --yes --answer 3")).isNotZero();
        assertThat(said).contains(reason);
        site.override = null;
        now = now.plusSeconds(300);
        assertThat(tinsel("submit 2022/1 --part 1 --yes --answer 3")).isZero();
        assertThat(site.requests).hasSize(2);
    }
}
