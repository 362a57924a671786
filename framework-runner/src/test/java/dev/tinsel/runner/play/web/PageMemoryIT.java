package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The page loses neither a player's input nor their game. */
class PageMemoryIT extends InBrowser {
    @BeforeAll
    static void servePuzzles() throws Exception {
        shared.addBundledPuzzles();
        serve("blizzard");
    }

    @Test
    void aGameOutlastsAReloadBackAndTheServerButAReloadOpensAnotherServersDay() throws Exception {
        shell.addBundledPuzzles();
        openOwnServer("blizzard");
        start(2, STORM);
        press(Keys.ARROW_DOWN, Keys.ARROW_UP, "r", Keys.ARROW_DOWN);
        String board = text("text");
        find("input").sendKeys("more");
        reload();
        assertThat(value("input")).isEqualTo(STORM + "more");
        assertThat(value("part")).isEqualTo("2");
        assertThat(text("text")).isEqualTo(board);

        browser.get("about:blank");
        browser.navigate().back();
        settle();
        assertThat(value("input") + value("part") + text("text")).isEqualTo(STORM + "more2" + board);

        restartServer("donut");
        press("u", "u");
        assertThat(text("playing") + text("made") + text("facts")).contains("Blizzard Basin", "2 moves", "Minute 2");
        paste(STORM);
        click("See searches");
        until(() -> text("search-list").contains("frontier"));

        restartServer("blizzard");
        until(() ->
                text("searches-state").startsWith("answer") && !find("error").isDisplayed());
        reload();
        find("resume").click();
        settle();
        assertThat(text("playing-part") + text("made")).isEqualTo("Part 22 moves");

        restartServer("donut");
        for (int reloads = 0; reloads < 2; reloads++) {
            reload();
            assertThat(chosen("puzzle")).contains("Donut");
            assertThat(find("game").isDisplayed()).isFalse();
        }
        click("Start");
        assertThat(text("playing")).contains("Donut Maze, on the made-up sample");
    }

    @Test
    void aDuplicatedTabPlaysItsOwnGame() throws Exception {
        start("Blizzard", 1, STORM);
        press("/");
        String first = browser.getWindowHandle();
        // Like a duplicated tab, one that the page opens begins with a copy of its storage.
        browser.executeScript("open(location.href)");
        browser.switchTo()
                .window(browser.getWindowHandles().stream()
                        .filter(tab -> !tab.equals(first))
                        .findFirst()
                        .orElseThrow());
        try {
            until(() -> browser.getPageSource().contains("1 move"));
            press("///");
            assertThat(text("made")).isEqualTo("4 moves");
        } finally {
            browser.close();
            browser.switchTo().window(first);
        }
        press("u", "h");
        assertThat(text("made") + text("message")).contains("0 moves", "takes 5 moves");
    }

    @Test
    void undoTakesBackARestartAndAStart() throws Exception {
        start("Blizzard", 1, STORM);
        press("///", "r", "r");
        assertThat(text("facts") + text("message")).contains("Minute 0", "Undo brings your game back");
        click("Undo");
        assertThat(text("facts")).isEqualTo("Minute 3");
        click("Undo");
        assertThat(text("facts")).isEqualTo("Minute 2");
        start(2, VALLEY);
        click("Start");
        reload();
        assertThat(text("playing-part") + text("message")).contains("Part 2", "Undo brings back");
        click("Undo");
        assertThat(text("playing-part") + text("facts")).isEqualTo("Part 1Minute 2");
    }

    @Test
    void badInputIsShownAsTextAndTheBoxOpensAtItsPlace() throws Exception {
        start("Blizzard", 1, STORM);
        int closed = find("input").getSize().getHeight();
        find("input").click();
        assertThat(find("input").getSize().getHeight()).isGreaterThan(4 * closed);

        click("Down");
        assertThat(text("made")).isEqualTo("1 move");
        assertThat(find("input").getSize().getHeight()).isEqualTo(closed);

        String sound = "#.#####\n" + "#.....#\n".repeat(40);
        paste(sound + "#.<b>.#\n" + "#.....#\n".repeat(20) + "#####.#");
        press(Keys.ESCAPE);
        assertThat(find("input").getSize().getHeight()).isEqualTo(closed);
        click("Start");
        assertThat(text("error")).contains("Line 42, column 4", "#.<b>.#");
        assertThat(find("input").getSize().getHeight()).isGreaterThan(4 * closed);
        assertThat(find("input").getDomProperty("selectionStart")).isEqualTo("" + (sound.length() + 3));
        assertThat(browser.executeScript("""
                const { scrollTop, scrollHeight, clientHeight } = arguments[0];
                const line = scrollHeight * 41.5 / 63;
                return scrollTop < line && line < scrollTop + clientHeight;""", find("input"))).isEqualTo(true);
        browser.switchTo().activeElement().sendKeys(".");
        click("Start");
        assertThat(text("text")).contains("#.<.>.#");
    }

