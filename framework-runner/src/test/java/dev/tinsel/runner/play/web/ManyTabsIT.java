package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Days;
import java.util.List;
import org.junit.jupiter.api.Test;

/** More tabs on searches than the server follows. */
class ManyTabsIT extends InBrowser {
    private static final String PAUSED = "paused for other tabs. Click to go on.";

    @Test
    void aTabThatHasMadeRoomRestsUntilItIsUsed() throws Exception {
        Days.write(shared, 1, "return 7;", "");
        serve("2021/1");
        open();
        until(() -> text("searches-state").equals("answer 7"));
        // The page can see into the tabs that it opens. With a copy of its storage they would count as duplicates.
        browser.executeScript(
                "sessionStorage.clear(); window.tabs = [window, ...[1, 2, 3, 4].map(() => open(location.href))]");
        try {
            until(() -> states().stream().filter("answer 7"::equals).count() == 4 && states().contains(PAUSED));
            List<?> traces = traces();
            awaitPolls();
            assertThat(traces()).isEqualTo(traces);

            int resting = states().indexOf(PAUSED);
            browser.executeScript("tabs[arguments[0]].dispatchEvent(new Event('pointerdown'))", resting);
            until(() -> states().get(resting).equals("answer 7") && states().contains(PAUSED));
        } finally {
            browser.executeScript("tabs.slice(1).forEach(tab => tab.close())");
        }
    }

    private List<?> states() {
        return (List<?>) browser.executeScript(
                "return tabs.map(tab => tab.document.getElementById('searches-state')?.textContent ?? '')");
    }

    private List<?> traces() {
        return (List<?>) browser.executeScript("return tabs.map(tab => tab.sessionStorage.trace)");
    }

    /** Waits until each tab has asked the server for news twice more. */
    private void awaitPolls() {
        browser.executeScript("tabs.forEach(tab => tab.performance.clearResourceTimings())");
        until(() -> (Boolean) browser.executeScript("""
                return tabs.every(tab => tab.performance.getEntriesByName(`${origin}/api/version`).length > 1);"""));
    }
}
