package dev.tinsel.runner.play.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * A test that uses the page in {@link Chromium}, and is skipped without it. Starting a server is slow, so the tests of
 * one class share theirs, unless a test must restart it or have it load nothing else.
 */
public abstract class InBrowser extends InWorkspace {
    static final String STORM = "#.###\n#>.<#\n#.^.#\n###.#\n";
    public static final String MAZE = """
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
    /** The workspace of the shared servers. */
    static Shell shared;

    private record Server(Shell.Background process, String address) {
        static Server start(Shell shell, String puzzle, int port) throws Exception {
            Shell.Background process = shell.start("play", puzzle, "--port=" + port, "--no-open", "--timeout=600");
            return new Server(process, process.await("http://"));
        }
    }

    /** The shared servers, by the name of the puzzle that each opens on. */
    private static final Map<String, Server> SHARED_SERVERS = new HashMap<>();

    private Server ownServer;

    @BeforeAll
    static void prepareClass(@TempDir Path folder) throws IOException {
        browser = Chromium.get().orElse(null);
        shared = new Shell(Files.createDirectory(folder.resolve("our days")));
    }

    @AfterAll
    static void stopSharedServers() {
        if (browser != null) {
            browser.get("about:blank");
        }
        SHARED_SERVERS.values().forEach(server -> server.process().close());
        SHARED_SERVERS.clear();
    }

    @BeforeEach
    void needBrowser() {
        assumeTrue(browser != null, "There is no browser");
        resize(1280, 800);
    }

    /** The tab forgets all but the id of its trace, which the page needs in order to close that trace. */
    @AfterEach
    void resetTab() {
        if (browser != null && browser.getCurrentUrl().startsWith("http")) {
            browser.executeScript("""
                    Object.keys(sessionStorage).filter(key => key !== 'trace').forEach(key => sessionStorage.removeItem(key));
                    scrollTo(0, 0);""");
        }
        if (ownServer != null) {
            browser.get("about:blank");
            ownServer.process().close();
        }
    }

    /** Opens the page of {@code tinsel play PUZZLE} in the shared workspace. */
    void open(String puzzle) throws Exception {
        if (!SHARED_SERVERS.containsKey(puzzle)) {
            SHARED_SERVERS.put(puzzle, Server.start(shared, puzzle, 0));
        }
        browser.get(SHARED_SERVERS.get(puzzle).address());
        settle();
    }

    /** Opens the page of a server that is this test's alone, in the test's own workspace. */
    void openOwnServer(String puzzle) throws Exception {
        ownServer = Server.start(shell, puzzle, 0);
        browser.get(ownServer.address());
        settle();
    }

    /** Ends the test's own server, and starts another at its address. */
    void restartServer(String puzzle) throws Exception {
        ownServer.process().close();
        ownServer = Server.start(shell, puzzle, URI.create(ownServer.address()).getPort());
    }

    void start(String puzzle, int part, String input) throws Exception {
        open(puzzle);
        start(part, input);
    }

    void start(int part, String input) {
        if (part != 1) {
            choose("part", "" + part);
        }
        if (!input.isEmpty()) {
            paste(input);
        }
        click("Start");
    }

    /** Replaces the text in the input box in one go, which is much quicker than typing it. */
    void paste(String text) {
        browser.executeScript("const box = document.getElementById('input'); box.focus(); box.select();");
        browser.executeCdpCommand("Input.insertText", Map.of("text", text));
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

    /** Waits for the option that holds some text, and chooses it. */
    void choose(String list, String text) {
        By option = By.xpath("//select[@id='" + list + "']/option[contains(., '" + text + "')]");
        // The list of puzzles is made anew when the rest of them arrive.
        poll().ignoring(StaleElementReferenceException.class).until(driver -> {
            driver.findElement(option).click();
            return true;
        });
        settle();
    }

    String value(String id) {
        return (String) browser.executeScript("return document.getElementById(arguments[0]).value", id);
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
        poll().until(driver -> condition.getAsBoolean());
    }

    private static WebDriverWait poll() {
        return new WebDriverWait(browser, Duration.ofMinutes(1), Duration.ofMillis(50));
    }

    /** Waits until the page has loaded, which a new browser may not await, and has carried out every queued action. */
    void settle() {
        browser.executeAsyncScript("""
                const [done] = arguments;
                const isBusy = () => document.readyState !== 'complete' || document.body.hasAttribute('aria-busy');
                const check = () => isBusy() ? setTimeout(check, 2) : done();
                check();""");
    }

    void click(String button) {
        try {
            browser.findElement(By.xpath("//button[.='" + button + "']")).click();
        } catch (ElementNotInteractableException hidden) {
            throw new AssertionError(button + " cannot be clicked. The page's error is: " + text("error"), hidden);
        }
        settle();
    }

    void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
        settle();
    }

    String text(String id) {
        return (String) browser.executeScript("return document.getElementById(arguments[0]).textContent", id);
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