    @Test
    void aChosenFileIsShownKeepsItsEncodingAndReplacesTypedTextOnlyIfAllowed() throws Exception {
        open();
        Path file = Files.writeString(shell.workspace.resolve("wide.txt"), STORM, StandardCharsets.UTF_16);
        find("input").sendKeys("my notes");
        find("file").sendKeys(file.toString());
        browser.switchTo().alert().dismiss();
        assertThat(value("input")).isEqualTo("my notes");
        find("file").sendKeys(file.toString());
        browser.switchTo().alert().accept();
        until(() -> value("input").equals(STORM));
        click("Start");
        assertThat(text("text")).startsWith("#E###\n#>.<#");
    }

    @Test
    void aFileThatWasCorrectedOnDiskIsNamedAndCanBeChosenAgain() throws Exception {
        open();
        Path file = shell.write("mine.txt", STORM.replace("^", "??"));
        find("file").sendKeys(file.toString());
        click("Start");
        assertThat(text("error")).contains("Line 3");
        Files.setLastModifiedTime(Files.writeString(file, STORM), FileTime.fromMillis(0));
        click("Start");
        assertThat(text("error")).contains("mine.txt has changed on disk").doesNotContain("server");
        find("file").sendKeys(file.toString());
        click("Start");
        assertThat(find("error").isDisplayed()).isFalse();
        assertThat(text("text")).startsWith("#E###");
    }

    /** Presses U, and lets it repeat as a keyboard would. */
    private void holdUndo() {
        browser.executeScript("""
                const send = (type, repeat) => document.body.dispatchEvent(new KeyboardEvent(type, { key: 'u', repeat, bubbles: true }));
                for (let count = 0; count < 12; count++) send('keydown', count > 0);
                send('keyup', false);""");
        settle();
    }

    @Test
    void aPastedMazeFollowsThePuzzleAndUndoTakesTheFormBackToTheValley() {
        start("Blizzard", 2, STORM);
        press("///");
        paste(MAZE);
        choose("puzzle", "Donut");
        choose("part", "1");
        click("Start");
        assertThat(text("playing")).endsWith("Donut Maze, on the pasted text");
        assertThat(text("text").lines()).hasSize(13);

        press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
        holdUndo();
        assertThat(text("playing") + text("made")).contains("Donut", "0 moves");
        holdUndo();
        assertThat(text("playing") + text("made")).contains("Blizzard", "3 moves");
        assertThat(List.of(chosen("puzzle"), value("part"), chosen("input-choice"), value("input")))
                .containsExactly("2022/24 Blizzard Basin", "2", "the pasted text", STORM);

        choose("input-choice", "what the box held before");
        assertThat(value("input")).isEqualTo(MAZE);
    }

    @Test
    void anInputThatIsSavedBeginsANewGameAndUndoBringsBackTheOldOne() throws Exception {
        start("Blizzard", 1, "");
        Path input = shared.write("inputs/2022/24.txt", STORM);
        try {
            until(() -> text("playing").endsWith("on inputs/2022/24.txt")
                    && chosen("input-choice").equals("inputs/2022/24.txt"));
            press("///");
            Files.writeString(input, VALLEY);
            until(() -> text("text").equals("#E#\n#.#\n#X#"));
            assertThat(text("made") + text("message")).contains("0 moves", "The input has changed");

            press("u");
            reload();
            assertThat(text("playing") + text("made")).endsWith("inputs/2022/24.txt as it was3 moves");
            assertThat(text("text")).startsWith("#E###");

            click("Start");
            press("/");
            browser.get("about:blank");
            Files.writeString(input, STORM);
            open();
            assertThat(text("made") + text("message")).contains("0 moves", "The input has changed");
        } finally {
            Files.delete(input);
        }
    }
}
