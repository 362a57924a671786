package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A plugin's own game, whose view goes wrong. */
class FaultyViewIT extends InBrowser {
    private static final String FOUR_STEPS = "return Optional.of(Collections.nCopies(4 - at, moves().get(0)));";

    /** The view that hangs makes a folder in here each time that it is called. */
    private static Path tries;
    /** It throws once this file exists. */
    private static Path release;

    @BeforeAll
    static void dropPuzzles() throws IOException {
        tries = Files.createDirectory(shared.workspace.resolve("tries"));
        release = shared.workspace.resolve("release");
        dropWalk("Hanging", 1, """
                if (at == 2) {
                    new java.io.File("%s", "try" + System.nanoTime()).mkdir();
                    while (!new java.io.File("%s").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(10_000_000); }
                    throw new IllegalStateException("stuck");
                }""".formatted(tries, release), FOUR_STEPS);
        dropWalk("Smudged", 2, "if (at == 2) { throw new IllegalStateException(\"smudged\"); }", FOUR_STEPS);
        dropWalk("Routeless", 3, "", "return Optional.empty();");
        dropWalk("Lost", 4, "", "throw new IllegalStateException(\"lost\");");
    }

    /**
     * Adds a game of 2015 that is won by four steps to the right.
     *
     * @param frame statements that run before each frame is drawn
     * @param bestWay the body of the method of that name
     */
    private static void dropWalk(String name, int day, String frame, String bestWay) throws IOException {
        Jars.drop(shared, Jars.puzzle(name, day, "", "return Answer.of(4);", """
                public Optional<View> view() { return Optional.of((input, part) -> new Walk(0)); }
                record Walk(int at) implements Scene {
                    public Frame frame() { %s return Frame.blank(5, 1).put(new Point(at, 0), '@', Role.PLAYER).build(); }
                    public List<Move> moves() { return List.of(Move.step(Direction.RIGHT)); }
                    public Optional<String> refusal(Move move) { return Optional.empty(); }
                    public Scene after(Move move) { return new Walk(at + 1); }
                    public boolean isWon() { return at == 4; }
                    public Optional<List<Move>> bestWay(Context context) { %s }
                }""".formatted(frame, bestWay)));
    }

    private void play(String name) throws Exception {
        open("2015");
        // Otherwise the request for the other puzzles might wait behind a hung view, and keep the busy sign on.
        until(() -> text("puzzle").contains("Donut"));
        choose("puzzle", name);
        click("Start");
    }

    @Test
    void aViewThatHangsShowsABusySignAndTheKeysBehindItAreDropped() throws Exception {
        play("Hanging");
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
        play("Smudged");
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
        play("Routeless");
        press(Keys.ARROW_RIGHT.toString().repeat(4));
        assertThat(text("message")).isEqualTo("You arrived in 4 moves. The plugin knows no route to compare it with.");
        assertThat(text("made")).isEqualTo("4 moves");
    }

    @Test
    void aWinIsAnnouncedThoughTheBestWayThrows() throws Exception {
        play("Lost");
        press(Keys.ARROW_RIGHT.toString().repeat(4));
        assertThat(text("message")).isEqualTo("You arrived in 4 moves.");
        assertThat(text("error")).contains("lost");
    }
}
