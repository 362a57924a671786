package dev.tinsel.runner.night;

import dev.tinsel.runner.site.Page;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/**
 * What a puzzle's page seems to give as an example, with its answer. Nothing on the page marks either, so this is a guess.
 *
 * @param text empty if part 2 goes on with the first example
 * @param answer empty if none stands out
 */
record ExampleGuess(String text, String answer) {
    /** Returns the guesses for each part that is open. */
    static List<List<ExampleGuess>> on(Page page) {
        List<List<ExampleGuess>> parts = new ArrayList<>();
        for (Element article : page.articles()) {
            parts.add(parts.isEmpty() ? ExampleFinder.inPart1(article) : ExampleFinder.inPart2(article, parts.get(0)));
        }
        return parts;
    }
}
