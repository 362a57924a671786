package dev.tinsel.runner.night;

import dev.tinsel.runner.site.Page;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/**
 * What one part of a puzzle's page seems to give as its example. Nothing on the page marks it, so this is a guess.
 *
 * @param text empty if the part brings no example of its own
 * @param answer empty if none stands out
 */
record ExampleGuess(String text, String answer) {
    private static final Pattern INTRODUCES = Pattern.compile("(?is).*example.*:");
    /** Part 2 often draws the first example again, at some stage of solving it. */
    private static final Pattern LOOKS_BACK =
            Pattern.compile("(?i)\\b(above|again|before|earlier|previous|same|original|first example)\\b");

    /** Returns a guess for each part that is open. */
    static List<ExampleGuess> on(Page page) {
        List<Element> articles = page.articles();
        return IntStream.range(0, articles.size())
                .mapToObj(i -> in(articles.get(i), i + 1))
                .toList();
    }

    private static ExampleGuess in(Element article, int part) {
        List<Element> blocks = article.select("pre");
        Optional<Element> block = blocks.stream()
                .filter(pre -> INTRODUCES.matcher(leadOf(pre)).matches())
                .findFirst();
        block = part == 1
                ? block.or(() -> blocks.stream().findFirst())
                : block.filter(
                        pre -> !LOOKS_BACK.matcher(fromExampleOn(leadOf(pre))).find());
        return new ExampleGuess(
                block.map(Element::wholeText).filter(text -> !text.isBlank()).orElse(""), answerIn(article));
    }

    private static String answerIn(Element article) {
        List<String> stressed = article.select("code em, em code").stream()
                .filter(element -> element.closest("pre") == null && element.hasText())
                .map(Element::text)
                .toList();
        List<String> numbers =
                stressed.stream().filter(text -> text.matches("-?\\d[\\d,]*")).toList();
        List<String> likely = numbers.isEmpty() ? stressed : numbers;
        return likely.isEmpty() ? "" : likely.get(likely.size() - 1);
    }

    private static String leadOf(Element block) {
        Element before = block.previousElementSibling();
        return before == null ? "" : before.text();
    }

    /** Leaves out the sentences before the last that speaks of an example. */
    private static String fromExampleOn(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.substring(lower.lastIndexOf(". ", lower.lastIndexOf("example")) + 1);
    }
}
