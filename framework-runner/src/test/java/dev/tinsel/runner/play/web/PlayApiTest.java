package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.Days;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Walks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the server tells the page, with both in this JVM and no browser. */
class PlayApiTest extends InWorkspace {
    private static final String WALK = "day=2015/1&source=Walk.java";

    private Conversation server;
    private PageCalls page;

    private void play(String name) throws InterruptedException {
        server = shell.converse("play", name, "--port=0", "--no-open", "--timeout=600");
        page = new PageCalls(server.await("http://").strip());
    }

    @AfterEach
    void stopServer() throws InterruptedException {
        server.close();
    }

    private static Map<String, Object> await(Supplier<Map<String, Object>> call, Predicate<Map<String, Object>> isReady)
            throws InterruptedException {
        for (int tries = 0; ; tries++) {
            Map<String, Object> reply = call.get();
            if (isReady.test(reply)) {
                return reply;
            }
            assertThat(tries).as("%s", reply).isLessThan(6000);
            Thread.sleep(10);
        }
    }

    private Map<String, Object> trace(String choice) throws InterruptedException {
        Object id = page.post("traces?" + choice, "").get("id");
        return await(
                () -> page.get("traces/" + id + "/status"),
                status -> status.get("running").equals(false));
    }

    @Test
    void aSaveReachesAGameWhichGoesOnUpToAMoveThatIsNoLongerLegal() throws Exception {
        shell.write("plugins/Walk.java", Walks.source("Walk", 1, "", Walks.FOUR_STEPS));
        play("2015/1");
        String scene = "games/" + page.post("games?part=1&" + WALK, "").get("id") + "/scene";
        assertThat(page.post(scene, "0,0,0")).containsEntry("movesMade", 3L).containsEntry("glyphs", "   @ ");
        Object version = page.get("version");

        shell.write("plugins/Walk.java", "class Walk { oops");
        assertThat(await(() -> page.post(scene, "0"), reply -> reply.containsKey("error")))
                .asString()
                .contains("oops");
        assertThat(page.get("version")).isNotEqualTo(version);

        shell.write(
                "plugins/Walk.java",
                Walks.source("Walk", 1, "", Walks.FOUR_STEPS).replace("at < 4", "at < 2"));
        assertThat(await(() -> page.post(scene, "0,0,0"), reply -> reply.containsKey("movesMade")))
                .containsEntry("movesMade", 2L);
        assertThat(page.post(scene, "0,7")).containsEntry("movesMade", 1L);
        assertThat(page.post(scene, "left")).asString().contains("list of numbers");

        Files.delete(shell.workspace.resolve("plugins/Walk.java"));
        assertThat(await(() -> page.post(scene, ""), reply -> reply.containsKey("error")))
                .asString()
                .contains("2015/1 from Walk.java, is gone");
        assertThat(trace("part=1&" + WALK)).asString().contains("is gone");
    }

    @Test
    void aViewThatHangsHoldsUpNoOtherRequestAndASaveEndsIt() throws Exception {
        Path entered = shell.workspace.resolve("entered");
        String hang =
                "if (at == 2) { new java.io.File(\"%s\").mkdir(); while (!Thread.interrupted()) { java.util.concurrent.locks.LockSupport.park(); } }";
        shell.write("plugins/Walk.java", Walks.source("Walk", 1, hang.formatted(entered), Walks.FOUR_STEPS));
        play("2015/1");
        String scene = "games/" + page.post("games?part=1&" + WALK, "").get("id") + "/scene";
        CompletableFuture<Map<String, Object>> hung =
                CompletableFuture.supplyAsync(() -> page.post(scene, "0,0"), task -> new Thread(task).start());
        await(Map::of, nothing -> Files.exists(entered));

        assertThat(page.post(scene, "0")).containsEntry("movesMade", 1L);
        assertThat(page.post("puzzles", "")).asString().contains("Walk.java");
        assertThat(hung).isNotDone();

        shell.write("plugins/Walk.java", Walks.source("Walk", 1, "", Walks.FOUR_STEPS));
        assertThat(hung.get(1, TimeUnit.MINUTES)).containsEntry("movesMade", 2L);
    }

    @Test
    void aPuzzleIsFoundByItsDayAndSourceAndAViewThatThrowsIsReported() throws Exception {
        Days.write(shell, 1, Days.WALK, "");
        shell.write(
                "plugins/Blind.java",
                Jars.puzzle(
                        "Blind",
                        2,
                        "",
                        "return Answer.of(1);",
                        "public Optional<View> view() { throw new Error(\"no eyes\"); }"));
        play("2021/1");
        assertThat(page.get("puzzle?day=2015/2&source=Blind.java").get("error"))
                .asString()
                .contains("no eyes");
        assertThat(page.get("puzzle?day=2021/1&source=Blind.java")).asString().contains("is gone");
    }

    @Test
    void anExamplesAnswerIsJudgedAndAMissingInputGetsOneLine() throws Exception {
        Days.write(shell, 1, Days.WALK, "");
        Days.write(shell, 2, Days.WALK, "");
        Files.delete(shell.workspace.resolve("inputs/2021/01.txt"));
        Files.delete(shell.workspace.resolve("inputs/2021/02.txt"));
        shell.write("examples/2021/1.txt", "part1 = 2\n---\nS.\n.E\n");
        shell.write("examples/2021/1-b.txt", "part1 = 9\n---\nSE\n..\n");
        play("2021/1");
        String day = "part=1&day=2021/1&source=2021/Day01.java";
        assertThat(page.get("puzzle?" + day))
                .containsEntry("isMissing", true)
                .containsEntry("standIns", List.of("examples/2021/1.txt", "examples/2021/1.txt"));
        assertThat(trace("part=1&day=2021/2&source=2021/Day02.java"))
                .asString()
                .contains("There is no input yet")
                .doesNotContain("Tried");
        assertThat(List.of(
                        trace(day).get("answer"),
                        trace(day + "&example=examples/2021/1-b.txt").get("answer")))
                .containsExactly(
                        Map.of("text", "2", "isGuess", false, "isRight", true),
                        Map.of("text", "1", "isGuess", false, "isRight", false, "expected", "9"));
    }
}
