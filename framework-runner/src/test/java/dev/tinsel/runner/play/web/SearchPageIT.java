package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Days;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;

/** The searches of a day that has no view. */
class SearchPageIT extends InBrowser {
    private static final int CELL = 44;

    private static final int EVERY_KIND = 1;
    private static final int EDITED = 2;
    private static final int SLOW = 3;
    private static final int GREEDY = 4;

    @BeforeAll
    static void writeDays() throws Exception {
        Days.write(shared, EDITED, Days.WALK, "");
        shared.write("examples/2021/1.txt", "part1 = 3\n---\nS.\n.E\n");
        Days.write(shared, EVERY_KIND, """
                Point start = grid.find('S');
                var walk = grid.steps(".SE");
                var down = grid.steps((from, to) -> grid.at(to) != '#' && to.y() > from.y());
                var answer = search.from(start).bfs(walk).costTo(grid.find('E')::equals);
                search.from(start).bfs(down).costTo(at -> false);
                search.fromAll(grid.findAll("#")).components(grid.steps("#"));
                search.from(start).iterate(at -> new Point(0, at.y() == 2 ? 1 : at.y() + 1)).after(1000);
                search.from(start).acyclic(down).countTo(at -> at.y() == 2);
                search.from(start).acyclic(down).order((one, other) -> 0);
                search.from(start).longest(walk).costTo(at -> at.x() == 1);
                search.from(start).branchAndBound(down, at -> 99).bestScore(at -> 10 * at.y());
                search.from("<img src=x>").dijkstra((text, next) -> next.accept(text + "!", 5)).costTo(text -> text.endsWith("!!"));
                return answer;""", """
                record Lap(int x, int y, int n) {}
                Object part2(Context context) {
                    context.search().from(0).bfs((n, next) -> next.accept(n + 1)).costTo(n -> n == 5000);
                    return context.search().from(new Lap(2, 1, 1)).bfs((at, next) -> next.accept(new Lap(2, 1, at.n() + 1 + 0 / (1991 - at.n())))).states();
                }""");
        Days.write(shared, SLOW, """
                return search.from(new Point(0, 0)).bfs((at, next) -> {
                    while (at.x() == 2 && !new java.io.File("%s").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(10_000_000); }
                    next.accept(new Point(at.x() + 1, 0));
                }).costTo(at -> at.x() == 4);""".formatted(shared.workspace.resolve("go on")), "");
        Days.write(shared, GREEDY, """
                var kept = new java.util.ArrayList<long[]>();
                return search.from(0).bfs((n, next) -> { kept.add(new long[100_000]); next.accept(n + 1); }).states();""", "");
        launch("2021/" + EVERY_KIND, "--memory=64m");
    }

    private void openEveryKind() throws Exception {
        open();
        await("searches-state", "answer 6");
    }

    private void chooseDay(int day) {
        new Actions(browser).moveToElement(find("puzzle")).perform();
        choose("puzzle", "2021/" + day);
    }

    /** Chooses a search, and goes to the end of its animation. */
    private void see(int number, String summary) {
        browser.findElement(By.cssSelector("#search-list [value='" + number + "']"))
                .click();
        await("search-words", summary);
        if (find("slider").isDisplayed()) {
            find("slider").sendKeys(Keys.END);
            until(() -> text("position").matches("(\\d+) of \\1"));
        }
    }

    private boolean isOnScreen(String selector) {
        return (Boolean) browser.executeScript("""
                const { left, top, right, bottom } = document.querySelector(arguments[0]).getBoundingClientRect();
                return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && bottom > top;""", selector);
    }

    /** Waits until an element shows a text. The page itself looks, which costs far less than asking it again and again. */
    private void await(String id, String text) {
        browser.executeAsyncScript("""
                const [id, text, done] = arguments;
                const shows = element => element?.checkVisibility() && element.innerText.includes(text);
                const check = () => shows(document.getElementById(id)) ? done() : setTimeout(check, 10);
                check();""", id, text);
    }

