package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionsTest {
    private static final Day DAY = new Day(2022, 24);
    private static final Sender ADA = new Sender("a".repeat(32), "0000aaaa");
    private static final Sender BEN = new Sender("b".repeat(32), "0000bbbb");

    @TempDir
    Path folder;

    private Path file;

    private Submissions open(String version) throws IOException {
        file = Files.copy(
                Path.of("src/test/resources", version, "tinsel-submissions.txt"),
                folder.resolve("tinsel-submissions.txt"));
        return new Submissions(
                new Workspace(folder), Clock.fixed(Instant.parse("2022-12-24T06:00:00Z"), ZoneOffset.UTC));
    }

    private static void assertHoldsVersion1(Submissions store) {
        assertThat(store.accepted(DAY, 1, ADA))
                .contains(new Submissions.Accepted("26", new Sender(Sender.ANY, Sender.ANY)));
        assertThat(Stream.of("abc", "901", "9")
                        .map(answer -> store.objection(DAY, 2, ADA, answer).orElseThrow()))
                .containsExactly(
                        new Submissions.Objection(
                                "the site has already said that abc is wrong", Submissions.MAYBE_ANOTHER_INPUT),
                        new Submissions.Objection("900 was too high, so 901 is too", Submissions.MAYBE_ANOTHER_INPUT),
                        new Submissions.Objection("10 was too low, so 9 is too", Submissions.MAYBE_ANOTHER_INPUT));
        assertThat(store.objection(DAY, 2, ADA, "500")).isEmpty();
        assertThat(store.waitLeft(ADA)).hasSeconds(90);
    }

    @Test
    void version1OpensWholeAndReadingLeavesItAlone() throws IOException {
        assertHoldsVersion1(open("v1"));
        assertThat(file).hasSameBinaryContentAs(Path.of("src/test/resources/v1/tinsel-submissions.txt"));
    }

    @Test
    void theFirstChangeMigratesEveryRecordAndComment() throws IOException {
        Submissions store = open("v1");
        store.record(new Day(2022, 1), 1, ADA, "5", Verdict.ACCEPTED);
        assertHoldsVersion1(store);
        assertThat(Files.readAllLines(file))
                .containsExactly(
                        "tinsel-submissions 2",
                        "# Version 1 must open for ever: never edit this file.",
                        "2022/24 1 right - - \"26\"",
                        "2022/24 2 wrong - - \"abc\"",
                        "2022/24 2 too-high - - \"900\"",
                        "2022/24 2 too-low - - \"10\"",
                        "2022/24 2 wait - - \"2022-12-24T06:01:30Z\"",
                        "2022/1 1 right " + ADA.input() + " - \"5\"");
    }

    @Test
    void inVersion2ARecordHoldsOnlyForWhatItNames() throws IOException {
        Submissions store = open("v2");
        assertThat(Stream.of(ADA, BEN)
                        .map(sender ->
                                store.accepted(DAY, 1, sender).orElseThrow().answer()))
                .containsExactly("31", "26");
        assertThat(store.objection(DAY, 2, ADA, "901").orElseThrow().certain()).isTrue();
        assertThat(store.objection(DAY, 2, BEN, "901")).isEmpty();
        assertThat(store.objection(DAY, 2, BEN, "77")).isEmpty();
        assertThat(store.objection(DAY, 2, new Sender(BEN.input(), ADA.account()), "77"))
                .isPresent();
        assertThat(store.objection(DAY, 2, ADA, "9")).isEmpty();
        assertThat(store.objection(DAY, 2, BEN, "9")).isPresent();
        assertThat(store.waitLeft(ADA)).hasSeconds(90);
        assertThat(store.waitLeft(BEN)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"tinsel-submissions 3, newer", "tinsel-submissions 2, line 3"})
    void aFileThatCannotBeReadWholeIsNeverWritten(String firstLine, String reason) throws IOException {
        Submissions store = open("v1");
        String text = Files.readString(file).replace("tinsel-submissions 1", firstLine);
        Files.writeString(file, text);
        assertThatThrownBy(() -> store.record(DAY, 2, ADA, "5", Verdict.ACCEPTED))
                .hasMessageContaining(reason);
        assertThat(file).hasContent(text);
    }
}
