package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReadTest extends AtTheSite {
    @BeforeEach
    void setUpPuzzle() {
        site.articles = List.of("<p>First <em>half</em>.</p>", "<p>Second half.</p>");
    }

    @Test
    void onlyAPageThatLacksPart2IsAskedForAgain() {
        assertThat(tinsel("read 2022/1")).isZero();
        assertThat(said).isEqualToIgnoringNewLines("First **half**.");
        site.partsSolved = 1;
        tinsel("read 2022 1");
        tinsel("read 2022/1");
        assertThat(said).isEqualToIgnoringNewLines("First **half**.Second half.");
        assertThat(site.requests).hasSize(2);
        assertThat(folder.toFile().list()).containsExactly("home");
    }

    @Test
    void theLastDayIsWholeWithOnePart() {
        tinsel("read 2022/25");
        tinsel("read 2022/25");
        assertThat(site.requests).hasSize(1);
    }

    @Test
    void anotherAccountOrSiteHasItsOwnPages() throws IOException {
        site.partsSolved = 1;
        tinsel("read 2022/1");
        try (StandInSite other = new StandInSite()) {
            variables.putAll(other.environment());
            assertThat(tinsel("read 2022/1")).isZero();
            assertThat(said).doesNotContain("half");
        }
        variables.putAll(site.environment());
        site.partsSolved = 0;
        site.token = "0ff";
        variables.put("AOC_SESSION", site.token);
        tinsel("read 2022/1");
        assertThat(said).contains("First").doesNotContain("Second");
    }

    @Test
    void theCachedPageServesWhenTheSiteFails() {
        tinsel("read 2022/1");
        site.override = exchange -> StandInSite.send(exchange, 503, "");
        assertThat(tinsel("read 2022/1")).isZero();
        assertThat(said).contains("as it was last fetched", "503", "First");
        assertThat(tinsel("read 2022/2")).isEqualTo(2);
    }

    @Test
    void theCachedPageServesWhenTheTokenHasExpired() {
        tinsel("read 2022/1");
        site.override = exchange -> StandInSite.send(exchange, 400, "");
        assertThat(tinsel("read 2022/1")).isZero();
        assertThat(said).contains("as it was last fetched", "did not accept the session token", "First");
    }

    @Test
    void controlCodesAreEscaped() {
        site.articles = List.of("<p>a\033[2J</p><pre>b&#7;</pre>");
        tinsel("read 2022/1");
        assertThat(said).contains("a\\u001b", "b\\u0007").doesNotContain("\033", "\007");
    }

    @Test
    void aLockedDayGetsNoRequestAndAPageWithoutAPuzzleIsAnError() {
        assertThat(tinsel("read 2025/3")).isEqualTo(2);
        assertThat(site.requests).isEmpty();
        site.override = exchange -> StandInSite.send(exchange, 200, "<p>Back soon</p>");
        assertThat(tinsel("read 2022/1")).isEqualTo(2);
        assertThat(said).contains("holds no puzzle");
    }
}