    private List<String> rows() {
        return browser.findElements(By.cssSelector("#steps-rows tr")).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** The middle of the canvas is the room's cell at x 2, y 1. */
    private void pointAt(int x, int y, String expected) {
        new Actions(browser)
                .moveToElement(find("search-canvas"), (x - 2) * CELL, (y - 1) * CELL)
                .perform();
        await("pointed", "x " + x + ", y " + y);
        assertThat(text("pointed")).contains(expected);
    }

    private Object colourAt(int x, int y) {
        return browser.executeScript("""
                const [canvas, dx, dy] = arguments;
                const { data } = canvas.getContext('2d').getImageData(canvas.width / 2 + dx, canvas.height / 2 + dy, 1, 1);
                return (data[0] << 16 | data[1] << 8 | data[2]).toString(16);""", find("search-canvas"), (x - 2) * CELL - 16, (y - 1) * CELL - 16);
    }

    @Test
    void eachKindOfSearchHasItsOwnPictureAndWords() throws Exception {
        openEveryKind();
        assertRouteSpreadsByCost();

        assertACloseLookHasCellEdges();
        see(2, "No route");
        assertThat(placeOf("route", "search-canvas")).isEmpty();

        see(3, "3 connected sets");
        assertThat(colourAt(1, 0)).isEqualTo(colourAt(1, 1)).isNotEqualTo(colourAt(3, 1));
        pointAt(3, 1, "set 3, of 2 states");

        see(4, "starts at step 1 and is 2 steps long");
        assertThat(text("state")).isEqualTo("The state after 1,000 stepsPoint[x=0, y=2]");

        see(5, "1 route to 1 goal");
        assertThat(placeOf("route", "search-canvas")).isNotEmpty();
        pointAt(0, 2, "a goal, with 1 route");

        see(6, "3 states, in an order");
        pointAt(0, 1, "position 2");

        see(7, "A longest route takes 3 steps");
        assertThat(text("search-legend")).startsWith("Fewest steps");

        see(8, "The best score is 20");
        assertThat(text("search-legend") + text("steps")).contains("Score 0").doesNotContain("Cost");

        see(9, "costs 10, in 2 steps");
        assertThat(rows()).containsExactly("0 0 <img src=x>", "1 5 +5 <img src=x>!", "2 10 +5 <img src=x>!!");
        assertThat(find("picture").isDisplayed()).isFalse();

        resize(390, 720);
        reload();
        await("search-name", "9. dijkstra, costTo");
        assertThat(isOnScreen("#search-list [aria-pressed=true][value='9']")).isTrue();
    }

    private void assertACloseLookHasCellEdges() {
        String coloursInARow = """
                const [canvas] = arguments;
                return new Set(new Int32Array(canvas.getContext('2d').getImageData(0, canvas.height / 2 - 16, canvas.width, 1).data.buffer)).size;""";
        long plain = (Long) browser.executeScript(coloursInARow, find("search-canvas"));
        press("z");
        assertThat((Long) browser.executeScript(coloursInARow, find("search-canvas")))
                .isGreaterThan(plain);
        press("z");
    }

    private void assertRouteSpreadsByCost() {
        see(1, "1. bfs, costTo");
        assertThat(text("search-facts")).isEqualTo("Expanded 6Route cost 6");
        assertThat(List.of(colourAt(0, 0), colourAt(2, 1), colourAt(1, 0), colourAt(4, 2)))
                .containsExactly("6147d9", "f2e74b", "3b4b69", "131e33");
        assertThat(placeOf("route", "search-canvas")).isNotEmpty();
        pointAt(1, 2, "route cost 3");
        pointAt(4, 2, "No state");
        find("slider").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
        await("search-facts", "Expanded 2");
        assertThat(List.of(colourAt(0, 0), colourAt(2, 1))).containsExactly("6147d9", "131e33");
        assertThat(placeOf("route", "search-canvas")).isEmpty();
    }

    @Test
    void aPartThatFailsShowsTheSearchThatDidWithItsControlsOnAnyScreen() throws Exception {
        openEveryKind();
        choose("part", "2");
        await("search-words", "2. bfs It stopped without an answer, after 1,991 states.");
        assertThat(text("error")).contains("by zero");
        assertThat(List.of("#error", "#search-canvas", "#pause")).allMatch(this::isOnScreen);
        for (int[] screen : new int[][] {{390, 720}, {844, 340}}) {
            resize(screen[0], screen[1]);
            see(2, "stopped");
            until(() -> Stream.of("#error", "#search-canvas", "#slider").allMatch(this::isOnScreen));
        }
        pointAt(2, 1, "1,979 more");
        new Actions(browser)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(find("pointed")), 0, 100)
                .perform();
        until(() -> !find("pointed").getDomProperty("scrollTop").equals("0"));
    }

