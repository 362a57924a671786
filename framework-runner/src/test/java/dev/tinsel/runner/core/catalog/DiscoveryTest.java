package dev.tinsel.runner.core.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.FakeHost;
import dev.tinsel.runner.testing.OnFakeHost;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiscoveryTest extends OnFakeHost {
    private FakeHost.Script newer;

    @BeforeEach
    void addDays() throws IOException {
        plugin("walk.jar", 2023, 23, "A Long Walk");
        plugin("queue.jar", 2024, 5, "Print Queue");
        newer = plugin("party.jar", 2024, 23, "LAN Party");
    }

    @Test
    void onceDaysAreRememberedNamingOneLoadsOnlyThatOne() throws IOException {
        tinsel("run walk");
        tinsel("run walk");
        assertThat(host.requests).containsExactly("Scan walk.jar", "Describe walk.jar", "Solve walk.jar");

        plugin("party.jar", 2024, 22, "Moved");
        tinsel("run 2024/22 --json");
        assertThat(column("source")).containsOnly("party.jar");
        assertThat(host.requests).allMatch(request -> request.endsWith("party.jar"));
    }

    @Test
    void aBrokenDayIsStillThatDayAndTroublesNoOther() throws IOException {
        tinsel("list");
        newer.loadFault = "It is broken.";
        write("plugins/party.jar", "saved again");

        assertThat(tinsel("run day23")).isEqualTo(1);
        assertThat(out() + err()).isEqualTo("error: party.jar: It is broken.\n");
        assertThat(tinsel("submit day23 --part 1 --yes")).isEqualTo(1);
        assertThat(out() + err()).isEqualTo("error: party.jar: It is broken.\n");

        assertThat(tinsel("run walk")).isZero();
        assertThat(err()).isEmpty();
        assertThat(host.requests).noneMatch(request -> request.endsWith("party.jar"));
    }

    @Test
    void aBrokenFileOfUnknownDayIsAWarningAndMakesSubmitAskForTheDate() {
        newer.loadFault = "It is broken.";
        tinsel("run day23");
        assertThat(tinsel("run day23")).isZero();
        assertThat(err()).isEqualTo("warning: party.jar: It is broken.\n");
        assertThat(host.requests).noneMatch(request -> request.endsWith("party.jar"));

        assertThat(tinsel("submit day23 --part 1 --yes")).isEqualTo(2);
        assertThat(err()).contains("YEAR/DAY");
        assertThat(host.requests).doesNotContain("Solve walk.jar");
    }

    @Test
    void aFileThatFailedForAPassingReasonIsTriedAgainBeforeANameIsRefused() {
        newer.loadFault = "It timed out.";
        tinsel("list");
        newer.loadFault = "";
        assertThat(tinsel("run party")).isZero();
    }

    @Test
    void aBrokenRivalDoesNotMatterOnceAnotherIsPicked() throws IOException {
        plugin("fast.jar", 2024, 23, "LAN Party");
        tinsel("list");
        newer.loadFault = "It is broken.";
        assertThat(tinsel("run 2024/23")).isEqualTo(1);
        assertThat(tinsel("run 2024/23 --source fast")).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024 5",
                "2024 05",
                "2024 day5",
                "2024 day 5",
                "2024/day05",
                "2024/day/5",
                "2024-5",
                "2024d5",
                "y24d05",
                "d5",
                "D05",
                "5",
                "day 5",
                "today",
                "https://adventofcode.com/2024/day/5",
                "adventofcode.com/2024/day/5#part2",
                "https://adventofcode.com/2024/day/5/input",
                "plugins/queue.jar",
                "./plugins/queue.jar",
                "src/main/java/aoc/y2024/Day05.java",
                "src/Day05.kt",
                "inputs/2024/05.txt",
                "2024\\Day05.java"
            })
    void aDayIsNamedAsPeopleTypeIt(String name) {
        assertThat(tinsel("run " + name + " --json")).as(err()).isZero();
        assertThat(column("puzzle")).containsOnly("2024/5");
    }

    @Test
    void aYearAndADayThatItLacksStayTwoNames() {
        tinsel("run 2023 day5 --json");
        assertThat(column("puzzle")).containsOnly("2023/23", "2024/5");
    }

    @ParameterizedTest
    @CsvSource({"qeueu,", "qeue,queue", "pirnt,print", "wal,walk", "chiton,", "d7,", "x,", "https://example.org,"})
    void onlyANearNameIsSuggested(String typed, String suggested) {
        assertThat(tinsel("run " + typed)).isEqualTo(2);
        assertThat(err().replaceFirst("(?s).*Did you mean (\\w+).*|.*", "$1"))
                .isEqualTo(suggested == null ? "" : suggested);
    }

    @Test
    void theValueOfAnOptionIsNoCommand() throws IOException {
        write("new/nothing.txt", "");
        assertThat(tinsel("--plugins new list")).isZero();
        assertThat(out()).contains("LAN Party");
    }
}
