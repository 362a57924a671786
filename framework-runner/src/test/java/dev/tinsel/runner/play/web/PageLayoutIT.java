package dev.tinsel.runner.play.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Games on small screens and large. */
class PageLayoutIT extends InBrowser {
    @BeforeAll
    static void servePuzzles() throws Exception {
        shared.addBundledPuzzles();
        serve("blizzard");
    }

    /** Returns the left, top, right and bottom on the screen of the board and each of the game's buttons. */
    @SuppressWarnings("unchecked")
    private List<List<Long>> boxes() {
        return (List<List<Long>>) browser.executeScript("""
                return [...document.querySelectorAll('#board, #zoom, #controls button')]
                  .map(each => each.getBoundingClientRect())
                  .map(box => [box.left, box.top, box.right, box.bottom].map(Math.round));""");
    }

    @ParameterizedTest
    @CsvSource({"390, 720", "844, 340", "1280, 720"})
    void nothingMovesDuringAGame(int width, int height) throws Exception {
        resize(width, height);
        start("Donut", 2, MAZE);
        List<List<Long>> first = boxes();
        for (String button :
                List.of("Hint", "Down", "Left", "Right", "Right", "Down", "Down", "Hint", "Restart", "Undo", "Undo")) {
            click(button);
            assertThat(boxes()).as("after %s", button).isEqualTo(first);
        }
        assertThat(text("facts")).contains("Portal");
        press("b", Keys.ESCAPE);
        assertThat(boxes()).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"390, 720, Donut", "844, 340, Donut", "844, 340, Blizzard", "1280, 720, Blizzard"})
    void thePlayerAndEveryButtonAreOnTheScreenAfterStart(int width, int height, String puzzle) throws Exception {
        assumeTrue(width >= 500 || !TestBrowser.IS_FIREFOX, "Firefox has no window that narrow");
        resize(width, height);
        open();
        choose("puzzle", puzzle);
        click("Start");
        List<?> player = placeOf("player", "board");
        assertThat((Long) player.get(0)).isBetween(0L, (long) width);
        assertThat((Long) player.get(1)).isBetween(0L, (long) height);
        assertThat(boxes()).allSatisfy(box -> {
            assertThat(box).allMatch(edge -> edge >= 0);
            assertThat(box.get(2)).isLessThanOrEqualTo(width);
            assertThat(box.get(3)).isLessThanOrEqualTo(height);
        });
    }

    @Test
    void aPhoneShowsTheCaretOfAnErrorInALongLine() {
        resize(390, 720);
        start(
                "Blizzard",
                1,
                "#." + "#".repeat(98) + "\n#" + ".".repeat(80) + "?" + ".".repeat(17) + "#\n" + "#".repeat(98)
                        + ".#\n");
        assertThat(text("error")).contains("Line 2, column 82");
        assertThat(browser.executeScript("""
                const caret = document.querySelector('#error-line b');
                const { left, top } = caret.getBoundingClientRect();
                return caret.textContent + (document.elementFromPoint(left + 2, top + 2) === caret);""")).isEqualTo("^true");
    }
}
