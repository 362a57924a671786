package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The searches of a day that has no view. */
class SearchPageIT extends InBrowser {
    private static final int CELL = 44;

    // The days of 2021 in the shared workspace.
    private static final int WALK = 1;
    private static final int WITHOUT_PLACES = 2;
    private static final int ENDLESS = 3;
    private static final int THROWING = 4;
    private static final int EDITED = 5;

    @BeforeAll
    static void writeDays() throws IOException {
        Days.write(shared, WALK, Days.WALK, "");
        Days.write(shared, EDITED, Days.WALK, "");
        shared.write("examples/2021/1.txt", "S.\n.E\n");
        Days.write(shared, WITHOUT_PLACES, """
                search.from("<b>").bfs((text, next) -> {}).states();
                return search.from("<img src=x>").dijkstra((text, next) -> next.accept(text + "!", 5)).costTo(text -> text.endsWith("!!"));""", "");
        Days.write(shared, ENDLESS, """
                return search.from(new Lap(0, 0, 0)).bfs((at, next) -> {
                    while (at.n() == 400_000) { java.util.concurrent.locks.LockSupport.parkNanos(1_000_000); }
                    next.accept(new Lap(at.n() % 5, at.n() % 3, at.n() + 1));
                }).costTo(at -> false);""", "record Lap(int x, int y, int n) {}");
        Days.write(
                shared,
                THROWING,
                "return search.from(new Point(0, 0)).bfs((at, next) -> next.accept(new Point(at.x() + 1, 0 / (3 - at.x())))).states().size();",
                "");
    }

    /** The page opens on a puzzle with a view, so that it traces nothing before the day is chosen. */
    private void see(int day) throws Exception {
        open("donut");
        choose("puzzle", "2021/" + day);
        click("See searches");
    }

    private void await(String id, String text) {
        until(() -> find(id).getText().contains(text));
    }

    private List<String> rows() {
        return browser.findElements(By.cssSelector("#steps-rows tr")).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** The middle of the canvas is the room's cell at x 2, y 1. */
    private void pointAt(int x, int y) {
        new Actions(browser)
                .moveToElement(find("search-canvas"), (x - 2) * CELL, (y - 1) * CELL)
                .perform();
        await("pointed", "x " + x + ", y " + y);
    }

    private Object colourAt(int x, int y) {
        return browser.executeScript("""
                const [canvas, dx, dy] = arguments;
                const { data } = canvas.getContext('2d').getImageData(canvas.width / 2 + dx, canvas.height / 2 + dy, 1, 1);
                return (data[0] << 16 | data[1] << 8 | data[2]).toString(16);""", find("search-canvas"), (x - 2) * CELL - 16, (y - 1) * CELL - 16);
    }

    @Test
    void aSearchSpreadsOverTheGridByCostAndThenItsRouteIsDrawn() throws Exception {
        see(WALK);
        await("search-facts", "Route cost 6");
        assertThat(text("searches-state")).isEqualTo("answer 6");
        assertThat(find("search-list").getText().lines()).containsExactly("1. bfs, costTo", "6", "6 states expanded");
        assertThat(List.of(colourAt(0, 0), colourAt(2, 1), colourAt(1, 0), colourAt(4, 2)))
                .containsExactly("6147d9", "f2e74b", "3b4b69", "131e33");
        assertThat(placeOf("route", "search-canvas")).isNotEmpty();
        pointAt(1, 2);
        assertThat(text("pointed")).contains("on the route, cost 3", "x=1, y=2");
        pointAt(4, 2);
        assertThat(text("pointed")).contains("No state");

        find("slider").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
        await("search-facts", "Expanded 2");
        assertThat(List.of(colourAt(0, 0), colourAt(2, 1))).containsExactly("6147d9", "131e33");
        assertThat(placeOf("route", "search-canvas")).isEmpty();
    }

    @Test
    void aSaveShowsTheNewSearchAndABrokenOneKeepsTheOld() throws Exception {
        see(EDITED);
        await("search-facts", "Route cost 6");
        Days.write(shared, EDITED, "return oops;", "");
        await("error", "oops");
        assertThat(text("search-facts")).contains("Route cost 6");
        Days.write(shared, EDITED, Days.WALK.replace(".SE", ".SE#"), "");
        await("search-facts", "Route cost 2");
        assertThat(find("error").isDisplayed()).isFalse();
        shared.write("inputs/2021/05.txt", "S..E\n....\n");
        await("searches-state", "answer 3");
        Days.write(shared, EDITED, "return 7;", "");
        await("searches-note", "made no search");
    }

    @Test
    void statesWithoutAPlaceAreATableAndTheirTextStaysText() throws Exception {
        see(WITHOUT_PLACES);
        await("steps-title", "The route: 2 steps");
        assertThat(rows()).containsExactly("0 0 <img src=x>", "1 5 +5 <img src=x>!", "2 10 +5 <img src=x>!!");
        assertThat(find("picture").isDisplayed()).isFalse();
        browser.findElement(By.cssSelector("#search-list button")).click();
        await("steps-title", "No route");
        assertThat(rows()).containsExactly("0 0 <b>");
    }

    @Test
    void anEndlessSearchIsShownThinnedWhileItRunsAndASaveEndsIt() throws Exception {
        see(ENDLESS);
        await("search-list", "400,001 states");
        await("search-notes", "Thinned");
        assertThat(text("searches-state") + text("search-list")).contains("running", "unfinished");
        pointAt(1, 1);
        assertThat(text("pointed")).contains("Lap[x=1, y=1, n=2]", " more");
        Days.write(shared, ENDLESS, Days.WALK, "");
        await("searches-state", "answer 6");
    }

    @Test
    void aPartThatThrowsShowsTheErrorAndTheSearchSoFar() throws Exception {
        see(THROWING);
        await("error", "by zero");
        await("search-list", "4 states expanded");
    }

    @Test
    void anExampleOrPastedTextIsSearchedAndOutlastsAReload() throws Exception {
        see(WALK);
        choose("example", "examples/2021/1.txt");
        await("searches-state", "answer 2");
        find("input").sendKeys("SE\n..\n");
        click("See searches");
        await("searches-state", "answer 1");
        reload();
        await("searches-state", "answer 1");
    }

    @Test
    void otherDaysAreLoadedWhenTheListIsApproachedAndTracesOutlastTheServer() throws Exception {
        Days.write(shell, 1, Days.WALK, "");
        openOwnServer("2021/1");
        await("searches-state", "answer 6");
        restartServer("2021/1");
        shell.write("inputs/2021/01.txt", "S..E\n....\n");
        await("searches-state", "answer 3");
        assertThat(text("puzzle")).doesNotContain("Donut");
        new Actions(browser).moveToElement(find("puzzle")).perform();
        until(() -> text("puzzle").contains("Donut"));
        choose("puzzle", "2022/24 Blizzard Basin");
        await("search-list", "frontier, arrivalAt");
        restartServer("2021/1");
        reload();
        await("searches-puzzle", "Blizzard Basin");
    }

    @Test
    void aGameWaitsWhileItsSearchesAreSeen() throws Exception {
        start("donut", 1, MAZE);
        press(Keys.ARROW_DOWN);
        click("See searches");
        await("searches-state", "answer 10");
        await("search-list", "dijkstra, costTo");
        assertThat(find("game").isDisplayed()).isFalse();
        press(Keys.ESCAPE);
        assertThat(find("made").getText()).isEqualTo("1 move");
        press("b");
        await("position", "10 of 10");
    }
}
