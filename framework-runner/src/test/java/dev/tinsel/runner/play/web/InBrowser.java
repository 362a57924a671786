package dev.tinsel.runner.play.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * A test that uses the page in the {@link TestBrowser}, and is skipped without it. The tests of one class share their
 * server, unless a test must restart it. It runs in this JVM, which is much quicker, unless the class launches it.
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

    static RemoteWebDriver browser;
    /** The workspace of the shared servers. */
    static Shell shared;

    private record Server(AutoCloseable command, String address) {
        static Server start(Shell shell, String puzzle, int port) throws Exception {
            Conversation command = shell.converse("play", puzzle, "--port=" + port, "--no-open", "--timeout=600");
            return new Server(command, command.awaitLine("http://"));
        }
    }

    private static Server sharedServer;

    private Server ownServer;

    @BeforeAll
    static void prepareClass(@TempDir Path folder) throws IOException {
        browser = TestBrowser.get().orElse(null);
        shared = new Shell(Files.createDirectory(folder.resolve("our days")));
    }

    @AfterAll
    static void stopSharedServer() throws Exception {
        if (sharedServer != null) {
            browser.get("about:blank");
            sharedServer.command().close();
            sharedServer = null;
        }
    }

    /** Starts the shared server on a puzzle. */
    static void serve(String puzzle) throws Exception {
        if (browser != null) {
            sharedServer = Server.start(shared, puzzle, 0);
        }
    }

    /** Starts the shared server by the launcher, so that its plugins have JVMs of their own. */
    static void launch(String puzzle, String option) throws Exception {
        if (browser != null) {
            Shell.Background command = shared.start("play", puzzle, "--port=0", "--no-open", "--timeout=600", option);
            sharedServer = new Server(command, command.await("http://"));
        }
    }

    @BeforeEach
    void needBrowser() {
        assumeTrue(browser != null, "There is no browser");
        resize(1280, 800);
    }

    /** The tab forgets all but the id of its trace, which the page needs in order to close that trace. */
    @AfterEach
    void resetTab() throws Exception {
        if (browser != null && browser.getCurrentUrl().startsWith("http")) {
            browser.executeScript("""
                    Object.keys(sessionStorage).filter(key => key !== 'trace').forEach(key => sessionStorage.removeItem(key));
                    scrollTo(0, 0);""");
        }
        if (ownServer != null) {
            browser.get("about:blank");
            ownServer.command().close();
        }
    }

    /** Opens the page of the shared server. */
    void open() {
        browser.get(sharedServer.address());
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
        ownServer.command().close();
        ownServer = Server.start(shell, puzzle, URI.create(ownServer.address()).getPort());
    }

    void start(String puzzle, int part, String input) {
        open();
        choose("puzzle", puzzle);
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
        browser.executeScript("""
                const box = document.getElementById('input');
                box.focus();
                box.select();
                document.execCommand('insertText', false, arguments[0]);""", text);
    }

    void reload() {
        browser.navigate().refresh();
        settle();
    }

    void resize(int width, int height) {
        if (browser instanceof ChromeDriver chromium) {
            chromium.executeCdpCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        } else {
            List<?> frame =
                    (List<?>) browser.executeScript("return [outerWidth - innerWidth, outerHeight - innerHeight]");
            browser.manage()
                    .window()
                    .setSize(new Dimension(
                            width + ((Long) frame.get(0)).intValue(), height + ((Long) frame.get(1)).intValue()));
        }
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

    /** Returns the text of the option that a list shows. */
    String chosen(String list) {
        return (String)
                browser.executeScript("return document.getElementById(arguments[0]).selectedOptions[0].text", list);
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
