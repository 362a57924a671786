package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FetchTest extends AtTheSite {
    @Test
    void aYearFetchesItsOpenDaysOnceASecondApartAndByteForByte() throws IOException {
        Instant start = now;
        assertThat(tinsel("fetch 2025")).isZero();
        assertThat(tinsel("fetch 2025/2")).isZero();
        assertThat(site.requests).containsExactly("/2025/day/1/input", "/2025/day/2/input");
        assertThat(Duration.between(start, now)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        assertThat(Files.readString(folder.resolve("inputs/2025/02.txt"))).isEqualTo(StandInSite.INPUT);
        assertThat(folder.resolve("inputs/.gitignore")).hasContent("*\n!.gitignore");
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
        "500, Please log in, did not accept",
        "500, Internal Server Error, overloaded",
        "403, <h1>No &amp; never</h1>, No & never",
        "200, <html>[Log In]</html>, renew",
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

    @ParameterizedTest
    @CsvSource({
        "HOME, home, home/.config/aocd/token",
        "AOCD_DIR, data, data/token",
        "AOCD_CONFIG_DIR, ~/own, home/own/token",
        "HOME, home, home/.config/adventofcode.session",
        "XDG_CONFIG_HOME, xdg, xdg/adventofcode.session",
        "HOME, home, home/Library/Application Support/adventofcode.session",
        "APPDATA, roaming, roaming/adventofcode.session"
    })
    void aTokenIsTheFirstWordOfAFileWhereOtherToolsKeepIt(String variable, String value, String file)
            throws IOException {
        variables.remove("AOC_SESSION");
        variables.put(
                "AOCD_DIR",
                variable.equals("AOCD_CONFIG_DIR") ? folder.resolve("outranked").toString() : "");
        write("outranked/token", "dead");
        variables.put(
                variable, value.startsWith("~") ? value : folder.resolve(value).toString());
        write(file, StandInSite.TOKEN + " <- github\nolder\n");
        assertThat(tinsel("fetch 2022/1")).as(said).isZero();
    }

    @Test
    void aYearStopsAtADeadToken() {
        variables.put("AOC_SESSION", "0ff");
        assertThat(tinsel("fetch 2022")).isEqualTo(2);
        assertThat(site.requests).hasSize(1);
    }

    @Test
    void a500IsNotTheFaultOfATokenThatHasJustWorked() {
        site.override = exchange -> StandInSite.send(exchange, site.requests.size() == 1 ? 200 : 500, "1");
        assertThat(tinsel("fetch 2022")).isEqualTo(2);
        assertThat(said).contains("500").doesNotContain("token");
    }

    @Test
    void aClockThatIsALittleAheadCostsOnlyAnotherTry() {
        site.override = exchange -> StandInSite.send(exchange, site.requests.size() < 3 ? 404 : 200, "1");
        assertThat(tinsel("fetch 2025/3 --wait")).isZero();
        assertThat(site.requests).hasSize(3);
    }

    @Test
    void aDayThatStaysLockedIsAskedForOnlyAFewTimes() {
        site.override = exchange -> StandInSite.send(exchange, 404, "");
        assertThat(tinsel("fetch 2025/3 --wait")).isEqualTo(2);
        assertThat(site.requests).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({"2022/1, 2, 1", "2022/25, 1, 1", "2022/1, 1, 2"})
    void aPageIsReadAgainOnlyWhileAnAnswerIsMissingOrWhenAskedTo(String day, int solved, int reads) {
        site.partsSolved = solved;
        assertThat(tinsel("fetch " + day + " --answers")).isZero();
        assertThat(tinsel("fetch " + day + " --answers")).isZero();
        assertThat(site.requests).hasSize(1 + reads);
        tinsel("fetch " + day + " --answers --force");
        tinsel("fetch " + day + " --answers --replace");
        assertThat(site.requests).hasSize(3 + reads);
    }

    @Test
    void theAnswersOfOneInputAreNotRecordedForAnother() throws IOException {
        site.partsSolved = 1;
        tinsel("fetch 2022/1 --answers");
        write("inputs/2022/01.txt", "other");
        assertThat(tinsel("fetch 2022/1 --answers")).isEqualTo(1);
        assertThat(known(1, "other")).isNull();
        assertThat(tinsel("fetch 2022/1 --answers --replace")).isZero();
        assertThat(known(1, "other")).isEqualTo("3");
    }
}
