package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.base.Daemons;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * The one browser of this JVM's tests. It starts on first use, and ends with the JVM. It is Chromium, or with
 * {@code -Dbrowser=firefox} Firefox, which needs geckodriver.
 */
final class TestBrowser {
    static final boolean IS_FIREFOX = "firefox".equals(System.getProperty("browser"));

    private static RemoteWebDriver browser;

    private TestBrowser() {}

    /** Returns nothing if it is not installed, or fails if {@code -Dbrowser.required} is given. */
    static Optional<RemoteWebDriver> get() throws IOException {
        Optional<File> program = IS_FIREFOX ? onPath("firefox-esr", "firefox") : onPath("chromium", "chromium-browser");
        Optional<File> driver = onPath(IS_FIREFOX ? "geckodriver" : "chromedriver");
        if (program.isEmpty() || driver.isEmpty()) {
            assertThat(System.getProperty("browser.required"))
                    .as("the browser and its driver are required")
                    .isNull();
            System.out.println("Skipping the browser tests: the browser and its driver are not both on the PATH.");
        } else if (browser == null) {
            browser =
                    IS_FIREFOX ? startFirefox(program.get(), driver.get()) : startChromium(program.get(), driver.get());
            browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(1));
        }
        return Optional.ofNullable(browser);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    private static ChromeDriver startChromium(File chromium, File driver) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        // Without a GPU, the turning busy sign would take a processor.
                        "--force-prefers-reduced-motion",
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
        ChromeDriver started = new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
        Runtime.getRuntime().addShutdownHook(new Thread(started::quit));
        return started;
    }

    private static RemoteWebDriver startFirefox(File firefox, File driver) throws IOException {
        Process process = new ProcessBuilder(driver.getPath(), "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        BufferedReader log = process.inputReader();
        String address = log.readLine().replaceFirst(".*Listening on ", "http://");
        Daemons.start("geckodriver's log", () -> log.lines().forEach(ignored -> {}));
        Map<String, Object> options = Map.of(
                "binary", firefox.getPath(),
                "args", List.of("-headless"),
                // Without names it reaches nothing but the servers of the tests.
                "prefs", Map.of("network.dns.disabled", true, "ui.prefersReducedMotion", 1));
        RemoteWebDriver started = new RemoteWebDriver(
                URI.create(address).toURL(), new ImmutableCapabilities("moz:firefoxOptions", options), false);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            started.quit();
            process.destroy();
        }));
        return started;
    }
}
