package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The one browser of this JVM's tests. It starts on first use, and ends with the JVM. */
final class Chromium {
    private static ChromeDriver browser;

    private Chromium() {}

    /** Returns nothing if it is not installed, or fails if {@code -Dbrowser.required} is given. */
    static Optional<ChromeDriver> get() {
        Optional<File> chromium = onPath("chromium", "chromium-browser");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            assertThat(System.getProperty("browser.required"))
                    .as("chromium and chromedriver are required")
                    .isNull();
            System.out.println("Skipping the browser tests: chromium and chromedriver are not both on the PATH.");
        } else if (browser == null) {
            browser = start(chromium.get(), driver.get());
            browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(1));
            Runtime.getRuntime().addShutdownHook(new Thread(browser::quit));
        }
        return Optional.ofNullable(browser);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    private static ChromeDriver start(File chromium, File driver) {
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
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }
}
