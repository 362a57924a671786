package dev.tinsel.runner.night;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Reads one part of a puzzle from top to bottom, and gives each example the last answer that stands before the next. A wrong
 * guess is worse than none, so a block counts only if the page presents it as an input.
 */
final class ExampleFinder {
    private static final int MOST_EXAMPLES = 4;
    private static final int SHORTEST_EXAMPLE = 4;

    /** The examples that have been read to their end. */
    private final List<ExampleGuess> found = new ArrayList<>();

    /** Those of the latest list, unless an answer has followed it. */
    private final List<ExampleGuess> listed = new ArrayList<>();

    private final List<String> blocks = new ArrayList<>();

    /** The example that is being read. In part 2 it is empty while that is one of part 1. */
    private String text = "";

    private String answer = "";

    /** Whether a block has come since, which may be another input with an answer of its own. */
    private boolean hasRival;

    private ExampleFinder() {}

    static List<ExampleGuess> inPart1(Element article) {
        Element first = firstExample(article);
        ExampleFinder finder = new ExampleFinder();
        for (Element element : article.children()) {
            if (element.equals(first)) {
                finder.begin(new ExampleBlock(element));
            } else if (element.is("pre") && !finder.text.isEmpty()) {
                ExampleBlock block = new ExampleBlock(element);
                if (block.isAnotherInput() || (ExampleAnswer.isNumber(finder.answer) && block.isNewExample())) {
                    finder.begin(block);
                } else {
                    finder.hasRival |= block.mayBeRival();
                }
            }
            finder.read(element);
        }
        return finder.finish(article);
    }

    /** An answer that follows no new example belongs to the last one of part 1. */
    static List<ExampleGuess> inPart2(Element article, List<ExampleGuess> ofPart1) {
        ExampleFinder finder = new ExampleFinder();
        ofPart1.forEach(guess -> finder.blocks.add(guess.text()));
        for (Element element : article.children()) {
            if (element.is("pre")) {
                ExampleBlock block = new ExampleBlock(element);
                if (block.isNewExample() || block.isAnotherInput()) {
                    finder.begin(block);
                } else if (finder.answer.isEmpty() && block.returnsToPart1()) {
                    finder.text = "";
                }
            }
            finder.read(element);
        }
        String usual = ofPart1.size() > 1 ? ofPart1.get(ofPart1.size() - 1).text() : "";
        return finder.finish(article).stream()
                .map(guess -> guess.text().isEmpty() ? new ExampleGuess(usual, guess.answer()) : guess)
                .toList();
    }

    /**
     * On a page that stresses an answer, the first block will do where none is called an example. A page that stresses none may
     * well have no example, and must be plain about it.
     */
    private static @Nullable Element firstExample(Element article) {
        Elements all = article.select("> pre");
        if (ExampleAnswer.stressedIn(article, false).isEmpty()) {
            return first(all, ExampleBlock::isPlainlyInput).orElse(null);
        }
        return first(all, ExampleBlock::isExample)
                .or(() -> first(all.eq(0), ExampleBlock::mayBeInput))
                .orElse(null);
    }

    private static Optional<Element> first(Elements blocks, Predicate<ExampleBlock> wanted) {
        return blocks.stream().filter(pre -> wanted.test(new ExampleBlock(pre))).findFirst();
    }

    private void begin(ExampleBlock block) {
        if (!text.isEmpty() && !answer.isEmpty()) {
            found.add(new ExampleGuess(text, answer));
        }
        text = block.text();
        answer = "";
        hasRival = false;
        listed.clear();
    }

    private void read(Element element) {
        element.select("pre").forEach(block -> blocks.add(block.wholeText()));
        List<ExampleGuess> items = element.select("li").stream()
                .flatMap(item -> exampleIn(item).stream())
                .toList();
        // An answer in a list of blocks is for its own block.
        String last = element.select("li pre").isEmpty() ? ExampleAnswer.stressedIn(element, hasRival) : "";
        if (items.size() > 1 && items.size() == element.select("li").size()) {
            listed.clear();
            listed.addAll(items);
        } else if (ExampleAnswer.isNumber(last) || (!last.isEmpty() && !ExampleAnswer.isNumber(answer))) {
            answer = last;
            listed.clear();
        }
    }

    private List<ExampleGuess> finish(Element article) {
        if (ExampleAnswer.stressedIn(article, false).isEmpty() && !hasRival) {
            answer = ExampleAnswer.plainIn(article);
        }
        boolean isComplete = !text.isEmpty() && !answer.isEmpty();
        if (isComplete || (found.isEmpty() && listed.isEmpty())) {
            found.add(new ExampleGuess(text, answer));
        }
        found.addAll(listed);
        return found.stream().limit(MOST_EXAMPLES).toList();
    }

    /** An item of a list may be a whole example: first its text, and last its answer. One that has or quotes a block is not. */
    private Optional<ExampleGuess> exampleIn(Element item) {
        Element code = item.selectFirst("code");
        String result = ExampleAnswer.stressedIn(item, false);
        if (code == null
                || !item.select("pre").isEmpty()
                || ExampleAnswer.isStressed(code)
                || code.text().length() < SHORTEST_EXAMPLE
                || !ExampleAnswer.isNumber(result)
                || blocks.stream()
                        .anyMatch(block ->
                                block.contains(code.text()) && !block.strip().equals(code.text()))) {
            return Optional.empty();
        }
        return Optional.of(new ExampleGuess(code.wholeText(), result));
    }
}
