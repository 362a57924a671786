package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The two puzzles as games: their rules, and what the page says of them. */
class BrowserIT extends InBrowser {
    @BeforeAll
    static void servePuzzles() throws Exception {
        shared.addBundledPuzzles();
        serve("blizzard");
    }

    @Test
    void aValleyIsPlayedWithRefusalsLitButtonsAndUndo() throws Exception {
        start("Blizzard", 1, STORM);
        assertThat(lit()).containsExactly("Down", "Wait");
        press(Keys.ARROW_UP);
        assertThat(find("message").getDomAttribute("class")).isEqualTo("bad");
        click("Left");
        assertThat(text("message") + text("facts")).contains("A wall is in the way.", "Minute 0");
        press(Keys.ARROW_DOWN);
        assertThat(text("text")).isEqualTo("#.###\n#E3.#\n#...#\n###X#");
        assertThat(lit()).containsExactly("Up", "Down", "Right");
        press("/");
        assertThat(text("message") + text("facts")).contains("blizzard arrives here", "Minute 1");
        press("u", "/", "/", "/");
        assertThat(text("facts")).isEqualTo("Minute 3");
        followHints();
        assertThat(text("message")).matches("You arrived in \\d+ moves. The best is 5, .*");
        click("Restart");
        followHints();
        assertThat(text("message")).contains("5 moves", "best possible");
        assertThat(lit()).isEmpty();
    }

    @Test
    void aTrapIsAnnouncedAndTheHintSaysThatNoWayIsLeft() throws Exception {
        start("Blizzard", 1, "#.###\n#...#\n#>>>#\n###.#\n");
        press("h");
        assertThat(text("message")).contains("No way is left");
        paste("#.##\n#v.#\n#v^#\n#.<#\n##.#\n");
        click("Start");
        press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(text("message")).contains("trapped");
    }

    @Test
    void part2ShowsItsLegAndReplaysToTheAnswer() throws Exception {
        start("Blizzard", 2, VALLEY);
        press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(text("facts")).contains("Leg 2 of 3");
        click("Replay best route");
        until(() -> text("position").equals("6 of 6"));
        find("slider").sendKeys(Keys.ARROW_LEFT);
        until(() -> text("facts").startsWith("Minute 5"));
        press(Keys.ESCAPE);
        assertThat(text("facts")).startsWith("Minute 2");
        click("Watch");
        until(() -> !text("text").contains("E"));
    }

    @Test
    void aMazeIsWalkedThroughItsPortalsAndLevels() throws Exception {
        start("Donut", 2, MAZE);
        press(
                Keys.ARROW_DOWN,
                Keys.ARROW_RIGHT,
                Keys.ARROW_RIGHT,
                Keys.ARROW_RIGHT,
                Keys.ARROW_RIGHT,
                Keys.ARROW_UP,
                Keys.ARROW_UP);
        assertThat(text("message") + text("facts")).contains("BC is shut on level 0", "Steps 6");
        assertThat(lit()).containsExactly("Down");
        press(Keys.ARROW_DOWN, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(text("facts")).contains("Steps 11", "Level 1", "Portal DE");
        choose("part", "1");
        click("Start");
        followHints();
        assertThat(text("message")).contains("10 moves", "best possible");
    }

    @Test
    void aGameWaitsWhileItsSearchesAreSeen() throws Exception {
        start("Blizzard", 1, STORM);
        press(Keys.ARROW_DOWN);
        click("See searches");
        until(() -> text("searches-state").equals("answer 5"));
        assertThat(find("game").isDisplayed()).isFalse();
        press(Keys.ESCAPE);
        assertThat(find("made").getText()).isEqualTo("1 move");
        press("b");
        until(() -> text("position").equals("5 of 5"));
    }

    @Test
    void noKeyOfABurstIsLostOnAFullSizeInput() throws Exception {
        start("Blizzard", 1, "");
        press("///u".repeat(20));
        assertThat(text("facts")).isEqualTo("Minute 40");
    }

    @Test
    void keysWorkAfterChoosingASpeedWhichTheNextReplayKeepsButWatchDoesNot() throws Exception {
        start("Blizzard", 1, "");
        press("b");
        find("speed").sendKeys(Keys.ARROW_UP);
        assertThat(browser.switchTo().activeElement()).isEqualTo(find("speed"));
        press("p");
        assertThat(text("pause")).isEqualTo("Play");
        press("z");
        assertThat(find("zoom").getDomAttribute("aria-pressed")).isEqualTo("true");
        press(Keys.ESCAPE);
        assertThat(find("playback").isDisplayed()).isFalse();

        press("w");
        assertThat(value("speed")).isEqualTo("10");
        browser.executeScript("addEventListener('keydown', event => (window.wouldScroll = !event.defaultPrevented))");
        press(Keys.ARROW_DOWN);
        assertThat(browser.executeScript("return window.wouldScroll")).isEqualTo(false);
        press(Keys.ESCAPE, "b");
        assertThat(value("speed")).isEqualTo("2");
    }

    @Test
    void thePartInPlayIsShownWhateverTheFormSays() throws Exception {
        start("Blizzard", 1, VALLEY);
        choose("part", "2");
        assertThat(find("playing-part").getText()).isEqualTo("Part 1");
        click("Replay best route");
        assertThat(text("message")).isEqualTo("The best route of part 1 takes 2 moves.");
        click("Start");
        assertThat(find("playing-part").getText()).isEqualTo("Part 2");
    }

    @Test
    void theLegendExplainsDigitsAndWatchingMarksWhereYouStand() throws Exception {
        start("Blizzard", 1, STORM);
        assertThat(text("legend")).contains("digit");
        assertThat(text("keys")).contains("W watch");
        press(Keys.ARROW_DOWN);
        List<?> standing = placeOf("player", "board");
        press("w");
        until(() -> text("legend").contains("Where you stand"));
        List<?> ring = placeOf("trail", "board");
        for (int axis = 0; axis < 2; axis++) {
            assertThat((Long) ring.get(axis) - (Long) standing.get(axis)).isBetween(-5L, 5L);
        }
    }

    @Test
    void aPortalSaysWhichLevelItLeadsToInWordsThatSuitAReplayToo() throws Exception {
        start("Donut", 2, MAZE);
        assertThat(text("legend")).contains("+ leads a level down", "- leads a level up");
        assertThat(text("keys")).doesNotContain("watch");
        press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
        assertThat(text("facts")).endsWith("Portal DE (south) leads to level 1");
        press(Keys.ARROW_DOWN);
        assertThat(text("facts")).endsWith("Portal DE (west) leads back to level 0");
        choose("part", "1");
        click("Start");
        press("b", "p");
        WebElement slider = find("slider");
        slider.sendKeys(Keys.END, Keys.HOME, Keys.ARROW_RIGHT.toString().repeat(6));
        until(() -> text("position").equals("6 of 10"));
        assertThat(text("facts")).endsWith("Portal BC (north) leads to the other BC");
        assertThat(text("facts") + text("legend")).doesNotContainIgnoringCase("level");
    }
}
