package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Plays in Chromium. Without one these are skipped, unless {@code -Dbrowser.required} is given. */
class BrowserIT extends InWorkspace {
    private static final String STORM = "#.###\n#>.<#\n#.^.#\n###.#\n";
    private static final String MAZE = """
                   A   B
                   A   C
              #####.###.#####
              #####.....#####
              #######.#######
              ####   D   ####
              ####   E   ####
              ####     BC....ZZ
              ####       ####
              ###############
            DE...############
              ###############
              ###############
            """;

    private static ChromeDriver browser;
    private Shell.Background server;

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    @BeforeAll
    static void openBrowser() {
        Optional<File> chromium = onPath("chromium", "chromium-browser");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            assertThat(System.getProperty("browser.required"))
                    .as("chromium and chromedriver are required")
                    .isNull();
            System.out.println("Skipping the browser tests: chromium and chromedriver are not both on the PATH.");
            return;
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1280,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void needBrowser() {
        assumeTrue(browser != null, "There is no browser");
    }

    @AfterEach
    void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    private void start(String puzzle, int part, String input) throws Exception {
        server = shell.start("play", puzzle, "--port=0", "--no-open");
        browser.get(server.await("http://"));
        until(() -> !text("origin").isEmpty());
        new Select(browser.findElement(By.id("part"))).selectByVisibleText("" + part);
        browser.findElement(By.id("input")).sendKeys(input);
        click("Start");
    }

    private void until(BooleanSupplier condition) {
        new WebDriverWait(browser, Duration.ofMinutes(1), Duration.ofMillis(20))
                .until(driver -> condition.getAsBoolean());
    }

    private void settle() {
        until(() -> browser.findElement(By.tagName("body")).getDomAttribute("aria-busy") == null);
    }

    private void click(String button) {
        browser.findElement(By.xpath("//button[.='" + button + "']")).click();
        settle();
    }

    private void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
        settle();
    }

    private String text(String id) {
        return browser.findElement(By.id(id)).getDomProperty("textContent");
    }

    private List<String> lit() {
        return browser.findElements(By.cssSelector("#moves button:enabled")).stream()
                .map(WebElement::getText)
                .toList();
    }

    private void followHints() {
        for (int moves = 0; moves < 60 && !text("message").contains("arrived"); moves++) {
            press("h");
            click(text("message").replaceAll("Hint: (\\w+).*", "$1"));
        }
    }

    @Test
    void aValleyIsPlayedWithRefusalsLitButtonsAndUndo() throws Exception {
        start("blizzard", 1, STORM);
        assertThat(lit()).containsExactly("Down", "Wait");
        press(Keys.ARROW_LEFT);
        assertThat(text("message") + text("facts")).contains("wall", "Minute 0");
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
        start("blizzard", 1, "#.###\n#...#\n#>>>#\n###.#\n");
        press("h");
        assertThat(text("message")).contains("No way is left");
        browser.findElement(By.id("input")).clear();
        browser.findElement(By.id("input")).sendKeys("#.##\n#v.#\n#v^#\n#.<#\n##.#\n");
        click("Start");
        press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(text("message")).contains("trapped");
    }

    @Test
    void part2ShowsItsLegAndReplaysToTheAnswer() throws Exception {
        start("blizzard", 2, VALLEY);
        press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(text("facts")).contains("Leg 2 of 3");
        click("Replay best route");
        until(() -> text("position").equals("6 of 6"));
        browser.findElement(By.id("slider")).sendKeys(Keys.ARROW_LEFT);
        until(() -> text("facts").startsWith("Minute 5"));
        press(Keys.ESCAPE);
        assertThat(text("facts")).startsWith("Minute 2");
        click("Watch");
        until(() -> !text("text").contains("E"));
    }

    @Test
    void aMazeIsWalkedThroughItsPortalsAndLevels() throws Exception {
        start("donut", 2, MAZE);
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
        new Select(browser.findElement(By.id("part"))).selectByVisibleText("1");
        click("Start");
        followHints();
        assertThat(text("message")).contains("10 moves", "best possible");
    }

    @Test
    void noKeyOfABurstIsLostOnAFullSizeInput() throws Exception {
        start("blizzard", 1, "");
        press("///u".repeat(60));
        assertThat(text("facts")).isEqualTo("Minute 120");
    }

    @Test
    void badInputIsShownAsTextWithItsPlaceAndAFileKeepsItsEncoding() throws Exception {
        start("blizzard", 1, "#.#####\n#.<b>.#\n#.....#\n#####.#");
        assertThat(text("error")).contains("Line 2, column 4", "#.<b>.#");
        Path file = Files.writeString(shell.workspace.resolve("wide.txt"), STORM, StandardCharsets.UTF_16);
        browser.findElement(By.id("file")).sendKeys(file.toString());
        click("Start");
        assertThat(text("text")).startsWith("#E###\n#>.<#");
    }
}
