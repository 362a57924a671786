package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A test that uses the page in Chromium. Without one it is skipped, unless {@code -Dbrowser.required} is given. */
abstract class InBrowser extends InWorkspace {
    static final String STORM = "#.###\n#>.<#\n#.^.#\n###.#\n";
    static final String MAZE = """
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

    static ChromeDriver browser;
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
        resize(1280, 800);
    }

    @AfterEach
    void stopServer() {
        if (server != null) {
            browser.executeScript("sessionStorage.clear()");
            browser.get("about:blank");
            server.close();
        }
    }

    /** Starts {@code tinsel play} with some arguments, and opens its page. */
    void open(String... arguments) throws Exception {
        server = shell.start(Stream.concat(Stream.of("play", "--port=0", "--no-open"), Stream.of(arguments))
                .toArray(String[]::new));
        browser.get(server.await("http://"));
        settle();
    }

    void start(String puzzle, int part, String input) throws Exception {
        open(puzzle);
        choose("part", "" + part);
        find("input").sendKeys(input);
        click("Start");
    }

    /** Ends the server, and starts another at its address. */
    void restartServer(String puzzle) throws Exception {
        server.close();
        server = shell.start(
                "play",
                puzzle,
                "--no-open",
                "--port=" + URI.create(browser.getCurrentUrl()).getPort());
        server.await("http://");
    }

    void reload() {
        browser.navigate().refresh();
        settle();
    }

    void resize(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    WebElement find(String id) {
        return browser.findElement(By.id(id));
    }

    void choose(String list, String option) {
        new Select(find(list)).selectByVisibleText(option);
    }

    String value(String id) {
        return find(id).getDomProperty("value");
    }

    /** Returns the mean place on the screen, as x and y, of a canvas's pixels in one of the style sheet's colours. */
    List<?> placeOf(String colour, String canvas) {
        return (List<?>) browser.executeAsyncScript("""
                const [name, canvas, done] = arguments;
                requestAnimationFrame(() => {
                  const wanted = parseInt(getComputedStyle(canvas).getPropertyValue(`--${name}`).trim().slice(1), 16);
                  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
                  const found = [];
                  for (let at = 0; at < data.length; at += 4) {
                    if ((data[at] << 16 | data[at + 1] << 8 | data[at + 2]) === wanted) found.push(at / 4);
                  }
                  const mean = of => Math.round(found.reduce((sum, at) => sum + of(at), 0) / found.length);
                  const { left, top } = canvas.getBoundingClientRect();
                  done(found.length ? [Math.round(left) + mean(at => at % width), Math.round(top) + mean(at => at / width)] : []);
                });""", colour, find(canvas));
    }

    void until(BooleanSupplier condition) {
        new WebDriverWait(browser, Duration.ofMinutes(1), Duration.ofMillis(20))
                .until(driver -> condition.getAsBoolean());
    }

    void settle() {
        until(() -> browser.findElement(By.tagName("body")).getDomAttribute("aria-busy") == null);
    }

    void click(String button) {
        browser.findElement(By.xpath("//button[.='" + button + "']")).click();
        settle();
    }

    void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
        settle();
    }

    String text(String id) {
        return find(id).getDomProperty("textContent");
    }

    List<String> lit() {
        return browser.findElements(By.cssSelector("#moves [aria-disabled=false]")).stream()
                .map(WebElement::getText)
                .toList();
    }

    void followHints() {
        for (int moves = 0; moves < 60 && !text("message").contains("arrived"); moves++) {
            press("h");
            click(text("message").replaceAll("Hint: (\\w+).*", "$1"));
        }
    }
}
