package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Walks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A plugin's own game, whose view goes wrong. */
class FaultyViewIT extends InBrowser {
    /** The view that hangs makes a folder in here each time that it is called. */
    private static Path tries;
    /** It throws once this file exists. */
    private static Path release;

    @BeforeAll
    static void dropPuzzles() throws Exception {
        tries = Files.createDirectory(shared.workspace.resolve("tries"));
        release = shared.workspace.resolve("release");
        dropWalk("Hanging", 1, """
                if (at == 2) {
                    new java.io.File("%s", "try" + System.nanoTime()).mkdir();
                    while (!new java.io.File("%s").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(10_000_000); }
                    throw new IllegalStateException("stuck");
                }""".formatted(tries, release), Walks.FOUR_STEPS);
        dropWalk("Smudged", 2, "if (at == 2) { throw new IllegalStateException(\"smudged\"); }", Walks.FOUR_STEPS);
        dropWalk("Routeless", 3, "", "return Optional.empty();");
        dropWalk("Lost", 4, "", "throw new IllegalStateException(\"lost\");");
        dropWalk(
                "Frozen",
                5,
                "while (at == 1 && !Thread.interrupted()) { java.util.concurrent.locks.LockSupport.park(); }",
                Walks.FOUR_STEPS);
        dropWalk("Optioned", 6, "", Walks.FOUR_STEPS_IF_OPEN);
        shared.write("examples/2015/6.txt", "open = 1\n---\n1\n");
        serve("2015");
    }

    private static void dropWalk(String name, int day, String frame, String bestWay) throws IOException {
        Jars.drop(shared, Walks.source(name, day, frame, bestWay));
    }

    private void play(String name) throws Exception {
        open();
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
    void aSaveRedrawsTheGameAndAViewThatThrowsSaysSo() throws Exception {
        play("Routeless");
        press(Keys.ARROW_RIGHT.toString().repeat(3));
        String walk = Walks.source("Routeless", 3, "", "return Optional.empty();");
        try {
            Jars.drop(shared, walk.replace("at < 4", "at < 2").replace("'@'", "'&'"));
            until(() -> text("text").equals("  &  "));
            assertThat(text("message")).startsWith("Move 3 of your game is no longer legal");
            Jars.drop(shared, walk.replace("view() {", "view() { if (true) { throw new Error(\"no eyes\"); }"));
            until(() -> text("error").contains("no eyes"));
        } finally {
            Jars.drop(shared, walk);
        }
        until(() -> text("made").equals("3 moves"));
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

    @Test
    void anotherGameStartsWhileAViewHangs() throws Exception {
        play("Frozen");
        new Actions(browser).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT).perform();
        until(() -> find("busy").isDisplayed());
        browser.findElement(By.xpath("//option[contains(., 'Smudged')]")).click();
        click("Start");
        assertThat(text("playing") + text("made")).contains("Smudged", "0 moves");
        assertThat(find("busy").isDisplayed() || find("error").isDisplayed()).isFalse();
    }

    @Test
    void aHintAndAReplayGetTheOptions() throws Exception {
        play("Optioned");
        press("h");
        assertThat(text("message")).startsWith("No way is left");
        choose("input-choice", "examples/2015/6.txt");
        click("Start");
        press("h");
        assertThat(text("message")).contains("takes 4 moves");
        press("b");
        assertThat(text("message")).isEqualTo("The best route of part 1 takes 4 moves.");
    }
}