    @Test
    void aSaveEndsAnEndlessSearchLeavesTheFocusAndKeepsTheOldSearchIfItIsBroken() throws Exception {
        Days.write(shared, EDITED, """
                return search.from(new Lap(0, 0, 0)).bfs((at, next) -> {
                    while (at.n() == 4000) { java.util.concurrent.locks.LockSupport.parkNanos(1_000_000); }
                    next.accept(new Lap(at.n() % 5, at.n() % 3, at.n() + 1));
                }).costTo(at -> false);""", "record Lap(int x, int y, int n) {}");
        open();
        chooseDay(EDITED);
        await("search-words", "still running, and has expanded 4,001 states");
        find("pause").click();
        Days.write(shared, EDITED, Days.WALK, "");
        await("search-words", "costs 6");
        assertThat(browser.switchTo().activeElement()).isEqualTo(find("pause"));

        Days.write(shared, EDITED, "return oops;", "");
        await("error-line", "^");
        assertThat(text("search-words")).contains("costs 6");
        Days.write(shared, EDITED, "return 7;", "");
        await("searches-note", "made no search");
        assertThat(find("error").isDisplayed()).isFalse();
    }

    @Test
    void oneListSaysWhichInputIsInUseAndAnExampleStandsInForAMissingOne() throws Exception {
        Path input = shared.workspace.resolve("inputs/2021/01.txt");
        Path source = shared.workspace.resolve("plugins/2021/Day01.java");
        String sound = Files.readString(source);
        Files.delete(input);
        try {
            open();
            await("searches-state", "answer 2 ✗ wrong, expected 3");
            assertThat(value("input-choice")).isEqualTo("examples/2021/1.txt");

            Files.writeString(source, sound + "oops");
            await("error-line", "^");
            reload();
            await("error-line", "^");
            Files.writeString(source, sound);
            await("searches-state", "answer 2 ✗ wrong, expected 3");
            assertThat(text("searches-puzzle")).endsWith("on examples/2021/1.txt");
            until(() -> value("input-choice").equals("examples/2021/1.txt"));
        } finally {
            Files.writeString(source, sound);
            Files.writeString(input, Days.ROOM);
        }
        await("searches-state", "answer 6");
        assertThat(text("searches-puzzle")).endsWith("on inputs/2021/01.txt");
        until(() -> chosen("input-choice").equals("inputs/2021/01.txt"));
        paste("SE\n..\n");
        click("See searches");
        await("searches-state", "answer 1");
        assertThat(text("searches-puzzle")).endsWith("on the pasted text");
        choose("input-choice", "examples/2021/1.txt");
        await("searches-state", "answer 2");
        assertThat(value("input")).isEqualTo("SE\n..\n");
    }

    @Test
    void aSlowSearchPlaysItsRouteWhenItEndsAndOneThatFillsTheHeapIsShown() throws Exception {
        open();
        chooseDay(SLOW);
        await("search-words", "still running");
        until(() -> text("pause").equals("Play"));
        browser.executeScript("""
                const facts = document.getElementById('search-facts');
                window.seen = '';
                new MutationObserver(() => (window.seen += facts.textContent)).observe(facts, { childList: true });""");
        Files.createFile(shared.workspace.resolve("go on"));
        await("search-facts", "Route cost 4");
        assertThat((String) browser.executeScript("return window.seen")).containsPattern("Route cost [0-3]");

        chooseDay(GREEDY);
        await("error", "ran out of memory");
        await("search-words", "1. bfs It stopped without an answer, after at least");
    }
}
