package dev.tinsel.runner.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionsTest {
    @Test
    void version1OpensWhole(@TempDir Path folder) throws IOException {
        Files.copy(Path.of("src/test/resources/v1/tinsel-submissions.txt"), folder.resolve("tinsel-submissions.txt"));
        Clock clock = Clock.fixed(Instant.parse("2022-12-24T06:00:00Z"), ZoneOffset.UTC);
        Submissions store = new Submissions(new Workspace(folder), clock);
        Day day = new Day(2022, 24);
        assertThat(store.accepted(day, 1)).contains("26");
        assertThat(Stream.of("abc", "901", "9", "500")
                        .map(answer -> store.objection(day, 2, answer).orElseThrow()))
                .containsExactly(
                        "the site has already said that abc is wrong",
                        "900 was too high, so 901 is too",
                        "10 was too low, so 9 is too",
                        "the site asked you to wait; 1m 30s is left");
    }
}
