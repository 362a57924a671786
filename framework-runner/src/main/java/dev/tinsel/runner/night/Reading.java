package dev.tinsel.runner.night;

import dev.tinsel.runner.site.Page;
import dev.tinsel.runner.site.Pages;
import dev.tinsel.runner.support.base.Browser;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.screen.WatchView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javax.inject.Inject;

/** Shows a night's puzzle: its title on the screen, and its text there or in the browser. */
final class Reading {
    private final Pages pages;
    private final Terminal terminal;

    @Inject
    Reading(Pages pages, Terminal terminal) {
        this.pages = pages;
        this.terminal = terminal;
    }

    /** Makes no request, so there is a title only once the page has been fetched. */
    void showTitle(Day day, WatchView view) {
        view.showPuzzle(
                pages.cached(day)
                        .flatMap(Page::title)
                        .map(title -> day + " " + title)
                        .orElse(""),
                pages.addressOf(day));
    }

    /** Asks the site only if the cached page lacks a part that the stars have opened. */
    void showText(Day day, int stars, WatchView view) {
        List<IntFunction<List<Line>>> sections = new ArrayList<>();
        pages.text(day, Math.min(stars + 1, EventCalendar.partsOf(day))).forEach(part -> sections.add(part::lines));
        view.page(sections);
        showTitle(day, view);
    }

    void openInBrowser(Day day) {
        String address = pages.addressOf(day);
        terminal.note(
                (Browser.open(address) ? "Opening " : "No browser could be started. The puzzle is at ") + address);
    }
}
