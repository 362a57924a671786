package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A plugin's own game, whose view goes wrong. */
class FaultyViewIT extends InBrowser {
    private static final String FOUR_STEPS = "return Optional.of(Collections.nCopies(4 - at, moves().get(0)));";

    /** Plays a walk of four steps to the right, given statements that begin its frame and the body of its best way. */
    private void play(String frame, String bestWay) throws Exception {
        Jars.drop(shell, Jars.puzzle("Lane", 1, "", "return Answer.of(4);", """
                public Optional<View> view() { return Optional.of((input, part) -> new Walk(0)); }
                record Walk(int at) implements Scene {
                    public Frame frame() { %s return Frame.blank(5, 1).put(new Point(at, 0), '@', Role.PLAYER).build(); }
                    public List<Move> moves() { return List.of(Move.step(Direction.RIGHT)); }
                    public Optional<String> refusal(Move move) { return Optional.empty(); }
                    public Scene after(Move move) { return new Walk(at + 1); }
                    public boolean isWon() { return at == 4; }
                    public Optional<List<Move>> bestWay(Context context) { %s }
                }""".formatted(frame, bestWay)));
        start("Lane", 1, "");
    }

    @Test
    void aViewThatHangsShowsABusySignAndTheKeysBehindItAreDropped() throws Exception {
        Path tries = Files.createDirectory(shell.workspace.resolve("tries"));
        Path release = shell.workspace.resolve("release");
        play("""
                if (at == 2) {
                    new java.io.File("%s", "try" + System.nanoTime()).mkdir();
                    while (!new java.io.File("%s").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(10_000_000); }
                    throw new IllegalStateException("stuck");
                }""".formatted(tries, release), FOUR_STEPS);
        new Actions(browser).sendKeys(Keys.ARROW_RIGHT.toString().repeat(5)).perform();
        until(() -> text("made").equals("1 move") && find("busy").isDisplayed());
        Files.createFile(release);
        settle();
        assertThat(text("error")).contains("stuck");
        assertThat(find("busy").isDisplayed()).isFalse();
        assertThat(tries.toFile().list()).hasSize(1);
        press("u");
        assertThat(text("made")).isEqualTo("0 moves");
    }

    @Test
    void aFrameThatFailsPausesTheReplayAndPlayGoesOn() throws Exception {
        play("if (at == 2) { throw new IllegalStateException(\"smudged\"); }", FOUR_STEPS);
        press("b", "p");
        find("slider").sendKeys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        until(() -> text("position").equals("2 of 4"));
        assertThat(text("error")).contains("Step 2", "smudged");
        assertThat(text("pause")).isEqualTo("Play");
        click("Play");
        until(() -> text("position").equals("4 of 4"));
        assertThat(find("error").isDisplayed()).isFalse();
    }

    @Test
    void aWinIsAnnouncedWithoutABestWay() throws Exception {
        play("", "return Optional.empty();");
        press(Keys.ARROW_RIGHT.toString().repeat(4));
        assertThat(text("message")).isEqualTo("You arrived in 4 moves. The plugin knows no route to compare it with.");
        assertThat(text("made")).isEqualTo("4 moves");
    }

    @Test
    void aWinIsAnnouncedThoughTheBestWayThrows() throws Exception {
        play("", "throw new IllegalStateException(\"lost\");");
        press(Keys.ARROW_RIGHT.toString().repeat(4));
        assertThat(text("message")).isEqualTo("You arrived in 4 moves.");
        assertThat(text("error")).contains("lost");
    }
}
